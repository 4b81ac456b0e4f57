"""Opens what hangs on the 40-pin header. A port that will not open gives a stand-in."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from spuddle.appliance.absent import NoPads, NoSpi
from spuddle.appliance.chips import Chips
from spuddle.inputs import BadInput
from spuddle_hardware.errors import HardwareError, PinBusy
from spuddle_hardware.pads import Pads
from spuddle_hardware.spi import Spi
from spuddle_hardware.tray_light import TrayLight


@dataclass(frozen=True)
class Header:
    pads: Pads | NoPads
    spi: Spi
    light_fault: str | None
    light: TrayLight | None

    def require_free(self) -> None:
        """Two programs on one set of wires would each find faults that are not there."""
        if isinstance(self.pads, NoPads) and isinstance(self.pads.fault, PinBusy):
            raise BadInput(
                f"{self.pads.fault}. If that is the running console, put `sudo` before this "
                "command, which pauses it, or run `sudo systemctl stop spuddle` first"
            )


@contextmanager
def open_header(chips: Chips) -> Iterator[Header]:
    """The tray light is on for as long as this lasts."""
    with ExitStack() as opened:
        pads: Pads | NoPads | None = None
        light = light_fault = None
        try:
            pins = opened.enter_context(closing(chips.pins()))
            pads = opened.enter_context(closing(Pads(pins)))
            light = opened.enter_context(closing(TrayLight(pins)))
        except HardwareError as error:
            pads, light_fault = pads or NoPads(error), str(error)
        try:
            spi = opened.enter_context(closing(chips.spi()))
        except HardwareError as error:
            spi = NoSpi(error)
        yield Header(pads, spi, light_fault, light)
