"""What the drivers are plugged into: a Pi, or the simulated chips."""

from typing import Protocol

from gpiozero import Factory

from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.settings_file import SettingsFile
from spuddle_hardware.speaker import Speaker
from spuddle_hardware.spi import Spi


class Chips(Protocol):
    """Whatever is missing or wrongly set up raises `HardwareError`."""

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
