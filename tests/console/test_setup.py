"""A simulated maker is guided through first power-on, knowing only what can be seen."""

import pytest

from spuddle.appliance.chips import SimulatedChips
from spuddle.appliance.settings_file import SettingsFile
from spuddle.appliance.setup import pads_step, steps
from spuddle.appliance.setup.prompter import Question
from spuddle.appliance.setup.simulated_prompter import SimulatedPrompter
from spuddle.appliance.setup.steps import guide
from spuddle_hardware import wiring
from spuddle_hardware.ring_layout import RingLayout


class ScriptedPrompter(SimulatedPrompter):
    """Gives the replies that a test lists, and after them the simulated maker's own."""

    def __init__(self, folder, layout=RingLayout()):  # noqa: B008 - frozen
        self.folder, self.chips, self.lines, self.replies = folder, SimulatedChips(layout), [], {}
        super().__init__(self.chips, self.lines.append)

    async def agrees(self, question):
        replies = self.replies.get(question)
        return replies.pop(0) if replies else await super().agrees(question)

    async def answer(self, question, default=""):
        replies = self.replies.get(question)
        return replies.pop(0) if replies else await super().answer(question, default)

    def finishes(self, step):
        return not guide(self, self.chips, SettingsFile(self.folder), [step])

    def was_told(self, text):
        return any(text in line for line in self.lines)

    @property
    def saved(self):
        return SettingsFile(self.folder).settings


@pytest.fixture
def prompter(tmp_path, monkeypatch):
    monkeypatch.setattr(pads_step, "KEY_PATIENCE", 1.0)
    monkeypatch.setattr(steps, "ROLL_PATIENCE", 3.0)
    return ScriptedPrompter(tmp_path)


@pytest.mark.parametrize("order", ["outside-in", "inside-out"])
@pytest.mark.parametrize("direction", ["clockwise", "anticlockwise"])
@pytest.mark.parametrize(
    ("counts", "degrees"),
    [(wiring.RING_COUNTS, 0), (wiring.RING_COUNTS, 357), ((48, 40, 32, 24, 16, 12, 8, 1), 127.5)],
)
def test_a_scrambled_ring_set_is_found(tmp_path, counts, order, degrees, direction):
    layout = RingLayout(counts, order, degrees, direction)
    prompter = ScriptedPrompter(tmp_path, layout)
    assert prompter.finishes("rings")
    assert prompter.saved.layout == layout
    assert not prompter.chips.rings.seen.any()


def test_a_wrong_answer_is_caught_and_not_saved(prompter):
    prompter.replies = {Question.MINUTES: ["half past", "61", "30"]}
    assert not prompter.finishes("rings")
    assert prompter.lines.count("Give a number from 0 to 60.") == 2
    assert prompter.saved.layout == RingLayout()


def test_dark_rings_name_their_wires_and_can_be_tried_again(prompter):
    prompter.replies = {Question.RINGS_LIT: [False], Question.AGAIN: [True]}
    assert prompter.finishes("rings")
    assert prompter.was_told("GPIO10")


def test_counts_may_be_punctuated_but_must_make_a_board(prompter):
    prompter.replies = {Question.RING_COUNTS: ["", "60 48", "[60, 48,40;32 24\t16 12 8 1]"]}
    assert prompter.finishes("rings")
    assert prompter.was_told("must list a timer ring")


def test_a_dead_key_a_crossed_pair_and_a_dead_go_are_each_named(prompter):
    def press(pad):
        order = {0: [0, 1, 2, 3, 4, 5, 7], 1: [1, 0, 2, 3, 4, 5, 6, 7], 2: [], None: []}
        for key in order.get(pad, range(wiring.KEYS)):
            prompter.chips.pads.press(pad, key, bounces=2)
            prompter.chips.pads.release(pad, key, bounces=2)

    prompter.press = press
    assert not prompter.finishes("pads")
    assert prompter.was_told("not felt: check the JOKER switch of Red's pad (jack 1), and its wire")
    assert prompter.was_told("2 was felt as 3: check the 2 switch of Blue's pad")
    assert prompter.was_told("no key of Yellow's pad (jack 3) was felt")
    assert prompter.was_told("Go was not felt")
    assert not prompter.was_told("Pink")


def test_a_box_without_pads_is_noted_as_one(prompter):
    for pad in range(wiring.PADS):
        prompter.chips.pads.unplug(pad)
    assert prompter.finishes("pads")
    assert prompter.saved.has_pads is False


def test_the_card_that_is_heard_is_saved(prompter):
    prompter.chips.cards = ["HDMI", "USB speaker"]
    prompter.replies = {Question.HEARD: [False, False], Question.CARD: ["1", " 2"]}
    assert prompter.finishes("speaker")
    assert prompter.saved.sound_card == "USB speaker"


def test_a_silent_speaker_names_its_wires(prompter):
    prompter.chips.loudspeaker.unplug()
    assert not prompter.finishes("speaker")
    assert prompter.was_told("BCLK (GPIO18)")


def test_the_camera_finds_the_tray_and_reads_a_roll(prompter):
    (prompter.folder / "settings.toml").write_text("tray = [0, 0, 0.2, 0.2] # before it was moved")
    prompter.replies = {
        Question.HEIGHT: ["33 cm", "33.5", "300 mm"],
        Question.MAINS: ["55", "60Hz"],
    }
    assert prompter.finishes("camera")
    assert (prompter.saved.camera_height, prompter.saved.mains) == (300, "60 Hz")
    left, top, right, bottom = prompter.saved.tray
    assert 0 < max(left, top) < 0.1 < 0.9 < min(right, bottom) < 1


def test_a_camera_that_sees_no_roll_says_what_to_check(prompter):
    prompter.roll = lambda count: None
    assert not prompter.finishes("camera")
    assert prompter.was_told("no roll was seen")


def test_wifi_is_joined_at_the_second_try(prompter):
    prompter.chips.online, prompter.chips.networks = False, {"The Crown": "hunter22"}
    assert not prompter.finishes("network")
    prompter.replies = {
        Question.WIFI_NAME: ["The Crown"] * 2,
        Question.WIFI_PASSWORD: ["hunter23", "hunter22"],
        Question.AGAIN: [True],
    }
    assert prompter.finishes("network")
    assert prompter.chips.online
    assert not prompter.was_told("hunter")
