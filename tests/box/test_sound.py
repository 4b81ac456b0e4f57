from unittest.mock import Mock

import pytest

from spuddle.box import script
from spuddle.box.recordings import phrase_clip
from spuddle.room.dice import Seen
from spuddle.room.notices import News
from spuddle.room.upkeep import Announce
from spuddle.rounds.seats import Colour
from spuddle.testing import Box
from spuddle.testing.camera import InstantCamera
from spuddle_hardware.camera import CameraError
from tests.box.playing import CANVAS, DICE, reveal, start, watch
from tests.table import Table, tray


@pytest.fixture
def box(tmp_path):
    with Box(tmp_path, teach="never") as box:
        start(box, box.red, box.blue)
        yield box


def times_of(box, name):
    return [at for at, heard, _ in box.machine.sounds if heard == name]


def test_the_last_five_seconds_tick_and_the_knocks_land_with_the_light(box):
    box.throw(DICE)
    box.wait(2)
    box.red.press(3)
    box.listen_for("cue-reveal")
    (began,) = times_of(box, "cue-start")
    assert [round(at - began) for at in times_of(box, "cue-tick")] == [25, 26, 27, 28, 29]
    knocks = times_of(box, "cue-knock")
    assert [at - began for at in knocks] == pytest.approx([30.8, 31.4, 32.0])
    whole_rim_lit = [at for at, seen, _ in box.machine.shown if seen[CANVAS.rim, 0].min() > 200]
    assert set(knocks) <= set(whole_rim_lit)


def test_a_pass_and_any_number_sound_and_look_alike(tmp_path_factory):
    seen = []
    for key in ("NO", 2, "7"):
        with Box(tmp_path_factory.mktemp("box"), teach="never") as box:
            start(box, box.red, box.blue)
            box.throw(DICE)
            box.wait(2)
            box.heard()
            box.red.press(key)
            box.wait(8 - box.now)
            seen.append((box.heard(), watch(box, 0).tobytes()))
    assert seen == [(["cue-press"], seen[0][1])] * 3


def test_the_first_game_talks_through_its_first_round_and_later_ones_are_terse(tmp_path):
    def first_round(box):
        box.wait(4)
        box.red.press(2)
        box.blue.press(2)
        box.wait(4)
        box.go()
        box.wait(6)
        box.throw(DICE)
        box.wait(11)
        box.red.press(3)
        box.blue.press(4)
        box.wait(2)
        box.go()
        return set(box.heard(22))

    lessons = {"aim", "think_how", "think_joker", "say_your_word", "reject_how", "roll_how"}
    with Box(tmp_path) as box:
        assert lessons <= first_round(box)
        box.red.hold("NO")
        box.red.press("NO")
        box.go()
    with Box(tmp_path) as box:
        assert not lessons & first_round(box)


def test_a_table_that_waits_is_reminded_once(box):
    assert box.heard(90).count("roll") == 2


def test_holding_joker_reads_the_dice_and_declares_nothing(box):
    box.throw([*"CAB", "QU", "?"])
    box.wait(2)
    box.heard()
    box.red.hold("JOKER")
    assert box.heard(8) == ["the_dice", "face-wild", "face-a", "face-b", "face-c", "face-qu"]


def test_the_consoles_own_dice_are_all_called_before_the_usual_timer_begins(box):
    box.heard()
    box.go()
    calling = box.machine.console.runner.audiences.table.timer.seconds - 30
    assert sum(name.startswith("face-") for name in box.heard(calling)) == 12


def test_holding_go_reopens_and_then_undoes_the_last_round_and_is_not_also_a_go(box):
    reveal(box, red=3, blue=4)
    box.go()
    box.heard()
    box.hold_go()
    assert "reopened" in box.heard(2)
    assert box.lights() == {"red": {3: "blinking"}, "blue": {4: "blinking"}}
    box.hold_go()
    assert (box.lights(), "undone" in box.heard(1)) == ({}, True)


def test_the_volume_is_set_from_the_pads_and_kept(tmp_path):
    with Box(tmp_path, teach="never", quiet=True) as box:
        box.red.hold("NO")
        box.red.press(7, 7)
        box.go()
    with Box(tmp_path) as box:
        start(box, box.red, box.blue)
        reveal(box, red=3, blue=4)
        box.wait(10)
        assert {(name[:4], volume) for _, name, volume in box.machine.sounds if volume} == {
            ("cue-", 0.35)
        }


def test_a_pulled_pad_is_announced_and_a_key_held_at_the_time_is_not_a_press(box):
    reveal(box, red=3, blue=4)
    box.wait(12)
    box.machine.simulation.pads.press(0, 7)
    box.wait(0.2)
    box.heard()
    box.red.unplug()
    assert box.listen_for("unplugged") == ["red", "unplugged"]
    assert box.lights()["red"] == {3: "blinking"}


def test_a_stuck_key_is_announced_and_the_other_keys_still_work(box):
    box.blue.stick(2)
    assert box.listen_for("stuck_key")[-2:] == ["blue", "stuck_key"]
    reveal(box, red=3, blue=4)
    box.wait(1.6)
    assert box.lights()["blue"] == {4: "blinking"}


def test_with_no_speaker_the_lights_carry_on_and_say_so(box):
    box.speaker.unplug()
    centre = watch(box, 1)[:, CANVAS.centre]
    assert ((centre[..., 0] > 0.9) & (centre[..., 2] == 0)).any()
    assert box.machine.console.runner.audiences.table.notices[-1].line.startswith(
        "There is no sound"
    )
    box.throw(DICE)
    box.wait(2)
    box.red.press(5)
    box.wait(33)
    assert box.lights() == {"red": {5: "blinking"}}


def test_a_bad_setting_falls_back_and_says_so_without_cutting_off_other_faults(
    tmp_path, monkeypatch
):
    (tmp_path / "settings.toml").write_text("timer = 0")
    monkeypatch.setattr(InstantCamera, "look", Mock(side_effect=CameraError("loose ribbon")))
    with Box(tmp_path) as box:
        assert box.listen_for("no_camera")[-2:] == ["bad_setting", "no_camera"]
        assert box.machine.settings.timer == 30


def test_a_resumed_game_is_silent_but_for_saying_so(tmp_path):
    with Box(tmp_path, teach="never") as box:
        start(box, box.red, box.blue)
        reveal(box, red=2, blue=3)
        reveal(box, red="3 JOKER", blue=4)
    with Box(tmp_path, teach="never") as box:
        assert box.heard() == ["resumed"]
        box.go()
        box.wait(1.6)
        assert box.lights() == {
            "red": {2: "pawn", 3: "blinking"},
            "blue": {3: "pawn", 4: "blinking"},
        }


@pytest.mark.parametrize("news", News)
def test_every_notice_has_its_words(news):
    table = Table()
    table.tell(Announce(news, (Colour.RED,), "timer"))
    table.tell(Seen(tray()))
    (notice,) = table.view.notices
    assert notice.line
    speech = script.for_notice(table.view, notice)
    # No view holds the PIN, and what is done from a phone is read on the phones.
    unsaid = (News.NO_SPEAKER, News.ADDRESS, News.LEFT, News.FREED, News.RECLAIMED)
    unsaid += (News.HINT, News.CLUE)
    assert bool(speech) != (news in unsaid)
    assert all(phrase_clip(part) for part in speech if isinstance(part, str))
