"""The printable parts' parameters and layout, which need no design tool."""

from dataclasses import fields
from itertools import combinations
from math import hypot, nan
from random import Random

import pytest

from kit import dimensions
from kit.case import camera, layout
from kit.case.__main__ import main
from kit.case.layout import Layout
from kit.case.parameters import RANGES, ParameterError, ring_radii
from kit.case.throws import Landing, overlap, throw
from kit.update.pages import PAGES
from spuddle_hardware.wiring import RING_COUNTS


@pytest.mark.parametrize("name", [field.name for field in fields(Layout)])
def test_a_parameter_out_of_range_is_named(name):
    least, most = RANGES[name]
    for value in (least - 0.01, most + 0.01, nan):
        with pytest.raises(ParameterError, match=f"^{name} is "):
            Layout(**{name: value})


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ("wall=9", "wall is 9 mm, but must be 2 to 3"),
        ("wall=thick", "wall is 'thick', but must be a number"),
        ("wal=2", "wal is not a parameter"),
        ("camera_height=280", "camera_height is 280 mm, but must be over 311.7"),
    ],
)
def test_a_bad_setting_stops_the_build(setting, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["kit.case", str(tmp_path / "out"), setting])
    with pytest.raises(SystemExit, match="2"):
        main()
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(complaint)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("typed", ["wall=2.8", "wall = 2,8", "wall=2.8mm", "wall=2.8 mm"])
def test_a_setting_as_people_type_it(typed):
    assert Layout.parse([typed]) == Layout(wall=2.8)


def test_a_smaller_tray_allows_a_lower_camera():
    assert Layout(camera_height=280, tray_diameter=160).lens_z == pytest.approx(283.4)


def test_the_camera_sees_24_cm_from_33_cm():
    assert camera.distance_to_see(241) == pytest.approx(330, abs=1)


def test_every_wired_ring_has_a_seat_under_the_dial():
    assert len(ring_radii()) == len(RING_COUNTS)
    assert max(ring_radii()) + 10 < layout.DIAL_RADIUS
    with pytest.raises(ParameterError, match="no ring of 45 LEDs"):
        ring_radii((60, 45))
    with pytest.raises(ParameterError, match="RING_DIAMETERS must fall"):
        ring_radii((48, 60))


def test_the_hub_lies_inside_the_box_with_its_jacks_at_the_wall():
    hub = dimensions.HUB
    x, y = layout.turned(layout.HUB_CORNER, (hub.width, hub.depth))
    assert 0 < x + layout.INSIDE < 1
    assert -layout.INSIDE < layout.HUB_CORNER[1] < y < layout.INSIDE


def test_the_hubs_ribbon_reaches_with_slack_to_fold():
    assert Layout().hub_ribbon + 40 < 200


def test_squares_overlap_only_when_they_meet():
    square, turned = Landing(0, 0, 0, 0), 0.7854
    assert not overlap(square, Landing(16.1, 0, 0, 0), 16)
    assert overlap(square, Landing(19, 0, turned, 0), 16)
    assert not overlap(square, Landing(19.5, 0, turned, 0), 16)
    assert not overlap(square, Landing(14, 14, turned, 0), 16)


def test_thrown_dice_lie_in_the_tray_and_some_touch():
    dice = throw(Random(1), 12, 16, 98)
    assert 97.5 < max(hypot(*corner) for die in dice for corner in die.corners(16)) < 98
    assert not any(overlap(*pair, 16) for pair in combinations(dice, 2))
    assert any(overlap(*pair, 16.5) for pair in combinations(dice, 2))


def test_the_manual_gives_each_parameter_as_it_is():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    for name, (least, most) in RANGES.items():
        assert f"| `{name}` | {getattr(Layout(), name):g} | {least:g} to {most:g} |" in manual
    assert f"{Layout().camera_ribbon:.0f} mm from the camera to the Pi" in manual
