"""Each check of the selftest fails for its own fault, and says where to look."""

from types import SimpleNamespace

import pytest
from gpiozero import InputDevice

from spuddle.appliance import selftest as checks
from spuddle.appliance.camera import process
from spuddle.appliance.camera.messages import Inspection, Trial
from spuddle.appliance.chips import SimulatedChips
from spuddle.appliance.selftest import selftest
from spuddle.appliance.settings_file import SettingsFile
from spuddle.inputs import BadInput
from spuddle.testing.camera import InstantCamera
from spuddle_hardware import wiring
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.sim.rings import SimulatedRings
from spuddle_vision.live.inspection import Flaw
from tests.console.test_appliance import refusing


class StillCamera(InstantCamera):
    warnings, reads = (), "".join(sorted(checks.DRAWN_ROLL))

    def inspect(self, now, hold):
        return Inspection(b"", (), None, self.warnings, ())

    def try_the_reader(self, faces, timings):
        return Trial(self.reads, [], "4")


@pytest.fixture
def chips():
    """With a quick camera and reader. tests/cli runs the selftest with the real ones."""
    chips = SimulatedChips(RingLayout())
    chips.still = StillCamera()
    chips.camera = lambda settings: chips.still
    return chips


@pytest.fixture
def failed(chips, tmp_path):
    def run():
        parts = selftest(chips, SettingsFile(tmp_path))
        ((name, detail),) = [(name, part.detail) for name, part in parts.items() if not part.ok]
        return f"{name}: {detail}"

    return run


def test_a_shorted_cable(chips, failed):
    chips.pads.short(4)
    assert failed().startswith("pads: 5 of 6 plugged in; White's pad (jack 5) reads all low")


def test_no_pads(chips, failed):
    for pad in range(wiring.PADS):
        chips.pads.unplug(pad)
    assert "LOAD (GPIO5) and CLOCK (GPIO6)" in failed()


def test_a_key_that_was_down_at_power_on(chips, failed):
    chips.pads._circuits[3].stuck.add(2)
    assert "the 4 switch of Pink's pad (jack 4), and its wire to D2" in failed()


def test_go_down_at_power_on(chips, failed):
    chips.pads._go_closed = True
    assert "Go is stuck down: on the printed kit, check Go's two wires, from GPIO17" in failed()


def test_a_small_spi_buffer(chips, failed):
    chips.rings = SimulatedRings(RingLayout(), buffer_bytes=4096)
    assert failed().startswith("rings: 6284 bytes overflow")


def test_a_dead_speaker(chips, failed):
    chips.loudspeaker.unplug()
    assert failed().startswith("speaker: the speaker is unplugged: choose a sound card")


def test_a_tray_light_whose_pin_is_taken(chips, failed):
    with InputDevice(wiring.TRAY_LIGHT, pin_factory=chips.pins()):
        assert failed().startswith("light: cannot use GPIO12")


def test_a_loose_ribbon(chips, failed):

    def with_a_loose_ribbon(settings):
        camera = SimulatedChips.camera(chips, settings)
        camera.worker.plug(False)
        return camera

    chips.camera = with_a_loose_ribbon
    assert failed() == "camera: the camera is unplugged"


def test_a_dark_tray(chips, failed):
    chips.still.warnings = (Flaw.DARKNESS.value,)
    assert failed().startswith("camera: The picture is too dark")


def test_a_reader_that_misreads(chips, failed):
    chips.still.reads = "ABEGILNOPRST"
    assert failed().startswith("reader: read the test picture of ADEGILNOPRST as ABEGILNOPRST")


def test_a_damaged_model(tmp_path, monkeypatch):
    damage = f"import spuddle_vision.network as n; n.Network.__init__ = None; {process._CHILD}"
    monkeypatch.setattr(process, "_CHILD", damage)
    reader = selftest(SimulatedChips(RingLayout()), SettingsFile(tmp_path))["reader"]
    assert not reader.ok
    assert reader.detail.endswith("install Spuddle again")


def test_a_damaged_log_is_reported_and_not_touched(failed, tmp_path):
    (tmp_path / "spuddle.db").write_bytes(b"not a database" * 100)
    assert failed().startswith(f"store: {tmp_path / 'spuddle.db'}")
    assert (tmp_path / "spuddle.db").read_bytes() == b"not a database" * 100


def test_a_nearly_full_card(failed, monkeypatch):
    monkeypatch.setattr(checks.shutil, "disk_usage", lambda _: SimpleNamespace(free=3_000_000))
    assert "only 3 MB are free" in failed()


def test_a_bad_setting(failed, tmp_path):
    (tmp_path / "settings.toml").write_text("camera_height = 33")
    assert "camera_height must be a whole number from 100 to 1000" in failed()


def test_no_network(chips, failed):
    chips.online = False
    assert failed().startswith("network: not on a network")


def test_a_weak_supply(chips, failed):
    chips.check_power = refusing("5 V has sagged")
    assert failed().startswith("power: ")


def test_it_touches_nothing_while_the_service_holds_the_pins(chips, failed):
    with (
        InputDevice(wiring.PAD_LOAD, pin_factory=chips.pins()),
        pytest.raises(BadInput, match="sudo systemctl stop spuddle"),
    ):
        failed()
    assert (chips.rings.frames, list(chips.loudspeaker.played)) == (0, [])
