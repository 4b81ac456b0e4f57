from itertools import combinations
from random import Random

import cv2
import numpy as np
import pytest

from spuddle.appliance.devices import USUAL_PACE
from spuddle.appliance.simulation import ThriftyPace
from spuddle.box.canvas import INKS, Canvas
from spuddle.box.flash_guard import FlashGuard
from spuddle.box.lights import Lights, paint_sign
from spuddle.room.dice import Seen
from spuddle.room.notices import News
from spuddle.rounds.seats import Colour
from spuddle.rounds.tray import Doubt, Tray, Trouble
from spuddle.testing import Box
from spuddle.views.wording.notices import NOTICES
from spuddle.views.wording.prompts import PROMPTS, Ask
from spuddle.views.wording.script import Sign
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.wiring import KEY_LABELS
from tests.box.playing import CANVAS, DICE, start
from tests.table import Table, tray

LAYOUT = RingLayout()
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "usual": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def most_flashes_in_a_second(frames):
    """A flash is a rise of a tenth of full brightness after a fall of as much."""
    times, worst = [at for at, _ in frames], 0
    for levels in np.array([seen for _, seen in frames]).max(axis=2).T / 255:
        rises, falling, extreme = [], False, levels[0]
        for at, level in zip(times, levels.tolist(), strict=True):
            if (extreme - level if not falling else level - extreme) > 0.12:
                rises += [at] * falling
                falling, extreme = not falling, level
            extreme = min(extreme, level) if falling else max(extreme, level)
        worst = max([worst, *(sum(at <= other < at + 1 for other in rises) for at in rises)])
    return worst


def least_distance(inks, eye):
    seen = np.clip(np.array(inks) ** 2.2 @ np.array(EYES[eye]).T, 0, 1)
    lab = cv2.cvtColor(seen[None].astype(np.float32), cv2.COLOR_LRGB2Lab)[0]
    return min(np.linalg.norm(a - b) for a, b in combinations(lab, 2))


@pytest.mark.parametrize("eye", EYES)
def test_the_six_colours_stay_apart_for_colour_blind_players(eye):
    assert least_distance(list(INKS.values()), eye) > 25


def test_nothing_flashes_over_three_times_a_second_however_the_keys_are_mashed(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(ThriftyPace, "frames", USUAL_PACE.frames)
    luck = Random(3)
    with Box(tmp_path, teach="never", timer=5) as box:
        for _ in range(6):
            box.red.press(2, "NO")
        start(box, box.red, box.blue)
        box.throw(DICE)
        while box.now < 16:
            luck.choice(box.pads[:2]).press(luck.choice(KEY_LABELS))
        box.red.press(*["NO"] * 10)
        assert 2 <= most_flashes_in_a_second([shown[:2] for shown in box.machine.shown]) <= 3


def test_the_flash_guard_is_what_calms_a_strobe():
    strobe = [(n / 50, np.full((1, 3), n // 3 % 2, np.float32)) for n in range(100)]
    guard = FlashGuard(1)
    assert most_flashes_in_a_second([(at, 255 * frame) for at, frame in strobe]) > 7
    assert most_flashes_in_a_second([(at, 255 * guard.calm(f.copy(), at)) for at, f in strobe]) == 3


def test_every_prompt_and_notice_has_its_wording():
    assert (set(PROMPTS), set(NOTICES)) == (set(Ask), set(News))


def centre(sign):
    """Four seconds of the sign, at ten frames a second."""
    frames = np.zeros((40, LAYOUT.size, 3), np.float32)
    for number, frame in enumerate(frames):
        paint_sign(frame, CANVAS, sign, number / 10 + 0.01)
    return frames[:, CANVAS.centre]


@pytest.mark.parametrize("eye", EYES)
def test_the_five_signs_differ_in_colour(eye):
    inks = [centre(sign).max(axis=(0, 1)) for sign in Sign]
    assert len(inks) == 5
    assert least_distance(inks, eye) > 20


def test_the_signs_differ_in_motion_too():
    def motion(sign):
        levels = centre(sign).max(axis=2)
        steps = np.abs(np.diff(levels, axis=0))
        as_one = np.ptp(levels, axis=1).max() == 0
        return as_one, steps.max() > 0, bool(((steps > 0.01) & (steps < 0.5)).any())

    assert len(set(map(motion, Sign))) == len(Sign)


@pytest.mark.parametrize("degrees", [0, 15, 100])
def test_no_led_belongs_to_two_spaces(degrees):
    canvas = Canvas(RingLayout(start_degrees=degrees))
    leds = np.concatenate([*canvas.spaces.values(), *canvas.arcs.values(), canvas.centre])
    assert len(set(leds)) == len(leds)
    assert [len(canvas.spaces[Colour.BLUE, space]) for space in range(2, 8)] == [2, 2, 4, 5, 6, 8]


def test_the_timer_ring_runs_down():
    table = Table()
    table.start(table.red, table.blue).roll()
    lit = [Lights(LAYOUT).frame(table.view, table.now + s)[CANVAS.rim] for s in (-1, 14, 26)]
    assert [int((rim.max(axis=1) > 50).sum()) for rim in lit] == [60, 30, 6]


@pytest.mark.parametrize(("x", "y", "led"), [(0.5, 0.1, 0), (0.9, 0.5, 15), (0.2, 0.5, 45)])
def test_the_rim_points_at_the_die_to_nudge(x, y, led):
    table = Table()
    table.start(table.red, table.blue)
    table.tell(Seen(Tray(tray().dice, (Doubt(Trouble.FACE, x, y),)), rolled=True))
    assert Lights(LAYOUT).frame(table.view, table.now)[CANVAS.rim].sum(axis=1).argmax() == led


def test_the_rim_counts_out_a_blockers_length_though_it_has_no_piece():
    table = Table()
    table.start(table.red, table.blue).play(red=5)
    table.reveal(red=5)
    frame = Lights(LAYOUT).frame(table.view, table.now + 5)
    assert [int(frame[CANVAS.arcs[c]].any(axis=1).sum()) for c in ("red", "blue")] == [5, 0]


def test_the_winners_colour_circles_the_rim():
    table = Table()
    table.start(table.red, table.blue)
    for length in range(2, 8):
        table.play(blue=length)
    lights = Lights(LAYOUT)
    rims = [lights.frame(table.view, table.now + s)[CANVAS.rim].astype(int) for s in (0, 0.75)]
    assert [rim.sum(axis=1).argmax() for rim in rims] == [0, 30]
    assert rims[0][0].tolist() == (INKS[Colour.BLUE] * 255).astype(np.uint8).tolist()
