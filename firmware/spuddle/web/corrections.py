"""Reads the request that asks for a correction, to the league or to the history."""

from dataclasses import fields
from typing import Any, ClassVar, Literal

from spuddle.records.commands import FOR_PLAYERS, FOR_THE_LEAGUE, Command
from spuddle.web.routing import Body, Text


class _Correction(Body):
    commands: ClassVar[dict[str, Any]]
    type: str
    revision: int  # This is the one that the page was showing.
    other: Text = ""
    name: Text = ""
    mend: Text = ""

    @property
    def command(self) -> Command:
        kind = self.commands[self.type]
        command: Command = kind(*(getattr(self, field.name) for field in fields(kind)))
        return command


class LeagueCorrection(_Correction):
    commands = FOR_THE_LEAGUE
    type: Literal[*FOR_THE_LEAGUE]  # type: ignore[valid-type]
    team: Text = ""
    night: Text = ""
    date: Text = ""


class HistoryCorrection(_Correction):
    commands = FOR_PLAYERS
    type: Literal[*FOR_PLAYERS]  # type: ignore[valid-type]
    player: Text = ""
