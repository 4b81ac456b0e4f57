"""`make vm`: boots the appliance in a virtual machine. systemd/README.md says what that proves."""

import argparse
import os
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.vm import cache, laptop, machine, shared_folder
from tests.vm.boots import STORIES, Boot
from tests.vm.guest.box import CHECKOUT

_STARTED = time.monotonic()


class CheckFailed(Exception):
    pass


class Story:
    """The card is kept as each boot left it, so that a later boot can be run again alone."""

    def __init__(self, kept: Path, name: str) -> None:
        self._name, self._image, self._folder = name, cache.image(kept), kept / "stories" / name
        self._shared = self._folder / "shared"
        shutil.rmtree(self._shared, ignore_errors=True)
        shared_folder.lay_out(self._shared, cache.wheels(kept))
        self.passed: list[str] = []
        self.failure: str | None = None

    def run(self, plan: dict[int, tuple[str, ...]]) -> None:
        """It stops at the first failure, since each check starts from what the last one left."""
        try:
            for number, checks in plan.items():
                self._boot(number, checks)
        except CheckFailed as failure:
            self.failure = str(failure)
            self._say(self.failure)

    def _say(self, text: str) -> None:
        minutes, seconds = divmod(round(time.monotonic() - _STARTED), 60)
        lines = (
            f"{minutes:2}:{seconds:02}  {self._name:9}  {line}\n" for line in text.splitlines()
        )
        print("".join(lines), end="", flush=True)

    def _boot(self, number: int, checks: tuple[str, ...]) -> None:
        boots = STORIES[self._name]
        if number > 1 and not (self._folder / str(number - 1) / "finished").exists():
            self._boot(number - 1, boots[number - 2].checks)
        for later in range(number, len(boots) + 1):
            shutil.rmtree(self._folder / str(later), ignore_errors=True)
        boot, card = boots[number - 1], self._take_the_card(number)
        if boot.before:
            boot.before(laptop.Laptop(self._shared / "checkout", card, self._say))
        shutil.copy(card / "printed", self._shared)
        self._say(f"Switching on for boot {number}")
        self._switch_on(boot, card, checks)
        if checks == boot.checks:
            (card / "finished").touch()

    def _take_the_card(self, number: int) -> Path:
        card, last = self._folder / str(number), self._folder / str(number - 1)
        card.mkdir()
        if number == 1:
            machine.overlay(self._image / self._name / "disk", "raw", card / "disk")
            laptop.format_partition(card / "boot", self._image / self._name / "boot")
            (card / "printed").touch()
        else:
            machine.overlay(last / "disk", "qcow2", card / "disk")
            for name in ("boot", "printed"):
                shutil.copy(last / name, card)
        return card

    def _switch_on(self, boot: Boot, card: Path, checks: tuple[str, ...]) -> None:
        with machine.switched_on(self._image, card, self._shared, self._say) as shell:
            for check in checks:
                self._say(check)
                failed = shell.run(
                    f"cd {CHECKOUT} && NO_COLOR=1 python3 -uBm tests.vm.guest {check}"
                )
                if not failed and boot.restarts_itself and check == boot.checks[-1]:
                    failed = not shell.sees_a_restart()
                if failed:
                    raise CheckFailed(f"{check} failed. The kernel's log is {card}/console.log.")
                self.passed.append(check)
        self._say("Switched off")


def chosen(names: list[str]) -> dict[str, dict[int, tuple[str, ...]]]:
    """The checks to run, by story and by boot."""
    plan: dict[str, dict[int, tuple[str, ...]]] = {}
    known = set()
    for story, boots in STORIES.items():
        for number, boot in enumerate(boots, 1):
            wholes = {story, f"{story}:{number}"}
            known |= wholes | set(boot.checks)
            is_whole = not names or wholes & set(names)
            if checks := tuple(check for check in boot.checks if is_whole or check in names):
                plan.setdefault(story, {})[number] = checks
    if unknown := set(names) - known:
        sys.exit(f"There is no {min(unknown)}. Choose from: {' '.join(sorted(known))}")
    return plan


def main() -> None:
    parser = argparse.ArgumentParser(prog="sudo python -m tests.vm")
    parser.add_argument("folder", type=Path, help="where the guest is kept for the next run")
    parser.add_argument("names", nargs="*", help="such as blank, blank:4 or card.upgrade")
    given = parser.parse_args()
    plan = chosen(given.names)
    if os.geteuid() != 0:
        parser.error("building the guest needs root")
    given.folder.mkdir(parents=True, exist_ok=True)
    stories = [Story(given.folder.resolve(), name) for name in plan]
    with ThreadPoolExecutor() as side_by_side:
        list(side_by_side.map(Story.run, stories, plan.values()))
    failures = [story.failure for story in stories if story.failure]
    passed = sum(len(story.passed) for story in stories)
    print(*failures, f"{passed} passed, {len(failures)} failed", sep="\n")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
