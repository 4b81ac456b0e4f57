"""The pads, the rings and the tray light, whether they are the kit's or from a shop."""

import time
from contextlib import ExitStack, closing

from spuddle.appliance.chips import Chips
from spuddle.appliance.settings_file import SettingsFile
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.pad_events import KeyChange, PadChange, PadEvent, PadState
from spuddle_hardware.pads import Pads
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.rings import Rings
from spuddle_hardware.tray_light import TrayLight
from spuddle_hardware.usb_pads import UsbPads
from spuddle_hardware.wiring import PADS
from spuddle_hardware.wled import Wled


class NoSpi:
    """Stands in for a port that would not open, and says why at every frame."""

    max_speed_hz = 0

    def __init__(self, fault: HardwareError) -> None:
        self._why = str(fault)

    def writebytes2(self, data: bytes, /) -> None:
        raise HardwareError(self._why)

    def close(self) -> None:
        pass


class Header:
    """It opens whatever it can. The tray light is on until it is closed."""

    def __init__(self, chips: Chips, file: SettingsFile) -> None:
        self.kit_pads: Pads | None = None
        self.light: TrayLight | None = None
        self.pins_fault: HardwareError | None = None
        """Why there is no tray light, and perhaps none of the kit's pads."""
        self.scan_seconds = 0.0
        """How long the latest scan took."""
        self._file, self._on_screen = file, chips.simulated
        self._states: dict[int, PadState] = {}
        with ExitStack() as opened:
            try:
                pins = opened.enter_context(closing(chips.pins()))
                self.kit_pads = opened.enter_context(closing(Pads(pins)))
                self.light = opened.enter_context(closing(TrayLight(pins)))
            except HardwareError as error:
                self.pins_fault = error
            try:
                self._spi = opened.enter_context(closing(chips.spi()))
            except HardwareError as error:
                self._spi = NoSpi(error)
            self.usb = UsbPads(chips.input_devices, lambda: file.settings.usb_pad_numbers)
            opened.callback(self.usb.close)
            self.wled = opened.enter_context(closing(Wled(chips.wled_link)))
            self.wled.aim(file.wled_for_this_run or file.settings.wled)
            self.close = opened.pop_all().close

    def rings(self, layout: RingLayout, brightness: float = 1) -> Rings:
        amps = self._file.settings.max_amps
        return Rings(self._spi, layout, amps, brightness, wled=self.wled, mirrored=self._on_screen)

    def scan(self, now: float) -> list[PadEvent]:
        """Scans the kit's pads and the USB pads as one set of six. Only one thread may call it.

        A colour may have both kinds, as in the simulator. Pulling its USB pad then leaves it
        unplugged until a key of the kit's pad is pressed.
        """
        started = time.perf_counter()
        events = self.usb.scan(now)
        for event in self._scan_the_jacks(now):
            if isinstance(event, KeyChange) and event.down:
                events.append(PadChange(event.pad, PadState.PLUGGED, now))
            if not (isinstance(event, PadChange) and event.pad in self.usb.plugged):
                events.append(event)
        self.scan_seconds = time.perf_counter() - started
        return [event for event in events if self._is_news(event)]

    def _scan_the_jacks(self, now: float) -> list[PadEvent]:
        if self.kit_pads:
            return self.kit_pads.scan(now)
        unreported = (pad for pad in range(PADS) if pad not in self._states)
        return [PadChange(pad, PadState.UNPLUGGED, now) for pad in unreported]

    def _is_news(self, event: PadEvent) -> bool:
        if not isinstance(event, PadChange):
            return True
        before, self._states[event.pad] = self._states.get(event.pad), event.state
        return before is not event.state
