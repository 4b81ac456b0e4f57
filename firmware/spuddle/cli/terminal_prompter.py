"""Puts setup's questions to a person at a terminal."""

import typer

from spuddle.appliance.setup.prompter import Prompter, Question
from spuddle.inputs import BadInput

_CUT_SHORT = "setup was cut short; the steps that were finished are saved"


class TerminalPrompter(Prompter):
    def tell(self, text: str) -> None:
        print(text, flush=True)

    async def agrees(self, question: Question) -> bool:
        try:
            return typer.confirm(question.value, default=None)
        except typer.Abort:
            raise BadInput(_CUT_SHORT) from None

    async def answer(self, question: Question, default: str = "") -> str:
        secret = question is Question.WIFI_PASSWORD
        try:
            return str(
                typer.prompt(question.value, default, hide_input=secret, show_default=bool(default))
            )
        except typer.Abort:
            raise BadInput(_CUT_SHORT) from None
