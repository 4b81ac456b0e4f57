"""What the drivers are plugged into: a Raspberry Pi, or the simulated chips."""

import time

from gpiozero import Factory

from spuddle.appliance.camera.messages import SimulatedTray, Webcam
from spuddle.appliance.camera.poller import ribbon_camera, start_camera
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.settings_file import SettingsFile
from spuddle_hardware import pi, wifi
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.input_devices import InputDevices, NoInputDevices
from spuddle_hardware.network import own_address
from spuddle_hardware.pins import open_pins
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.sim.pads import SimulatedPads
from spuddle_hardware.sim.rings import SimulatedRings
from spuddle_hardware.sim.speaker import SimulatedSpeaker
from spuddle_hardware.sound_card import SoundCard, card_names
from spuddle_hardware.speaker import Speaker
from spuddle_hardware.spi import Spi, open_spi
from spuddle_hardware.wled import Address, Link, NoLink, open_link

_EXAMPLE_ADDRESS = "192.0.2.1"


class PiChips:
    """Whatever is missing or wrongly set up raises `HardwareError`."""

    simulated = False
    input_devices = InputDevices()
    wled_link = staticmethod(open_link)
    pins = staticmethod(open_pins)
    sound_cards = staticmethod(card_names)
    check_power = staticmethod(pi.check_power)
    join_wifi = staticmethod(wifi.join)
    now = staticmethod(time.monotonic)
    wait = staticmethod(time.sleep)

    def __init__(self, webcam: int | None = None) -> None:
        self._webcam = webcam

    def spi(self) -> Spi:
        pi.check_core_clock()
        return open_spi()

    def speaker(self, card: str) -> Speaker:
        # The system's default is HDMI or the headphone jack.
        return SoundCard(card or (pi.AMPLIFIER if pi.has_amplifier() else ""))

    def camera(self, settings: SettingsFile) -> CameraProcess:
        if self._webcam is not None:
            return start_camera(Webcam(self._webcam), settings)
        return start_camera(ribbon_camera(settings.settings), settings)

    def address(self) -> str | None:
        """It is None with no network."""
        address = own_address()
        return None if address.startswith("127.") else address


class SimulatedChips:
    """`layout` is how the rings are really chained, whatever the settings say.

    With `shop_parts`, real USB pads and a real WLED controller may be used, as on a laptop.
    """

    simulated = True

    def __init__(
        self, layout: RingLayout, camera: CameraProcess | None = None, *, shop_parts: bool = False
    ) -> None:
        self.input_devices = InputDevices() if shop_parts else NoInputDevices()
        self.pads = SimulatedPads()
        self.rings = SimulatedRings(layout)
        self.loudspeaker = SimulatedSpeaker()
        self.cards = ["Simulated amplifier"]
        self.tray: CameraProcess | None = None
        self.online = True
        self.networks = {"Home": "potatoes"}
        """The Wi-Fi within reach, with each password."""
        self._shop_parts, self._camera, self._now = shop_parts, camera, 0.0

    def wled_link(self, address: Address) -> Link:
        return open_link(address) if self._shop_parts else NoLink()

    def pins(self) -> Factory:
        return self.pads.pin_factory

    def spi(self) -> Spi:
        return self.rings

    def speaker(self, card: str) -> Speaker:
        return self.loudspeaker

    def sound_cards(self) -> list[str]:
        return self.cards

    def camera(self, settings: SettingsFile) -> CameraProcess:
        self.tray = self._camera or start_camera(SimulatedTray(seed=1), settings)
        return self.tray

    def check_power(self) -> None:
        """The simulated supply never sags."""

    def address(self) -> str | None:
        return _EXAMPLE_ADDRESS if self.online else None

    def join_wifi(self, name: str, password: str) -> None:
        if self.networks.get(name) != password:
            raise HardwareError(f"cannot join {name}: wrong name or password")
        self.online = True

    def now(self) -> float:
        return self._now

    def wait(self, seconds: float) -> None:
        self._now += seconds


Chips = PiChips | SimulatedChips
