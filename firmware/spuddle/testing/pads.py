"""A player's pad. Each move closes or opens a contact that the real driver then scans."""

from spuddle.testing.machine import Machine
from spuddle_hardware.sim.pads import SimulatedPads
from spuddle_hardware.wiring import KEY_LABELS

Key = int | str
HOLD_SECONDS = 1.7


class Pad:
    def __init__(self, machine: Machine, number: int) -> None:
        self._machine, self.number = machine, number

    def press(self, *keys: Key) -> None:
        """Taps each key in turn: 2 to 7, "JOKER" or "NO"."""
        for key in keys:
            self.hold(key, seconds=0)

    def hold(self, *keys: Key, seconds: float = HOLD_SECONDS) -> None:
        """Holds the keys down together, for long enough to count as a hold, and lets go."""
        contacts = list(map(_contact, keys))
        for contact in contacts:
            self._pads.press(self.number, contact, bounces=1)
        self._let_the_driver_see()
        self._machine.wait(seconds)
        for contact in contacts:
            self._pads.release(self.number, contact, bounces=1)
        self._let_the_driver_see()

    def stick(self, key: Key) -> None:
        self._pads.stick(self.number, _contact(key))
        self._let_the_driver_see()

    def unstick(self, key: Key) -> None:
        self._pads.unstick(self.number, _contact(key))
        self._let_the_driver_see()

    def unplug(self) -> None:
        self._pads.unplug(self.number)
        self._let_the_driver_see()

    def plug(self) -> None:
        self._pads.plug(self.number)
        self._let_the_driver_see()

    @property
    def _pads(self) -> SimulatedPads:
        return self._machine.simulation.pads

    def _let_the_driver_see(self) -> None:
        self._machine.play(self._machine.simulation.let_pads_settle())


def _contact(key: Key) -> int:
    if (label := str(key).upper()) not in KEY_LABELS:
        raise ValueError(f"a pad's keys are {', '.join(KEY_LABELS)}, not {key!r}")
    return KEY_LABELS.index(label)
