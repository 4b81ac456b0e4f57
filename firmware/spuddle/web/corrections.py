"""Reads the request that asks for a correction, to the league or to the history."""

from dataclasses import fields
from typing import Any, Literal

from spuddle.records.commands import FOR_PLAYERS, FOR_THE_LEAGUE, Command
from spuddle.web.routing import Body, Text


class _Correction(Body):
    revision: int  # This is the one that the page was showing.
    other: Text = ""
    name: Text = ""
    mend: Text = ""

    def _as(self, kind: Any) -> Command:
        command: Command = kind(*(getattr(self, field.name) for field in fields(kind)))
        return command


class LeagueCorrection(_Correction):
    type: Literal[
        "rename", "merge", "keep-apart", "reassign", "redate", "drop", "new-season", "undo"
    ]
    team: Text = ""
    night: Text = ""
    date: Text = ""

    @property
    def command(self) -> Command:
        return self._as(FOR_THE_LEAGUE[self.type])


class HistoryCorrection(_Correction):
    type: Literal["rename", "merge", "keep-apart", "forget", "undo"]
    player: Text = ""

    @property
    def command(self) -> Command:
        return self._as(FOR_PLAYERS[self.type])
