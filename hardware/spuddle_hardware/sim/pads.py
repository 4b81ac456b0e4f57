"""Fingers and accidents for the simulated pads, paced so that the real driver misses none."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil
from threading import Lock
from typing import TypeAlias

from spuddle_hardware.debounce import FAULT_SCANS, PLUG_SCANS, RELEASE_SCANS
from spuddle_hardware.pad_events import PadState
from spuddle_hardware.sim.shift_register import ShiftRegisters, wire_up
from spuddle_hardware.wiring import KEYS, PADS

_Step: TypeAlias = Callable[[], None]


@dataclass
class _Move:
    """Something done to a key, a cable (no key) or Go (no pad), as one step for each scan."""

    pad: int | None
    key: int | None
    steps: deque[_Step]

    def waits_for(self, other: "_Move") -> bool:
        return self.pad == other.pad and other.key in (self.key, None)


def _stay() -> None:
    """A step in which nothing moves."""


class SimulatedPads:
    """Six plugged-in pads and Go. Give `pin_factory` to `Pads`; call the rest from any thread.

    Moves are queued and played in order as the driver scans, so none is too quick to be seen.
    A bounce flips the contact back for one whole scan.
    """

    def __init__(self) -> None:
        chips = ShiftRegisters()
        self._circuits = chips.pads
        self._go_closed = False
        self._last_levels: dict[tuple[int | None, int | None], bool] = {}
        self._lock = Lock()
        self._waiting: deque[_Move] = deque()
        # The driver takes a key that is down at its first scan for a stuck one.
        self._moving = [_Move(pad, None, deque([_stay])) for pad in (*range(PADS), None)]
        self.pin_factory = wire_up(chips, self._read_go)

    @property
    def settled(self) -> bool:
        """Whether the driver has had the scans it needs to report every move so far."""
        with self._lock:
            return not self._waiting and not self._moving

    def press(self, pad: int, key: int, bounces: int = 0) -> None:
        self._move_key(pad, key, self._circuits[pad].held, True, bounces)

    def release(self, pad: int, key: int, bounces: int = 0) -> None:
        self._move_key(pad, key, self._circuits[pad].held, False, bounces)

    def stick(self, pad: int, key: int) -> None:
        """Jam a key down, whatever fingers do, until `unstick`."""
        self._move_key(pad, key, self._circuits[pad].stuck, True, 0)

    def unstick(self, pad: int, key: int) -> None:
        self._move_key(pad, key, self._circuits[pad].stuck, False, 0)

    def press_button(self, bounces: int = 0) -> None:
        self._move_contact(None, None, self._set_go, True, bounces)

    def release_button(self, bounces: int = 0) -> None:
        self._move_contact(None, None, self._set_go, False, bounces)

    def plug(self, pad: int) -> None:
        """Put the cable back, or clear its short."""
        self._move_cable(pad, PadState.PLUGGED, [], PLUG_SCANS)

    def unplug(self, pad: int, after_bits: int = 0) -> None:
        """Pull the cable, once the driver has read `after_bits` bits of its next scan."""
        self._move_cable(pad, PadState.UNPLUGGED, [PadState.PLUGGED] * after_bits, FAULT_SCANS)

    def short(self, pad: int, after_bits: int = 0) -> None:
        """Short the data line to ground, once the driver has read `after_bits` bits."""
        self._move_cable(pad, PadState.SHORTED, [PadState.PLUGGED] * after_bits, FAULT_SCANS)

    def flicker(self, pad: int, states: list[PadState]) -> None:
        """Put the cable in one state for each bit that the driver reads, then leave it sound."""
        self._move_cable(pad, PadState.PLUGGED, states, PLUG_SCANS)

    def _set_go(self, closed: bool) -> None:
        self._go_closed = closed

    def _move_key(self, pad: int, key: int, keys: set[int], closed: bool, bounces: int) -> None:
        self._move_contact(
            pad, key, lambda on: keys.add(key) if on else keys.discard(key), closed, bounces
        )

    def _move_contact(
        self,
        pad: int | None,
        key: int | None,
        set_level: Callable[[bool], None],
        closed: bool,
        bounces: int,
    ) -> None:
        if self._last_levels.get((pad, key), False) == closed:
            bounces = 0  # A contact that does not move does not bounce.
        self._last_levels[pad, key] = closed
        levels = [closed, not closed] * bounces + [closed] * (1 if closed else RELEASE_SCANS)
        self._queue(_Move(pad, key, deque(partial(set_level, level) for level in levels)))

    def _move_cable(self, pad: int, state: PadState, first: list[PadState], scans: int) -> None:
        circuit = self._circuits[pad]

        def move() -> None:
            circuit.flicker.extend(first)
            circuit.cable = state

        scans += ceil(len(first) / KEYS)
        self._queue(_Move(pad, None, deque([move, *[_stay] * (scans - 1)])))

    def _queue(self, move: _Move) -> None:
        with self._lock:
            self._waiting.append(move)

    def _read_go(self) -> bool:
        # The driver reads Go once, at the start of each scan, so that is the simulation's tick.
        with self._lock:
            if self._moving or self._waiting:
                self._moving = [move for move in self._moving if move.steps]
                self._start_moves()
                for move in self._moving:
                    move.steps.popleft()()
        return not self._go_closed

    def _start_moves(self) -> None:
        # A scan reports a pad's keys by number and Go last, so to keep the order of the moves
        # it may start only one on each pad, and none after Go.
        started: set[int | None] = set()
        while self._waiting and not started & {self._waiting[0].pad, None}:
            move = self._waiting[0]
            if any(move.waits_for(other) for other in self._moving):
                return
            started.add(move.pad)
            self._moving.append(self._waiting.popleft())
