"""The camera, the disk and the clock go wrong under a running console."""

import asyncio

import pytest

from spuddle.runner.clock import WallClock
from spuddle.store.log import stored_games
from spuddle.testing import Box
from tests.box.playing import DICE, reveal, start
from tests.store.games import game, keep


def unwell(box):
    return [name for name, part in box.machine.console.health().items() if not part.ok]


def test_a_stacked_die_is_pointed_out_and_a_nudge_starts_the_timer(tmp_path):
    with Box(tmp_path, camera="rendered", teach="never") as box:
        start(box, box.red, box.blue)
        box.throw(DICE, mishap="stacked")
        assert "cue-start" not in box.listen_for("nudge_stacked", within=15)
        box.nudge()
        box.listen_for("cue-start", within=15)
        assert sorted(box.machine.console.runner.audiences.table.tray.faces) == sorted(
            "STAREINGLOPD"
        )


def test_with_a_full_disk_the_game_goes_on_says_so_once_and_catches_up(tmp_path):
    with Box(tmp_path, teach="never") as box:
        start(box, box.red, box.blue)
        box.machine.console.store._database._db.execute("PRAGMA query_only = ON")
        reveal(box, red=2, blue=3)
        reveal(box, red=3, blue=4)
        assert (box.heard().count("not_saving"), unwell(box)) == (1, ["store"])
        box.machine.console.store._database._db.execute("PRAGMA query_only = OFF")
        box.go()
        assert unwell(box) == []
    ((_, events),) = stored_games(tmp_path)
    assert [type(event).__name__ for event in events].count("Scored") == 2


def test_a_damaged_log_is_mended_at_power_on_and_the_game_resumes(tmp_path):
    keep(tmp_path, game(), game(2))
    (tmp_path / "spuddle.db").write_bytes(b"noise" * 1000)
    with Box(tmp_path, teach="never") as box:
        assert box.listen_for("mended")
        box.go()
        assert box.lights()["red"] == {2: "pawn", 3: "pawn"}


def test_a_clock_that_jumps_forward_plays_the_round_out_once(tmp_path):
    with Box(tmp_path, teach="never") as box:
        start(box, box.red, box.blue)
        box.throw(DICE)
        box.wait(2)
        box.red.press(4)
        box.machine.clock.jump(3600)
        box.wait(0.1)
        assert box.lights() == {"red": {4: "blinking"}}
        box.go()
        assert box.lights() == {"red": {4: "pawn"}}


def test_a_background_job_that_dies_stops_the_loop_so_that_the_service_restarts():
    clock = WallClock()
    clock.every(lambda: 1, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        asyncio.run(clock.wait(clock.now() + 600))
    clock.stop()
