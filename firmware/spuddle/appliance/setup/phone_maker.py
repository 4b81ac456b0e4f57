"""Puts one step's questions to whichever phones have /setup open."""

import asyncio
from secrets import token_hex

from spuddle.appliance.setup.borrowed_bench import BorrowedBench
from spuddle.appliance.setup.maker import ROLLING, Question, StepFailed, pressing
from spuddle.web.setup_port import Asking, NotNow, Progress

PATIENCE_MINUTES = 5


class PhoneMaker:
    """It writes in `progress`, which the page reads."""

    def __init__(self, bench: BorrowedBench, progress: Progress) -> None:
        self._bench, self._progress = bench, progress
        self._replies: asyncio.Queue[str] = asyncio.Queue()

    def reply(self, question: str, text: str) -> None:
        """On the loop. Naming the question keeps a second tap from answering the next one."""
        asking = self._progress.asking
        if not asking or asking.id != question:
            raise NotNow("That question is no longer being asked.")
        if asking.kind == "yes-no" and text not in ("yes", "no"):
            raise NotNow("Answer yes or no.")
        self._progress.asking = None
        self._replies.put_nowait(text)

    def tell(self, text: str) -> None:
        self._progress.lines.append(text)

    def agrees(self, question: Question) -> bool:
        return self._ask(question, "yes-no") == "yes"

    def answer(self, question: Question, default: str = "") -> str:
        kind = "password" if question is Question.WIFI_PASSWORD else "text"
        return self._ask(question, kind, default) or default

    def press(self, pad: int | None) -> None:
        self.tell(pressing(pad))

    def roll(self, count: int) -> None:
        self.tell(ROLLING.format(count=count))

    def _ask(self, question: Question, kind: str, default: str = "") -> str:
        async def asked() -> str:
            self._progress.asking = Asking(token_hex(4), question.value, kind, default)
            try:
                async with asyncio.timeout(60 * PATIENCE_MINUTES):
                    return await self._replies.get()
            except TimeoutError:  # or a phone in a pocket would keep the pads from the game
                raise StepFailed(f"nobody answered for {PATIENCE_MINUTES} minutes") from None
            finally:
                self._progress.asking = None

        return self._bench.on_the_loop(asked())
