"""The lamp over the tray."""

from gpiozero import Factory, OutputDevice

from spuddle_hardware.pins import claim
from spuddle_hardware.wiring import TRAY_LIGHT


class TrayLight:
    """The lamp, lit from the start. The camera's process can be killed, so it must not own it."""

    def __init__(self, pins: Factory) -> None:
        self._gate = claim(OutputDevice, TRAY_LIGHT, "the tray light", pins, initial_value=True)

    def switch(self, *, on: bool) -> None:
        self._gate.value = on

    def close(self) -> None:
        if not self._gate.closed:
            self._gate.off()  # A Pi may go on driving a pin that has been let go.
            self._gate.close()
