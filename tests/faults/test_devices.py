"""A key sticks, a pad is pulled or the camera dies at a random moment of a round."""

import signal

import psutil
import pytest

from spuddle.rules import SPACES
from spuddle.testing import Box
from tests.box.playing import DICE, reveal, start


def unwell(box):
    return [name for name, part in box.machine.console.health().items() if not part.ok]


def lengths_shown(box):
    return [seat.shown.length for seat in box.machine.console.runner.audiences.table.seats]


def test_a_stuck_key_is_announced_and_presses_nothing_more(tmp_path, luck):
    with Box(tmp_path, teach="never") as box:
        start(box, box.red, box.blue, box.yellow)
        box.throw(DICE)
        box.wait(luck.uniform(0, 10))
        pad, stuck = luck.randrange(3), luck.choice(SPACES)
        box.pads[pad].stick(stuck)
        box.listen_for("stuck_key")
        assert unwell(box) == ["pads"]
        lengths = luck.choices([n for n in SPACES if n != stuck], k=3)
        for player, length in zip(box.pads, lengths, strict=False):
            player.press(length)
        box.go()
        box.listen_for("cue-reveal")
        assert lengths_shown(box) == lengths


def test_a_pad_pulled_in_mid_scan_keeps_its_declaration(tmp_path, luck):
    with Box(tmp_path, teach="never") as box:
        start(box, box.red, box.blue, box.yellow)
        box.throw(DICE)
        box.wait(luck.uniform(1.5, 5))
        lengths, pad = luck.choices(SPACES, k=3), luck.randrange(3)
        for player, length in zip(box.pads, lengths, strict=False):
            player.press(length)
        cables = box.machine.simulation.pads
        for _ in range(luck.randint(1, 4)):
            cables.plug(pad)
            box.wait(luck.uniform(0, 1))
            luck.choice([cables.unplug, cables.short])(pad, after_bits=luck.randrange(9))
            box.wait(luck.uniform(0, 1))
        box.wait(1)
        assert "unplugged" in box.heard(3)
        box.go()
        box.listen_for("plug_in")
        box.go()
        box.listen_for("cue-reveal")
        assert lengths_shown(box) == lengths


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs a process that can be frozen")
@pytest.mark.parametrize("fault", ["SIGKILL", "SIGSTOP"])
def test_a_dead_or_hung_camera_process_is_replaced(tmp_path, monkeypatch, luck, fault):
    with Box(tmp_path, camera="rendered", teach="never") as box:
        start(box, box.red, box.blue)
        box.throw("BBBBBBBBBBBB")
        box.wait(luck.uniform(0, 0.7))  # while the dice are in the air
        victim = psutil.Process(box.machine.camera.pid)
        with monkeypatch.context() as impatient:
            impatient.setattr(box.machine.camera, "_patience", 0.05)
            victim.send_signal(getattr(signal, fault))
            box.wait(0.2)
        assert (unwell(box), victim.is_running()) == (["camera"], False)
        assert "no_camera" in box.heard(3)
        assert unwell(box) == []
        reveal(box, red=3, blue=4)
        assert sorted(box.machine.console.runner.room.round.roll.faces) == sorted(DICE)
    assert not psutil.pid_exists(box.machine.camera.pid)
