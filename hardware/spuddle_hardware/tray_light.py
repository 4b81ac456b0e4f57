"""The lamp over the tray."""

from gpiozero import Factory, OutputDevice

from spuddle_hardware import wiring
from spuddle_hardware.errors import HardwareError


class TrayLight:
    """The lamp, lit from the start. The camera's process can be killed, so it must not own it."""

    def __init__(self, pin_factory: Factory) -> None:
        try:
            self._gate = OutputDevice(
                wiring.TRAY_LIGHT, initial_value=True, pin_factory=pin_factory
            )
        except Exception as error:  # Each pin library has error classes of its own.
            raise HardwareError(
                f"cannot use GPIO{wiring.TRAY_LIGHT} for the tray light ({error}): "
                "stop whatever else uses it"
            ) from error

    def switch(self, *, on: bool) -> None:
        self._gate.value = on

    def close(self) -> None:
        if not self._gate.closed:
            self._gate.off()  # A Pi may go on driving a pin that has been let go.
            self._gate.close()
