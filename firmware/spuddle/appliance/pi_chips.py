"""A real Raspberry Pi's pins, ports and camera."""

import time

from spuddle.appliance.camera.messages import Webcam
from spuddle.appliance.camera.poller import ribbon_camera, start_camera
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.settings_file import SettingsFile
from spuddle_hardware import pi, wifi
from spuddle_hardware.input_devices import LinuxInputDevices
from spuddle_hardware.network import own_address
from spuddle_hardware.pins import open_pins
from spuddle_hardware.sound_card import SoundCard, card_names
from spuddle_hardware.speaker import Speaker
from spuddle_hardware.spi import Spi, open_spi
from spuddle_hardware.wled import open_link


class PiChips:
    on_screen = False
    input_devices = staticmethod(LinuxInputDevices)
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
        address = own_address()
        return None if address.startswith("127.") else address
