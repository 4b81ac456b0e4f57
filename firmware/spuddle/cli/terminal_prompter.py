"""Puts setup's questions to a person at a terminal."""

import typer

from spuddle.appliance.setup.prompter import Prompter, Question


class TerminalPrompter(Prompter):
    def tell(self, text: str) -> None:
        print(text, flush=True)

    async def agrees(self, question: Question) -> bool:
        return typer.confirm(question.value, default=None)

    async def answer(self, question: Question, default: str = "") -> str:
        secret, shown = question is Question.WIFI_PASSWORD, bool(default)
        return str(typer.prompt(question.value, default, hide_input=secret, show_default=shown))
