"""The WLED driver, against a socket on loopback and against LedFx's DDP sender."""

import socket
import struct
import sys
import time
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import numpy as np
import pytest

from spuddle_hardware import wled as driver
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.rings import Rings
from spuddle_hardware.sim.rings import SimulatedRings
from spuddle_hardware.wled import Wled, packets, parse_address
from tests.hardware.real_source import source
from tests.hardware.simulated_wled import SimulatedWled

LAYOUT = RingLayout(order="inside-out", start_degrees=132, direction="anticlockwise")


def eventually(happened):
    for _ in range(6000):
        if happened():
            return
        time.sleep(0.005)
    pytest.fail("the driver's threads never got to it")


@pytest.fixture
def controller():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.settimeout(30)
        yield listener


@pytest.fixture
def aimed(monkeypatch):
    def aimed(address, *connect):
        made.append(wled := Wled(*connect))
        wled.aim(address)
        return wled

    monkeypatch.setattr(driver, "REPEAT_SECONDS", 0.01)
    made = []
    yield aimed
    for wled in made:
        wled.close()


def ledfx_packets(colours, frame_count):
    """LedFx needs a sound card's libraries, so its sender is run without its imports."""
    with pytest.MonkeyPatch.context() as patch:
        # It is kept apart, or pip would complain of all that it needs and we do not.
        patch.syspath_prepend(Path(sys.prefix, "ledfx"))
        text = source("ledfx", "ledfx/devices/ddp.py")
    text = text[text.index("class DDPDevice") :]
    text = text[: text.index("    CONFIG_SCHEMA")] + text[text.index("    @staticmethod") :]
    names = {"UDPDevice": object, "socket": object, "ndarray": object, "np": np, "struct": struct}
    exec(text, names)
    sent = []
    wire = SimpleNamespace(sendto=lambda packet, _: sent.append(packet))
    names["DDPDevice"].send_out(wire, "", 0, colours, frame_count, 1)
    return sent


@pytest.mark.parametrize("leds", [1, 241, 480, 481, 600])
def test_our_packets_are_ledfxs_byte_for_byte_and_the_twin_reads_them(leds):
    colours = np.random.default_rng(leds).integers(0, 256, (leds, 3), np.uint8)
    theirs = ledfx_packets(colours, frame_count=6)
    assert packets(colours.tobytes(), sequence=7) == theirs
    twin = SimulatedWled(RingLayout((leds,)))
    for packet in theirs:
        twin.send(packet)
    assert (twin.rings.colours == colours).all()
    assert twin.rings.frames == 1


def test_a_still_frame_is_repeated_with_sequence_numbers_of_1_to_15(aimed, controller):
    aimed("{}:{}".format(*controller.getsockname())).send(b"\1\2\3")
    heard = [controller.recv(99) for _ in range(17)]
    assert heard[0] == bytes.fromhex("41 01 0b 01 00000000 0003 010203")
    assert [packet[1] for packet in heard] == [*range(1, 16), 1, 2]


def test_wled_shows_what_the_wire_would_within_the_same_cap(aimed):
    twin, wired, unused = SimulatedWled(LAYOUT), SimulatedRings(LAYOUT), SimulatedRings(LAYOUT)
    frame = np.random.default_rng(1).integers(128, 256, (LAYOUT.size, 3), np.uint8)
    Rings(wired, LAYOUT, 1.0).show(frame)
    rings = Rings(unused, LAYOUT, 1.0, wled=aimed("twin", twin.connect))
    rings.show(frame)
    eventually(lambda: twin.rings.frames)
    assert (twin.rings.colours == wired.colours).all()
    assert 0.9 < twin.rings.amps <= 1.0
    assert unused.frames == 0
    rings.close()
    assert not twin.rings.colours.any()


def test_a_controller_that_goes_off_is_a_fault_until_it_is_back(aimed):
    twin = SimulatedWled(RingLayout((1,)))
    wled = aimed("twin", twin.connect)
    twin.switched_on = False
    wled.send(b"\1\2\3")
    eventually(lambda: "cannot send" in (wled.fault or ""))
    twin.switched_on = True
    eventually(lambda: not wled.fault)
    assert twin.rings.colours.tolist() == [[1, 2, 3]]


def test_a_name_that_is_slow_or_unknown_holds_up_no_frame(aimed):
    twin, answered, is_known = SimulatedWled(RingLayout((1,))), Event(), Event()

    def connect(address):
        answered.wait(30)
        if not is_known.is_set():
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return twin

    wled = aimed("twin", connect)
    wled.send(b"\1\2\3")
    assert "not been found yet" in wled.fault
    answered.set()
    eventually(lambda: "not known" in wled.fault)
    is_known.set()
    eventually(lambda: twin.rings.frames)
    assert wled.fault is None


def test_the_port_is_ddps_unless_it_is_given():
    assert parse_address("wled.local") == ("wled.local", 4048)
    assert parse_address("10.0.0.7:21") == ("10.0.0.7", 21)


@pytest.mark.parametrize("text", ["", ":1", "a:0", "a:65536", "a:b", "a b", "a..b", "é", "a" * 64])
def test_a_bad_address_is_refused(text):
    with pytest.raises(ValueError, match="HOST:PORT"):
        parse_address(text)
