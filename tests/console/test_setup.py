"""A simulated maker is guided through first power-on, knowing only what can be seen."""

import pytest

from spuddle.appliance.settings_file import SettingsFile
from spuddle.appliance.setup import camera, keys
from spuddle.appliance.setup.guide import guide
from spuddle.appliance.setup.maker import Question
from spuddle.appliance.setup.simulated_maker import SimulatedMaker
from spuddle.appliance.simulated_chips import SimulatedChips
from spuddle_hardware import wiring
from spuddle_hardware.ring_layout import RingLayout


class Maker(SimulatedMaker):
    """Gives the replies that a test lists, and after them the simulated maker's own."""

    def __init__(self, folder, layout=RingLayout()):  # noqa: B008 - frozen
        self.folder, self.chips, self.lines, self.replies = folder, SimulatedChips(layout), [], {}
        super().__init__(self.chips, self.lines.append)

    def agrees(self, question):
        replies = self.replies.get(question)
        return replies.pop(0) if replies else super().agrees(question)

    def answer(self, question, default=""):
        replies = self.replies.get(question)
        return replies.pop(0) if replies else super().answer(question, default)

    def finishes(self, step):
        return not guide(self, self.chips, SettingsFile(self.folder), [step])

    def was_told(self, text):
        return any(text in line for line in self.lines)

    @property
    def saved(self):
        return SettingsFile(self.folder).settings


@pytest.fixture
def maker(tmp_path, monkeypatch):
    monkeypatch.setattr(keys, "PATIENCE", 1.0)
    monkeypatch.setattr(camera, "PATIENCE", 3.0)
    return Maker(tmp_path)


@pytest.mark.parametrize("order", ["outside-in", "inside-out"])
@pytest.mark.parametrize("direction", ["clockwise", "anticlockwise"])
@pytest.mark.parametrize(
    ("counts", "degrees"),
    [(wiring.RING_COUNTS, 0), (wiring.RING_COUNTS, 357), ((48, 40, 32, 24, 16, 12, 8, 1), 127.5)],
)
def test_a_scrambled_ring_set_is_found(tmp_path, counts, order, degrees, direction):
    layout = RingLayout(counts, order, degrees, direction)
    maker = Maker(tmp_path, layout)
    assert maker.finishes("rings")
    assert maker.saved.layout == layout
    assert not maker.chips.rings.seen.any()


def test_a_wrong_answer_is_caught_and_not_saved(maker):
    maker.replies = {Question.MINUTES: ["half past", "61", "30"]}
    assert not maker.finishes("rings")
    assert maker.lines.count("Give a number from 0 to 60.") == 2
    assert maker.saved.layout == RingLayout()


def test_dark_rings_name_their_wires_and_can_be_tried_again(maker):
    maker.replies = {Question.RINGS_LIT: [False], Question.AGAIN: [True]}
    assert maker.finishes("rings")
    assert maker.was_told("GPIO10")


def test_counts_may_be_punctuated_but_must_make_a_board(maker):
    maker.replies = {Question.RING_COUNTS: ["", "60 48", "[60, 48,40;32 24\t16 12 8 1]"]}
    assert maker.finishes("rings")
    assert maker.was_told("must list a timer ring")


def test_a_dead_key_a_crossed_pair_and_a_dead_go_are_each_named(maker):
    def press(pad):
        order = {0: [0, 1, 2, 3, 4, 5, 7], 1: [1, 0, 2, 3, 4, 5, 6, 7], 2: [], None: []}
        for key in order.get(pad, range(wiring.KEYS)):
            maker.chips.pads.press(pad, key, bounces=2)
            maker.chips.pads.release(pad, key, bounces=2)

    maker.press = press
    assert not maker.finishes("pads")
    assert maker.was_told("not felt: check the JOKER switch of Red's pad (jack 1), and its wire")
    assert maker.was_told("2 was felt as 3: check the 2 switch of Blue's pad")
    assert maker.was_told("no key of Yellow's pad (jack 3) was felt")
    assert maker.was_told("Go was not felt")
    assert not maker.was_told("Pink")


def test_a_box_without_pads_is_noted_as_one(maker):
    for pad in range(wiring.PADS):
        maker.chips.pads.unplug(pad)
    assert maker.finishes("pads")
    assert maker.saved.has_pads is False


def test_the_card_that_is_heard_is_saved(maker):
    maker.chips.cards = ["HDMI", "USB speaker"]
    maker.replies = {Question.HEARD: [False, False], Question.CARD: ["1", " 2"]}
    assert maker.finishes("speaker")
    assert maker.saved.sound_card == "USB speaker"


def test_a_silent_speaker_names_its_wires(maker):
    maker.chips.loudspeaker.unplug()
    assert not maker.finishes("speaker")
    assert maker.was_told("BCLK (GPIO18)")


def test_the_camera_finds_the_tray_and_reads_a_roll(maker):
    (maker.folder / "settings.toml").write_text("tray = [0, 0, 0.2, 0.2] # before it was moved")
    maker.replies = {Question.HEIGHT: ["33 cm", "33.5", "300 mm"], Question.MAINS: ["55", "60Hz"]}
    assert maker.finishes("camera")
    assert (maker.saved.camera_height, maker.saved.mains) == (300, "60 Hz")
    left, top, right, bottom = maker.saved.tray
    assert 0 < max(left, top) < 0.1 < 0.9 < min(right, bottom) < 1


def test_a_camera_that_sees_no_roll_says_what_to_check(maker):
    maker.roll = lambda count: None
    assert not maker.finishes("camera")
    assert maker.was_told("no roll was seen")


def test_wifi_is_joined_at_the_second_try(maker):
    maker.chips.online, maker.chips.networks = False, {"The Crown": "hunter22"}
    assert not maker.finishes("network")
    maker.replies = {
        Question.WIFI_NAME: ["The Crown"] * 2,
        Question.WIFI_PASSWORD: ["hunter23", "hunter22"],
        Question.AGAIN: [True],
    }
    assert maker.finishes("network")
    assert maker.chips.online
    assert not maker.was_told("hunter")
