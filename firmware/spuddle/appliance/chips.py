"""What the drivers are plugged into: a Pi, or the simulated chips."""

from typing import Protocol

from gpiozero import Factory

from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.settings_file import SettingsFile
from spuddle_hardware.input_devices import InputDevices
from spuddle_hardware.speaker import Speaker
from spuddle_hardware.spi import Spi
from spuddle_hardware.wled import Address, Link


class Chips(Protocol):
    """Whatever is missing or wrongly set up raises `HardwareError`."""

    on_screen: bool
    """Whether the kit's pads and rings are only drawn on a page."""

    def input_devices(self) -> InputDevices: ...

    def wled_link(self, address: Address, /) -> Link: ...

    def pins(self) -> Factory: ...

    def spi(self) -> Spi: ...

    def speaker(self, card: str) -> Speaker: ...

    def sound_cards(self) -> list[str]: ...

    def camera(self, settings: SettingsFile) -> CameraProcess: ...

    def check_power(self) -> None: ...

    def address(self) -> str | None:
        """None with no network."""

    def join_wifi(self, name: str, password: str) -> None: ...

    def now(self) -> float: ...

    def wait(self, seconds: float, /) -> None: ...
