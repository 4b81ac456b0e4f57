"""Opens the pads, the rings and the tray light. A port that will not open gives a stand-in."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from spuddle.appliance.chips import Chips
from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.pad_events import KeyChange, PadChange, PadEvent, PadState
from spuddle_hardware.pads import Pads
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.rings import Rings
from spuddle_hardware.spi import Spi
from spuddle_hardware.tray_light import TrayLight
from spuddle_hardware.usb_pads import UsbPads
from spuddle_hardware.wiring import PADS
from spuddle_hardware.wled import Wled


class NoPads:
    def __init__(self, fault: HardwareError) -> None:
        self.fault = fault
        self._unreported = range(PADS)

    def scan(self, now: float) -> list[PadEvent]:
        pads, self._unreported = self._unreported, range(0)
        return [PadChange(pad, PadState.UNPLUGGED, now) for pad in pads]

    def close(self) -> None:
        pass


class AllPads:
    """The kit's pads and the USB pads, as one set of six.

    A colour may have both kinds, as in the simulator. Pulling its USB pad then leaves it
    unplugged until a key of the kit's pad is pressed.
    """

    def __init__(self, kit: Pads | NoPads, usb: UsbPads) -> None:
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


class NoSpi:
    max_speed_hz = 0

    def __init__(self, fault: HardwareError) -> None:
        self._why = str(fault)

    def writebytes2(self, data: bytes, /) -> None:
        raise HardwareError(self._why)

    def close(self) -> None:
        pass


@dataclass(frozen=True)
class Header:
    pads: Pads | NoPads
    spi: Spi
    light_fault: str | None
    light: TrayLight | None
    usb: UsbPads
    all_pads: AllPads
    wled: Wled
    on_screen: bool

    def rings(self, settings: Settings) -> Rings:
        return self.rings_chained_as(settings.layout, settings.max_amps, settings.brightness)

    def rings_chained_as(self, layout: RingLayout, max_amps: float, brightness: float = 1) -> Rings:
        return Rings(
            self.spi, layout, max_amps, brightness, wled=self.wled, mirrored=self.on_screen
        )


@contextmanager
def open_header(chips: Chips, file: SettingsFile) -> Iterator[Header]:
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
        usb = UsbPads(chips.input_devices(), lambda: file.settings.usb_pad_numbers)
        opened.callback(usb.close)
        wled = opened.enter_context(closing(Wled(chips.wled_link)))
        wled.aim(file.wled_for_this_run or file.settings.wled)
        yield Header(pads, spi, light_fault, light, usb, AllPads(pads, usb), wled, chips.on_screen)
