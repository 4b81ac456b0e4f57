"""Runs the steps of setup for /setup, one at a time, beside a console that is between games."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

from spuddle.appliance.bench import Bench
from spuddle.appliance.console import Console
from spuddle.appliance.settings import NEED_A_RESTART
from spuddle.appliance.setup.borrowed_bench import BorrowedBench
from spuddle.appliance.setup.maker import Maker, StepFailed
from spuddle.appliance.setup.phone_maker import PhoneMaker
from spuddle.appliance.simulated_chips import SimulatedChips
from spuddle.inputs import BadInput
from spuddle.rounds.refusals import Refused
from spuddle.views.wording.refusals import sentence
from spuddle.web.ports import Part
from spuddle.web.setup_port import NotNow, Progress, SetupView
from spuddle_hardware.errors import HardwareError

if TYPE_CHECKING:  # the steps are imported when they are taken, since most starts take none
    from spuddle.appliance.setup.guide import Step

RESTART_SECONDS = 2.0  # long enough for a page to learn why


class PhoneSetup:
    def __init__(self, console: Console, bench: Bench, restart: Callable[[], None]) -> None:
        self._console, self._bench = console, bench
        self._restart, self._restarting = restart, False
        self._at_power_on = bench.settings
        self._steps: dict[str, Progress] = {}
        self._running: tuple[BorrowedBench, PhoneMaker, asyncio.Task[None]] | None = None
        self._thread = ThreadPoolExecutor(1, "setup")
        console.runner.listeners.append(self._give_way)

    def view(self) -> SetupView:
        before, now = self._at_power_on, self._bench.settings
        changed = any(getattr(before, name) != getattr(now, name) for name in NEED_A_RESTART)
        simulated = isinstance(self._bench.chips, SimulatedChips)
        return SetupView(self._steps, self._why_not(), changed, self._restarting, simulated)

    def start(self, step: str) -> None:
        from spuddle.appliance.setup.guide import STEPS

        self._start(step, (STEPS | {"selftest": self._selftest})[step])

    def answer(self, question: str, text: str) -> None:
        if not self._running:
            raise NotNow("No step is running.")
        self._running[1].reply(question, text)

    def stop(self, why: str = "the step was stopped") -> None:
        if self._running:
            self._running[0].give_back(why)

    def restart(self) -> None:
        self._require_free()
        if fault := self._console.store.fault or self._console.live_settings.fault:
            raise NotNow(f"A restart would lose what is not saved yet: {fault}.")
        self._restart_soon()

    def backup(self) -> bytes:
        from spuddle.appliance.setup import backups

        if fault := self._console.store.fault:
            raise NotNow(f"A backup would lack what is not saved yet: {fault}.")
        return backups.pack(self._bench.file.path.parent)

    def restore(self, name: str, backup: bytes) -> None:
        from spuddle.appliance.setup import backups

        self._start("restore", partial(backups.restore, name, backup))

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

    def _start(self, name: str, step: "Step") -> None:
        self._require_free()
        card = self._at_power_on.sound_card
        bench = BorrowedBench(self._bench, self._console, card)
        progress = self._steps[name] = Progress()
        maker = PhoneMaker(bench, progress)

        async def take() -> None:
            try:
                await asyncio.wrap_future(self._thread.submit(step, maker, bench))
                progress.result = Part(True, "Done.")
                if name == "restore":
                    self._restart_soon()
            except Refused as refusal:
                progress.result = Part(False, sentence(refusal))
            except (StepFailed, HardwareError, BadInput) as fault:
                progress.result = Part(False, f"Not done: {fault}.")
            except Exception as error:  # a fault of ours must not leave the page waiting
                logging.getLogger(__name__).exception("The %s step failed", name)
                progress.result = Part(False, f"Not done, because of a fault in Spuddle: {error!r}")
            finally:
                bench.give_back()
                self._running = None

        self._running = bench, maker, asyncio.create_task(take())

    def _selftest(self, maker: Maker, bench: Bench) -> None:
        from spuddle.appliance.selftest import checks

        maker.tell("Watch the rings for red, green and blue, and listen for a fanfare.")
        found = self._steps["selftest"].checks
        for name, part in checks(bench):
            found.append((name, part))
        if failed := [name for name, part in found if not part.ok]:
            raise StepFailed(f"look at the {', '.join(failed)}")
