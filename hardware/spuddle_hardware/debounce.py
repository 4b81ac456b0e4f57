"""Turns the levels of bouncing contacts and loose cables into clean events.

Waits are counted in scans, not seconds: a scan that comes late is no proof that a contact
was still in the meantime.
"""

from spuddle_hardware.pad_events import KeyChange, PadChange, PadEvent, PadState, StuckKey
from spuddle_hardware.wiring import KEYS

RELEASE_SCANS = 4
FAULT_SCANS = 4
PLUG_SCANS = 20
STUCK_SECONDS = 10.0


class Switch:
    """One contact: down on its first edge, up once it has stayed open."""

    def __init__(self, closed: bool = False) -> None:
        self.closed = closed
        self.pressed = False  # A press has been reported, and its release is still owed.
        self._open_scans = 0

    def changes(self, closed: bool) -> bool:
        """Take one scan's level, and say whether `pressed` changed."""
        was_pressed = self.pressed
        self._open_scans = 0 if closed else self._open_scans + 1
        if closed and not self.closed:
            self.closed = self.pressed = True
        elif self._open_scans >= RELEASE_SCANS:
            self.closed = self.pressed = False
        return self.pressed != was_pressed


class Jack:
    """One pad's socket: whether a sound pad is in it, and which of its keys are down."""

    def __init__(self, pad: int) -> None:
        self._pad = pad
        self.state: PadState | None = None
        self._sensed: PadState | None = None
        self._steady_scans = 0
        self._bad_scans = 0
        self._switches = [Switch() for _ in range(KEYS)]
        self._stuck_at: dict[int, float] = {}

    @property
    def stuck_keys(self) -> list[int]:
        down = (key for key, switch in enumerate(self._switches) if switch.closed)
        return [key for key in down if key not in self._stuck_at]

    def update(self, sensed: PadState, closed: int, now: float) -> list[PadEvent]:
        """Take one scan's reading. Bit n of `closed` is set while key n makes contact."""
        if self.state is None:
            # Nobody is handling the cables at start-up, so there is nothing to wait for.
            self._sensed, self._steady_scans = sensed, PLUG_SCANS
            return self._become(sensed, closed, now)

        self._steady_scans = self._steady_scans + 1 if sensed is self._sensed else 1
        self._sensed = sensed
        if sensed is not PadState.PLUGGED:
            self._bad_scans += 1
            # A cable that flickers is as dead as one that is out, though it is never steady.
            scans = self._bad_scans if self.state is PadState.PLUGGED else self._steady_scans
            if sensed is not self.state and scans >= FAULT_SCANS:
                return self._become(sensed, closed, now)
            return []
        if self._steady_scans < PLUG_SCANS:
            return []
        self._bad_scans = 0
        if self.state is not PadState.PLUGGED:
            return self._become(sensed, closed, now)
        return self._follow_keys(closed, now)

    def _become(self, state: PadState, closed: int, now: float) -> list[PadEvent]:
        events: list[PadEvent] = [PadChange(self._pad, state, now)]
        for key, switch in enumerate(self._switches):
            if switch.pressed:
                events.append(KeyChange(self._pad, key, False, now))
            stuck = state is PadState.PLUGGED and bool(closed >> key & 1)
            if stuck:
                events.append(StuckKey(self._pad, key, now))
            self._switches[key] = Switch(closed=stuck)
        self.state = state
        self._stuck_at.clear()
        return events

    def _follow_keys(self, closed: int, now: float) -> list[PadEvent]:
        events: list[PadEvent] = []
        for key, switch in enumerate(self._switches):
            level = bool(closed >> key & 1)
            if (level or switch.closed) and switch.changes(level):
                events.append(KeyChange(self._pad, key, switch.pressed, now))
                if switch.pressed:
                    self._stuck_at[key] = now + STUCK_SECONDS
                else:
                    self._stuck_at.pop(key, None)
            elif level and key in self._stuck_at and now >= self._stuck_at[key]:
                del self._stuck_at[key]
                events.append(StuckKey(self._pad, key, now))
        return events
