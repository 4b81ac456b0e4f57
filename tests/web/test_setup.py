"""An owner sets up a running console from a phone."""

import asyncio
from pathlib import Path

import pytest

from spuddle import __version__
from spuddle.appliance.advice import Part
from spuddle.appliance.camera.messages import Inspection, RibbonCamera, Sight, Trial
from spuddle.appliance.report import timings
from spuddle.appliance.settings_file import SettingsFile
from spuddle.appliance.setup.prompter import Question
from spuddle.appliance.setup.shared_hardware import SharedHardware
from spuddle.testing import Box
from spuddle.web import limits
from spuddle_hardware.wiring import KEYS, PADS
from tests.table import tray
from tests.web.pub import AS_HOST, FACES, Pub

RELEASE_1 = Path(__file__).parents[1] / "store" / "release-1"


class Owner:
    def __init__(self, pub):
        self.pub, self.step = pub, None
        self.chips = pub.console.chips

    @property
    def view(self):
        return self.pub.get("/api/setup", headers=AS_HOST).json()

    @property
    def progress(self):
        return self.pub.setup.view().steps[self.step]

    @property
    def saved(self):
        return SettingsFile(self.pub.folder).settings

    def posts(self, path, **options):
        """Gives why it was refused, if it was."""
        reply = self.pub.request("POST", f"/api/setup/{path}", headers=AS_HOST, **options)
        return reply.json()["error"] if reply.is_error else None

    def starts(self, step):
        self.step = step
        assert self.posts(f"steps/{step}") is None

    def restores(self, backup, name="backup.zip", keep_settings=None):
        self.step = "restore"
        assert self.posts(f"restore?name={name}", content=backup) is None
        if keep_settings:
            self.answers(keep_settings)
        return self.result()

    def until(self, happened):
        self.pub.wait_until(lambda: happened() or self.progress.result, 60)
        assert happened(), self.progress

    def question(self):
        self.until(lambda: self.progress.asking)
        return self.progress.asking

    def answers(self, *texts):
        for text in texts:
            assert self.posts("answer", json={"question": self.question().id, "text": text}) is None

    def is_told(self, text):
        self.until(lambda: any(text in line for line in self.progress.lines))

    def result(self):
        self.until(lambda: self.progress.result)
        return self.progress.result


@pytest.fixture
def owner(pub):
    return Owner(pub)


@pytest.fixture
def camera(pub):
    class Camera:
        def __init__(self):
            self.aims, self.sights = [], []

        def aim(self, aim):
            self.aims.append(aim.tray)

        def inspect(self, now, hold):
            return Inspection(b"", (), (0, 0, 0.99, 0.99), (), ())

        def look(self, now, want_picture):
            return self.sights.pop() if self.sights else Sight(None, False, None)

    pub.camera.worker = camera = Camera()
    pub.camera.aim = camera.aim
    return camera


def test_the_rings_show_only_the_step_and_their_new_layout_waits_for_a_restart(pub, owner):
    owner.starts("rings")
    owner.question()
    pub.wait(1)
    owner.answers("no", "", "yes")
    assert owner.question().text == Question.FIRST_RING.value
    pub.wait(3)
    assert pub.simulation.rings.seen.any(axis=1).sum() == 1
    owner.answers("no", "yes", "15", "yes")
    assert owner.result().ok
    assert (owner.saved.ring_order, pub.room.options.ring_start_degrees) == ("inside-out", 90)
    pub.wait(2)
    assert pub.simulation.rings.seen.any()
    assert owner.view["needs_restart"]
    assert owner.posts("restart") is None
    assert owner.posts("steps/pads") == "The console is restarting."
    pub.wait(3)
    assert pub.restarts == 1


def test_keys_pressed_for_the_step_take_no_seat(pub, owner):
    pads = pub.simulation.pads
    for pad in range(1, PADS):
        pads.unplug(pad)
    pub.wait(10)
    owner.starts("pads")
    owner.is_told("Red's pad")
    for key in range(KEYS):
        pads.press(0, key)
        pads.release(0, key)
    owner.is_told("Press Go")
    pads.press_button()
    assert owner.result().ok
    assert not pub.room.seats
    pads.press(0, 0)
    pub.wait(5)
    assert len(pub.room.seats) == 1


def test_another_sound_card_is_tried_and_saved(pub, owner):
    owner.starts("speaker")
    owner.answers("no", "1", "no", "1", "yes")
    assert owner.result().ok
    assert owner.saved.sound_card == "Simulated amplifier"
    assert ("welcome", 0.7) in pub.simulation.speaker.played
    assert pub.simulation.speaker.fault is None


def test_the_camera_is_refocused_reads_a_roll_and_is_aimed_at_the_tray(pub, owner, camera):
    process, sources = pub.console.devices.camera, []
    process.source, process.change_source = RibbonCamera(0.33, 50), sources.append
    owner.starts("camera")
    owner.answers("300", "60", "")
    owner.is_told("Roll 12 dice")
    dice = tray(FACES)
    camera.sights.append(Sight(dice, True, None))
    owner.is_told("reads A D E G I L N O P R S T")
    owner.answers("yes")
    assert owner.result().ok
    assert sources == [RibbonCamera(0.3, 60)]
    assert camera.aims[-1] == owner.saved.tray


def test_the_camera_step_takes_a_throw_from_the_simulators_page(tmp_path):
    with Box(tmp_path, camera="rendered") as box:
        machine = box.machine
        machine.serve(machine.simulation)
        assert not machine.console.runner.audiences.box.may_throw
        owner = Owner(machine)
        owner.step = "camera"
        machine.loop.call_soon(machine.setup.start, "camera")
        machine.settle()
        for _ in range(3):
            machine.setup.answer(owner.question().id, "")
        owner.is_told("Roll 12 dice")
        assert machine.console.runner.audiences.box.may_throw
        machine.simulation.throw()
        owner.is_told("The camera reads")
        machine.setup.answer(owner.question().id, "yes")
        assert owner.result().ok
        assert not machine.console.runner.audiences.box.may_throw


def test_a_stopped_camera_step_puts_the_old_tray_back(pub, owner, camera):
    pub.request("PATCH", "/api/settings", headers=AS_HOST, json={"tray": [0, 0, 0.5, 0.5]})
    owner.starts("camera")
    owner.answers("", "", "")
    owner.is_told("Roll 12 dice")
    owner.posts("stop")
    assert owner.result() == Part(False, "Not done: the step was stopped.")
    assert camera.aims[-2:] == [(0, 0, 1, 1), (0, 0, 0.5, 0.5)]


def test_a_space_at_the_end_of_a_network_s_name_is_kept_and_pointed_out(owner):
    owner.chips.networks = {"Home ": "potatoes"}
    owner.starts("network")
    owner.answers("Home ")
    owner.is_told("“Home ” begins or ends with a space")
    owner.answers("potatoes")
    assert owner.result().ok


def test_the_version_is_on_the_page_and_in_the_health_check(pub, owner):
    assert owner.view["version"] == pub.get("/healthz").json()["version"] == __version__


def test_the_owner_is_told_where_to_find_the_box_before_it_changes_network(owner):
    owner.chips.online = False
    owner.starts("network")
    owner.answers("Home")
    assert owner.question().text == Question.WIFI_PASSWORD.value
    assert ".local/setup" in owner.progress.lines[-1]
    assert not owner.chips.online
    owner.answers("potatoes")
    assert owner.result().ok
    assert owner.chips.online
    assert "potatoes" not in str(owner.view)


@pytest.mark.parametrize(
    ("answers", "why"),
    [
        (["é" * 17], "up to 32 bytes"),
        (["Home", "spud"], "8 to 64 characters"),
        (["Home", "tomatoes"], "wrong name or password"),
    ],
)
def test_a_network_that_is_not_joined_says_why(owner, answers, why):
    owner.chips.online = False
    owner.starts("network")
    owner.answers(*answers)
    assert why in owner.result().detail
    assert not owner.chips.online


def test_the_selftest_names_the_faulty_part_and_closes_nothing(pub, owner, camera):
    camera.try_the_reader = lambda faces, timings: Trial("".join(sorted(faces)), [], "4")
    pub.simulation.pads.short(4)
    pub.wait(10)
    owner.starts("selftest")
    assert owner.result() == Part(False, "Not done: look at the pads.")
    assert "White's pad (jack 5) reads all low" in dict(owner.progress.checks)["pads"].detail
    pub.wait(2)
    assert (pub.console.devices.rings_fault, pub.simulation.speaker.fault) == (None, None)


def test_a_report_times_the_consoles_scans_and_makes_none_beside_them(pub):
    pads, scanners = pub.console.devices.header.kit_pads, set()
    pads.scan = lambda now: scanners.add(asyncio.current_task()) or []

    async def time_the_scans():
        return await timings._scans(SharedHardware(pub.console, "", 80))

    pub.wait(0.2)
    timing = pub.loop.create_task(time_the_scans())
    pub.wait_until(timing.done, 10)
    assert min(timing.result()) > 0
    assert timing not in scanners


def test_a_second_tap_neither_starts_again_nor_answers_the_next_question(owner):
    owner.starts("rings")
    assert owner.posts("steps/rings") == owner.posts("restart") == "A step is already running."
    owner.answers("no")
    first = owner.question().id
    owner.answers("")
    second = owner.question().id
    assert "no longer" in owner.posts("answer", json={"question": first, "text": "yes"})
    assert "yes or no" in owner.posts("answer", json={"question": second, "text": "maybe"})
    assert owner.question().id == second


def test_a_forgotten_step_gives_the_box_back(pub, owner):
    owner.starts("rings")
    owner.question()
    pub.clock.jump(301)
    assert "nobody answered for 5 minutes" in owner.result().detail
    pub.wait(2)
    assert pub.simulation.rings.seen.any()


def test_a_game_stops_a_step_and_no_step_disturbs_a_game(pub, owner):
    owner.starts("rings")
    owner.question()
    pub.party("Owls", "Bats")
    assert "a game began" in owner.result().detail
    for path in ("steps/selftest", "restart", "restore"):
        assert "A game is being played" in owner.posts(path)
    assert pub.get("/api/setup/backup", headers=AS_HOST).content[:2] == b"PK"


def test_a_backup_restores_on_another_box_which_keeps_its_pin(pub, owner, tmp_path_factory):
    with Pub(tmp_path_factory.mktemp("old")) as old:
        old.request("PATCH", "/api/settings", headers=AS_HOST, json={"camera_height": 250})
        old.night("Owls", "Bats")
        assert "A pub night is open" in old.setup.view().why_not
        backup = old.get("/api/setup/backup", headers=AS_HOST).content
    secrets = (pub.folder / "secrets.json").read_bytes()
    assert owner.restores(backup, keep_settings="no").ok
    pub.wait(3)
    assert pub.restarts == 1
    pub.restart()
    assert (len(pub.room.night.teams), pub.room.options.camera_height) == (2, 250)
    assert (pub.folder / "secrets.json").read_bytes() == secrets


def test_release_1s_export_restores_and_todays_settings_can_be_kept(pub, owner):
    assert owner.restores((RELEASE_1 / "export.zip").read_bytes(), keep_settings="yes").ok
    assert "“Seconds to think” changes from 30 to 45." in owner.progress.lines
    assert owner.progress.lines[-2:] == ["Added 4 games and 1 pub night.", "Kept today's settings."]
    pub.restart()
    assert (len(pub.get("/api/nights", headers=AS_HOST).json()), pub.room.options.timer) == (1, 30)


def test_a_wrong_file_is_named_and_changes_nothing(pub, owner):
    for wrong in (b"", b"x" * 2 * limits.MAX_UPLOAD_BYTES):
        result = owner.restores(wrong, "cat.jpg")
        assert result.detail == "Not done: cat.jpg: is damaged, or is not a Spuddle export."
    assert "20,000,000" in owner.posts("restore", content=bytes(limits.MAX_BACKUP_BYTES + 1))
    pub.wait(3)
    assert pub.restarts == 0
