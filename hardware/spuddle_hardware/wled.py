"""Sends the rings' colours to a WLED controller, by DDP."""

import re
import socket
import struct
from collections.abc import Callable
from threading import Event, Lock, Thread
from typing import NamedTuple, Protocol

DDP_PORT = 4048
REPEAT_SECONDS = 0.5  # WLED returns to its own effects after 2.5 s without a frame.
LOOK_UP_SECONDS = 10.0  # A router may give the controller a new address.

_HEADER = struct.Struct("!BBBBLH")
_VERSION_1, _PUSH, _RGB, _DISPLAY = 0x40, 0x01, 0x0B, 1
_PACKET_BYTES = 1440
_SEQUENCE_NUMBERS = 15
# A refusal shows only in the send after the one that caused it, so one good send proves nothing.
_SENDS_TO_RECOVER = 3
_HOST_AND_PORT = re.compile(r"((?:[\w-]{1,63}\.){0,9}[\w-]{1,63})(?::(\d{1,5}))?", re.ASCII)


class Address(NamedTuple):
    host: str
    port: int


def parse_address(text: str) -> Address:
    found = _HOST_AND_PORT.fullmatch(text)
    if not found or not 0 < (port := int(found[2] or DDP_PORT)) < 2**16:
        raise ValueError("must be HOST or HOST:PORT, such as wled.local or 192.168.1.50:4048")
    return Address(found[1], port)


class Link(Protocol):
    """The part of a connected UDP socket that the driver uses."""

    def send(self, packet: bytes, /) -> int: ...

    def close(self) -> None: ...


class NoLink:
    """A simulation has this, so that it never reaches a real controller."""

    def send(self, packet: bytes, /) -> int:
        return len(packet)

    def close(self) -> None:
        pass


def open_link(address: Address) -> Link:
    """Looking up a name can take seconds, but sending never waits."""
    link = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    try:
        link.connect(address)
    except OSError:
        link.close()
        raise
    link.setblocking(False)
    return link


def packets(colours: bytes, sequence: int) -> list[bytes]:
    """One frame. The controller shows it when the last packet comes."""
    made = []
    for offset in range(0, len(colours), _PACKET_BYTES):
        part = colours[offset : offset + _PACKET_BYTES]
        flags = _VERSION_1 | (_PUSH if offset + len(part) == len(colours) else 0)
        made.append(_HEADER.pack(flags, sequence, _RGB, _DISPLAY, offset, len(part)) + part)
    return made


class Wled:
    """It does nothing until it is aimed. Any thread may use it, and none is kept waiting."""

    def __init__(self, connect: Callable[[Address], Link] = open_link) -> None:
        self.address = ""
        self.fault: str | None = None
        """Why frames are not going out. Having none does not prove that they arrive."""
        self._connect = connect
        self._lock, self._ended = Lock(), Event()
        self._link: Link | None = None
        self._colours = b""
        self._sequence = self._good_sends = 0

    def aim(self, address: str) -> None:
        """Takes HOST or HOST:PORT, or an empty text for no controller."""
        if address == self.address:
            return
        target = parse_address(address) if address else None
        with self._lock:
            self._ended.set()
            self._ended = Event()
            self._use(None)
            self.address = address
            self.fault = "the WLED controller has not been found yet" if target else None
        if target:
            Thread(target=self._look_up, args=(target, self._ended), daemon=True).start()
            Thread(target=self._repeat, args=(self._ended,), daemon=True).start()

    def send(self, colours: bytes) -> None:
        """Takes red, green and blue for each LED along the wire."""
        with self._lock:
            self._colours = colours
            self._send()

    def close(self) -> None:
        self.aim("")

    def _look_up(self, target: Address, ended: Event) -> None:
        while not ended.is_set():
            try:
                link = self._connect(target)
            except OSError as error:
                with self._lock:
                    if not self._link and not ended.is_set():
                        self.fault = f"cannot find the WLED controller ({error.strerror})"
            else:
                with self._lock:
                    if ended.is_set():
                        link.close()
                        return
                    if not self._link:
                        self.fault = None
                    self._use(link)
                    self._send()
            ended.wait(LOOK_UP_SECONDS if self._link else REPEAT_SECONDS * 4)

    def _repeat(self, ended: Event) -> None:
        """This also makes good a packet that the Wi-Fi lost."""
        while not ended.wait(REPEAT_SECONDS):
            with self._lock:
                self._send()

    def _use(self, link: Link | None) -> None:
        if self._link:
            self._link.close()
        self._link = link

    def _send(self) -> None:
        if not self._link or not self._colours:
            return
        self._sequence = self._sequence % _SEQUENCE_NUMBERS + 1
        try:
            for packet in packets(self._colours, self._sequence):
                self._link.send(packet)
        except OSError as error:
            self.fault = f"cannot send to the WLED controller ({error.strerror})"
            self._good_sends = 0
        else:
            self._good_sends += 1
            if self._good_sends >= _SENDS_TO_RECOVER:
                self.fault = None
