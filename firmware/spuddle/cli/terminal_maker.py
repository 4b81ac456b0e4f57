"""Puts the setup guide's questions to a person at a terminal."""

import typer

from spuddle.appliance.setup.maker import ROLLING, Question, pressing
from spuddle.inputs import BadInput

_CUT_SHORT = "setup was cut short; the steps that were finished are saved"


class TerminalMaker:
    def tell(self, text: str) -> None:
        print(text, flush=True)

    def agrees(self, question: Question) -> bool:
        try:
            return typer.confirm(question.value, default=None)
        except typer.Abort:
            raise BadInput(_CUT_SHORT) from None

    def answer(self, question: Question, default: str = "") -> str:
        secret = question is Question.WIFI_PASSWORD
        try:
            return str(
                typer.prompt(question.value, default, hide_input=secret, show_default=bool(default))
            )
        except typer.Abort:
            raise BadInput(_CUT_SHORT) from None

    def press(self, pad: int | None) -> None:
        self.tell(pressing(pad))

    def roll(self, count: int) -> None:
        self.tell(ROLLING.format(count=count))
