"""Takes the steps of setup for /setup, one at a time, while the table is between games."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from secrets import token_hex

from spuddle import __version__
from spuddle.appliance.advice import Part
from spuddle.appliance.console import Console
from spuddle.appliance.hardware import Hardware
from spuddle.appliance.report.archive import make_report
from spuddle.appliance.selftest import checks
from spuddle.appliance.settings import NEED_A_RESTART
from spuddle.appliance.setup import backups
from spuddle.appliance.setup.prompter import Prompter, Question, StepFailed
from spuddle.appliance.setup.shared_hardware import SharedHardware
from spuddle.appliance.setup.steps import STEPS, Procedure
from spuddle.inputs import BadInput
from spuddle.room.command import CONSOLE
from spuddle.room.upkeep import SetUp
from spuddle.rounds.refusals import Refused
from spuddle_hardware.errors import HardwareError

PATIENCE_MINUTES = 5
RESTART_SECONDS = 2.0  # This is long enough for a page to learn why.


class NotNow(Exception):
    """The message says why not, in a sentence."""


@dataclass(frozen=True)
class Asking:
    id: str
    text: str
    kind: str  # This is "yes-no", "text" or "password".
    default: str


@dataclass
class Progress:
    lines: list[str] = field(default_factory=list)
    checks: list[tuple[str, Part]] = field(default_factory=list)
    asking: Asking | None = None
    result: Part | None = None  # It is None while the step runs.


@dataclass(frozen=True)
class SetupView:
    steps: dict[str, Progress]  # It has the latest try at each since the console started.
    why_not: str | None  # It says why no step can start.
    needs_restart: bool
    restarting: bool
    simulated: bool
    version: str


class PhonePrompter(Prompter):
    """It writes in `progress`, which the page reads."""

    def __init__(self, hardware: SharedHardware, progress: Progress) -> None:
        self.hardware, self._progress = hardware, progress
        self._reply: asyncio.Future[str] = asyncio.Future()

    def reply(self, question: str, text: str) -> None:
        """Naming the question keeps a second tap from answering the next one."""
        asking = self._progress.asking
        if not asking or asking.id != question:
            raise NotNow("That question is no longer being asked.")
        if asking.kind == "yes-no" and text not in ("yes", "no"):
            raise NotNow("Answer yes or no.")
        self._progress.asking = None
        self._reply.set_result(text)

    def tell(self, text: str) -> None:
        self._progress.lines.append(text)

    async def agrees(self, question: Question) -> bool:
        return await self._ask(question, "yes-no") == "yes"

    async def answer(self, question: Question, default: str = "") -> str:
        kind = "password" if question is Question.WIFI_PASSWORD else "text"
        return await self._ask(question, kind, default) or default

    async def _ask(self, question: Question, kind: str, default: str = "") -> str:
        self._reply = asyncio.Future()
        self._progress.asking = Asking(token_hex(4), question.value, kind, default)
        try:
            await self.hardware.wait(60 * PATIENCE_MINUTES, self._reply)
        finally:
            self._progress.asking = None
        if not self._reply.done():  # A phone in a pocket must not keep the pads from the game.
            raise StepFailed(f"nobody answered for {PATIENCE_MINUTES} minutes")
        return self._reply.result()


class PhoneSetup:
    """A method raises `NotNow` if what it is asked cannot be done."""

    def __init__(self, console: Console, port: int, restart: Callable[[], None]) -> None:
        self._console, self._port = console, port
        self._restart, self._restarting = restart, False
        self._at_power_on = console.live_settings.current
        self._steps: dict[str, Progress] = {}
        self._report: bytes | None = None
        self._running: PhonePrompter | None = None
        self._task: asyncio.Task[None] | None = None  # The loop alone would not keep it alive.
        console.runner.listeners.append(self._give_way)

    def view(self) -> SetupView:
        before, now = self._at_power_on, self._console.live_settings.file.settings
        changed = any(getattr(before, name) != getattr(now, name) for name in NEED_A_RESTART)
        simulated = self._console.chips.simulated
        return SetupView(
            self._steps, self._why_not(), changed, self._restarting, simulated, __version__
        )

    def start(self, step: str) -> None:
        self._start(step, (STEPS | {"selftest": self._selftest, "report": self._make_report})[step])

    def answer(self, question: str, text: str) -> None:
        if not self._running:
            raise NotNow("No step is running.")
        self._running.reply(question, text)

    def stop(self, why: str = "the step was stopped") -> None:
        if self._running and not (stopped := self._running.hardware.stopped).done():
            stopped.set_result(why)

    def restart(self) -> None:
        self._require_free()
        if fault := self._console.store.fault or self._console.live_settings.fault:
            raise NotNow(f"A restart would lose what is not saved yet: {fault}.")
        self._restart_soon()

    def backup(self) -> bytes:
        """It is slow, so call it in a thread."""
        if fault := self._console.store.fault:
            raise NotNow(f"A backup would lack what is not saved yet: {fault}.")
        return backups.pack(self._console.store.folder)

    def report(self) -> bytes:
        if self._report is None:
            raise NotNow("Make a report first.")
        return self._report

    def restore(self, name: str, backup: bytes) -> None:
        async def restore(prompter: Prompter, hardware: Hardware) -> None:
            await backups.restore(name, backup, prompter, hardware)
            self._restart_soon()

        self._start("restore", restore)

    def _why_not(self) -> str | None:
        room = self._console.runner.room
        if self._restarting:
            return "The console is restarting."
        if self._running:
            return "A step is already running."
        if room.tonight:
            return "A pub night is open. Close it on the host's page first."
        return None if room.between_games else "A game is being played. Finish or end it first."

    def _require_free(self) -> None:
        if why_not := self._why_not():
            raise NotNow(why_not)

    def _give_way(self) -> None:
        if not self._console.runner.room.between_games:
            self.stop("a game began, so the step was stopped")

    def _restart_soon(self) -> None:
        self._restarting = True
        asyncio.get_running_loop().call_later(RESTART_SECONDS, self._restart)

    def _start(self, name: str, step: Procedure) -> None:
        self._require_free()
        hardware = SharedHardware(self._console, self._at_power_on.sound_card, self._port)
        progress = self._steps[name] = Progress()
        prompter = PhonePrompter(hardware, progress)

        async def take() -> None:
            try:
                await self._console.runner.ask(SetUp(name), CONSOLE)
                self._console.devices.stir()
                await step(prompter, hardware)
                progress.result = Part(True, "Done.")
            except Refused as refusal:
                progress.result = Part(False, refusal.sentence)
            except (StepFailed, HardwareError, BadInput) as fault:
                progress.result = Part(False, f"Not done: {fault}.")
            except Exception as error:  # A fault of ours must not leave the page waiting.
                logging.getLogger(__name__).exception("The %s step failed", name)
                progress.result = Part(False, f"Not done, because of a fault in Spuddle: {error!r}")
            finally:
                self._console.runner.tell(SetUp(None))
                self._running = None

        self._running, self._task = prompter, asyncio.create_task(take())

    async def _selftest(self, prompter: Prompter, hardware: Hardware) -> None:
        prompter.tell("Watch the rings for red, green and blue, and listen for a fanfare.")
        found = self._steps["selftest"].checks
        async for name, part in checks(hardware):
            found.append((name, part))
        if failed := [name for name, part in found if not part.ok]:
            raise StepFailed(f"look at the {', '.join(failed)}")

    async def _make_report(self, prompter: Prompter, hardware: Hardware) -> None:
        self._report = None  # The last one may have a picture that the owner now declines.
        picture = await prompter.agrees(Question.PICTURE)
        prompter.tell("The box is testing and timing itself. It will light up and play a fanfare.")
        report = await make_report(hardware, picture)
        if picture and not report.has_a_picture:
            prompter.tell("The camera gave no picture, so the report has none.")
        self._report = report.zipped
