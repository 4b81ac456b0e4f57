"""Gives the kit's pads and the USB pads to the game as one set of six."""

from typing import Protocol

from spuddle_hardware.pad_events import KeyChange, PadChange, PadEvent, PadState
from spuddle_hardware.usb_pads import UsbPads


class _Scanned(Protocol):
    def scan(self, now: float) -> list[PadEvent]: ...


class AllPads:
    """A colour may have both kinds, as in the simulator.

    Pulling its USB pad then leaves it unplugged until a key of the kit's pad is pressed.
    """

    def __init__(self, kit: _Scanned, usb: UsbPads) -> None:
        self._kit, self._usb = kit, usb
        self._states: dict[int, PadState] = {}

    def scan(self, now: float) -> list[PadEvent]:
        events = self._usb.scan(now)
        for event in self._kit.scan(now):
            if isinstance(event, KeyChange) and event.down:
                events.append(PadChange(event.pad, PadState.PLUGGED, now))
            if not (isinstance(event, PadChange) and event.pad in self._usb.plugged):
                events.append(event)
        return [event for event in events if self._is_news(event)]

    def _is_news(self, event: PadEvent) -> bool:
        if not isinstance(event, PadChange):
            return True
        before, self._states[event.pad] = self._states.get(event.pad), event.state
        return before is not event.state
