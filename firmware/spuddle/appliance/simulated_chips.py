"""The simulated chips as a whole box: for the simulator, the selftest and setup."""

from gpiozero import Factory

from spuddle.appliance.camera.messages import SimulatedTray
from spuddle.appliance.camera.poller import start_camera
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.settings_file import SettingsFile
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.input_devices import InputDevices, LinuxInputDevices
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.sim.input_devices import SimulatedInputDevices
from spuddle_hardware.sim.pads import SimulatedPads
from spuddle_hardware.sim.rings import SimulatedRings
from spuddle_hardware.sim.speaker import SimulatedSpeaker
from spuddle_hardware.sim.wled import SimulatedWled
from spuddle_hardware.speaker import Speaker
from spuddle_hardware.spi import Spi
from spuddle_hardware.wled import Address, Link, open_link

_EXAMPLE_ADDRESS = "192.0.2.1"


class SimulatedChips:
    """`layout` is how the rings are really chained, whatever the settings say.

    With `shop_parts`, the USB pads and the WLED controller are real ones, as on a laptop.
    """

    on_screen = True

    def __init__(
        self, layout: RingLayout, camera: CameraProcess | None = None, *, shop_parts: bool = False
    ) -> None:
        self._shop_parts = shop_parts
        self.usb, self.wled = SimulatedInputDevices(), SimulatedWled(layout)
        self.pads = SimulatedPads()
        self.rings = SimulatedRings(layout)
        self.loudspeaker = SimulatedSpeaker()
        self.cards = ["Simulated amplifier"]
        self.tray: CameraProcess | None = None
        self.online = True
        self.networks = {"Home": "potatoes"}
        """The Wi-Fi within reach, with each password."""
        self._camera, self._now = camera, 0.0

    def input_devices(self) -> InputDevices:
        return LinuxInputDevices() if self._shop_parts else self.usb

    def wled_link(self, address: Address) -> Link:
        return open_link(address) if self._shop_parts else self.wled.connect(address)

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
