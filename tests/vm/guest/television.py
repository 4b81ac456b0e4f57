"""Sound through a card that is as fussy as a Pi's HDMI."""

from pathlib import Path

from tests.vm.guest import box, header
from tests.vm.guest.installation import DATA

_LOUD_SAMPLES = Path("/sys/module/pi_hdmi/parameters/loud")


def choose():
    """The owner can name HDMI as the sound card, for the next start."""
    box.ask_as_owner("/api/settings", "PATCH", sound_card="hdmi")
    assert 'sound_card = "hdmi"' in (DATA / "settings.toml").read_text()


def hdmi():
    """A card that takes only IEC958 frames is opened by name, and sounds when a player joins."""
    box.start()
    assert box.part("speaker")["ok"], box.part("speaker")
    before = int(_LOUD_SAMPLES.read_text())
    header.press(header.RED, 2)
    box.until("a sound", lambda: int(_LOUD_SAMPLES.read_text()) > before + 100)
