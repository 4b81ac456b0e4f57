"""The box as `spuddle run` builds it, on simulated chips: it starts whatever is wrong."""

import asyncio
from contextlib import ExitStack

import pytest

from spuddle.appliance.boot_lights import PARTS
from spuddle.appliance.chips import SimulatedChips
from spuddle.appliance.console import Console
from spuddle.appliance.settings_file import SettingsFile
from spuddle.box.canvas import Canvas
from spuddle.inputs import BadInput
from spuddle.room.go import PhoneGo
from spuddle.room.notices import News
from spuddle.room.seating import Join
from spuddle.rounds.stages import Stage
from spuddle.runner.clock import FastClock
from spuddle.testing.camera import InstantCamera
from spuddle_hardware import wiring
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.ring_layout import RingLayout
from tests.table import phone


class Appliance:
    def __init__(self, folder, running):
        self.folder, self._running = folder, running
        self.chips, self.camera = SimulatedChips(RingLayout()), InstantCamera()
        self.chips.camera = lambda settings: self.camera

    def switch_on(self):
        self.console = Console(self.chips, FastClock(), SettingsFile(self.folder), seed=1)
        self._running.callback(self.console.close)
        self.wait(0.3)

    def switch_off(self):
        self._running.close()

    def wait(self, seconds):
        asyncio.run(self.console.rooms.run(seconds))

    def faults(self):
        return {name: p.detail for name, p in self.console.health().items() if not p.ok}

    def slices(self):
        seen, slices = self.chips.rings.seen, Canvas(RingLayout()).slices
        return {PARTS[c][0]: ("red", "green", "blue")[seen[slices[c][0]].argmax()] for c in PARTS}

    def a_phone_can_start_a_game(self):
        self.console.runner.tell(Join("Ann"), phone("guest"))
        self.console.runner.tell(PhoneGo(), phone("guest"))
        self.wait(0.1)
        return self.console.runner.audiences.table.stage != Stage.JOIN


@pytest.fixture
def box(tmp_path):
    with ExitStack() as running:
        yield Appliance(tmp_path / "data", running)


def refusing(why):
    def refuse():
        raise HardwareError(why)

    return refuse


def test_a_sound_box_lights_its_tray_shows_six_greens_and_goes_dark_when_stopped(box):
    box.switch_on()
    light = box.chips.pads.pin_factory.pin(wiring.TRAY_LIGHT)
    assert (box.faults(), set(box.slices().values()), light.state) == ({}, {"green"}, True)
    assert (box.folder / "settings.toml").exists()
    box.wait(2)
    assert set(box.slices().values()) != {"green"}
    box.switch_off()
    assert (box.chips.rings.seen.any(), light.state) == (False, False)


def test_the_rings_and_the_host_s_page_name_the_same_faults(box):
    box.camera.fault, box.chips.check_power = "no camera was found", refusing("5 V has sagged")
    box.chips.pads.short(2)
    box.switch_on()
    red = {name for name, colour in box.slices().items() if colour == "red"}
    assert red == box.faults().keys() == {"pads", "camera", "power"}
    assert "Yellow's pad (jack 3)" in box.faults()["pads"]
    assert "GPIO24" in box.faults()["pads"]


def test_the_boot_lights_give_way_to_the_first_player(box):
    box.chips.check_power = refusing("5 V has sagged")
    box.switch_on()
    assert box.console.devices.overlay(box.console.clock.now()) is not None
    box.chips.pads.press(0, 0)
    box.wait(0.2)
    assert box.console.devices.overlay(box.console.clock.now()) is None


def test_with_no_pins_and_no_spi_phones_still_play(box):
    box.chips.pins, box.chips.spi = refusing("lgpio is missing"), refusing("add dtparam=spi=on")
    box.switch_on()
    assert (box.faults()["pads"], box.faults()["rings"]) == (
        "lgpio is missing",
        "add dtparam=spi=on",
    )
    assert box.a_phone_can_start_a_game()


@pytest.mark.parametrize(("has_pads", "faults"), [("true", {"pads"}), ("false", set())])
def test_having_no_pads_is_a_fault_only_in_a_box_that_should(box, has_pads, faults):
    box.folder.mkdir()
    (box.folder / "settings.toml").write_text(f"has_pads = {has_pads}")
    for pad in range(wiring.PADS):
        box.chips.pads.unplug(pad)
    box.switch_on()
    assert box.faults().keys() == faults


def test_parts_come_and_go_and_each_change_is_logged_once(box):
    box.switch_on()
    box.console.log_faults((log := []).append)
    box.camera.fault = "no camera was found"
    box.chips.loudspeaker.unplug()
    box.chips.pads.stick(1, 6)
    box.wait(11)
    assert "the JOKER switch of Blue's pad" in box.faults()["pads"]
    box.camera.fault = None
    box.chips.loudspeaker.plug()
    box.chips.pads.unstick(1, 6)
    box.wait(3)
    assert box.faults() == {}
    assert sorted(line.partition(":")[0] for line in log) == sorted(
        ["camera", "pads", "speaker"] * 2
    )


def test_a_bad_setting_falls_back_and_is_announced(box):
    box.folder.mkdir()
    (box.folder / "settings.toml").write_text("mains = 55\ncamera_height = 300")
    box.switch_on()
    options = box.console.runner.room.options
    assert (options.mains, options.camera_height) == ("50 Hz", 300)
    assert 'line 1: “Mains frequency” must be one of "50 Hz", "60 Hz"' in box.faults()["settings"]
    assert News.BAD_SETTING in [
        notice.news for notice in box.console.runner.audiences.table.notices
    ]


def test_with_nowhere_to_store_it_plays_on_with_a_pin_that_is_not_kept(box):
    box.folder.write_text("a file, where the folder should be")
    box.switch_on()
    assert {"folder", "pin", "store"} == box.faults().keys()
    assert len(box.console.secrets.pin) == 6
    assert box.a_phone_can_start_a_game()


def test_damaged_secrets_are_left_as_they_are(box):
    box.folder.mkdir()
    (box.folder / "secrets.json").write_text("{")
    box.switch_on()
    assert "delete it to get a new PIN" in box.faults()["pin"]
    assert (box.folder / "secrets.json").read_text() == "{"


def test_a_second_console_is_refused(box):
    box.switch_on()
    with pytest.raises(BadInput, match="another console"):
        box.switch_on()
