"""A box that nobody is using does less, and after ten minutes rests until a key or phone."""

import pytest

from spuddle.appliance.camera.process import Remote
from spuddle.appliance.devices import HEAT_PACE
from spuddle.room.answers import AddTime
from spuddle.room.command import HOST
from spuddle.room.go import Go
from spuddle.room.seating import Connected
from spuddle.rounds.stages import Stage
from spuddle.testing import Box
from spuddle_hardware.wiring import TRAY_LIGHT
from tests.box.playing import DICE, start, watch
from tests.web.pub import Pub


@pytest.fixture
def box(tmp_path):
    with Box(tmp_path, teach="never", timer=300) as box:
        box.asked, camera = [], box.machine.camera

        def ask(method, arguments):
            box.asked.append(method)
            return getattr(camera, method)(*arguments)

        camera.worker = Remote(ask)
        yield box


def observe(box):
    """Whether the lamp is on, the looks in five seconds, and the brightest that an LED got."""
    box.asked.clear()
    brightest = watch(box, 5).max()
    lamp = box.machine.simulation.pads.pin_factory.pin(TRAY_LIGHT).state
    return bool(lamp), box.asked.count("look"), brightest


def sit_unused(box, seconds):
    box.wait(15)
    box.machine.clock.jump(seconds - 15)
    box.wait(1)


def test_an_empty_lobby_looks_seldom_and_a_seated_one_often(box):
    sit_unused(box, 60)
    assert observe(box)[:2] == (True, pytest.approx(10, abs=1))
    box.red.press(2)
    sit_unused(box, 60)
    assert observe(box)[:2] == (True, pytest.approx(50, abs=1))


@pytest.mark.parametrize(
    "wake",
    [
        lambda box: box.green.press("NO"),
        lambda box: box.machine.console.runner.tell(Connected("a", True)),
    ],
    ids=["key", "phone"],
)
def test_after_ten_minutes_it_rests_until_it_is_woken(box, wake):
    start(box, box.red, box.blue)
    sit_unused(box, 590)
    awake = observe(box)
    sit_unused(box, 60)
    assert box.asked.count("rest") == 1
    lamp, looks, brightest = observe(box)
    assert (lamp, looks, brightest < awake[2] / 2) == (False, 0, True)
    wake(box)
    box.wait(1)
    assert observe(box) == pytest.approx(awake, rel=0.05)


def test_it_does_not_rest_while_a_timer_runs(box):
    start(box, box.red, box.blue)
    box.throw(DICE)
    box.wait(1)
    for _ in range(40):
        box.machine.console.runner.tell(AddTime(), HOST)
    sit_unused(box, 650)
    assert box.machine.console.runner.audiences.table.timer
    assert observe(box)[0]


def test_a_heat_draws_seldom_but_takes_the_boxs_go_and_shows_each_knock_as_it_falls(tmp_path):
    with Pub(tmp_path) as pub:
        runner, rings, drawn, beats = pub.console.runner, pub.console.devices.rings, [], []
        pub.night("Owls", "Bats")
        pub.wait(15)
        pub.simulation.pads.press_button(bounces=1)
        pub.wait(0.2)
        pub.simulation.pads.release_button(bounces=1)
        pub.wait(5)
        assert runner.room.stage == Stage.THINK
        rings.show = lambda frame: drawn.append(pub.clock.now())
        pub.wait(4)
        assert len(drawn) == pytest.approx(4 * HEAT_PACE.frames, abs=1)

        def note_the_beat():
            beats.append((runner.audiences.table.prompt.beat, drawn[-1] == pub.clock.now()))

        runner.listeners.append(note_the_beat)
        runner.tell(Go(), HOST)
        pub.wait(8)
        assert {(1, True), (2, True), (3, True)} <= set(beats)
