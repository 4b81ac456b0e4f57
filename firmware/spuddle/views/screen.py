"""The big screen: the table, and in a pub every team and the standings."""

from collections import Counter
from dataclasses import dataclass

from spuddle.night import ranking
from spuddle.night.events import Standing
from spuddle.room.room import Room
from spuddle.rounds import hints
from spuddle.rounds.formats import Kind
from spuddle.rules import Outcome
from spuddle.views.players import PlayerView, team_view
from spuddle.views.table import TableView
from spuddle.views.wording import night as wording
from spuddle.views.wording.script import counted, ordinal


@dataclass(frozen=True)
class StandingView(Standing):
    level: bool = False  # the place is shared
    rank: str = ""  # such as "joint 1st"
    note: str = ""  # what split it from the next
    summary: str = ""  # its spaces, and that note


@dataclass(frozen=True)
class BestWord:
    word: str
    teams: tuple[str, ...]  # names


@dataclass(frozen=True)
class ScreenView:
    table: TableView
    teams: tuple[PlayerView, ...] = ()
    standings: tuple[StandingView, ...] = ()
    best: BestWord | None = None
    missed: str | None = None
    joinable: bool = False  # by a team that has just arrived


def screen_view(room: Room, table: TableView) -> ScreenView:
    if not room.format.hosted:
        return ScreenView(table)
    teams = tuple(team_view(room, team.id) for team in room.night.approved)
    round_ = room.round if room.round and room.round.revealed and not room.seats else None
    pending = round_ if round_ and room.format.kind == Kind.HEAT else None
    rows = ranking.standings(room.night, pending) if room.night.begun else []
    sharing = Counter(row.place for row in rows)
    standings = tuple(_standing(row, level=sharing[row.place] > 1) for row in rows)
    missed = hints.missed_word(round_, room.words) if round_ else None
    return ScreenView(table, teams, standings, _best(teams), missed, not room.night.heat_over)


def _standing(row: Standing, level: bool) -> StandingView:
    rank = wording.JOINT.format(ordinal(row.place)) if level else ordinal(row.place)
    note = wording.AHEAD[row.split] if row.split else ""
    summary = ", ".join(filter(None, [counted(row.spaces, "space"), note]))
    return StandingView(**vars(row), level=level, rank=rank, note=note, summary=summary)


def _best(teams: tuple[PlayerView, ...]) -> BestWord | None:
    """The longest word that was legal and that nobody at its table shared; then the rarest."""
    found: dict[str, list[str]] = {}
    for team in teams:
        shown = team.shown
        counts = shown and shown.outcome in (Outcome.SCORED, Outcome.ALREADY_COVERED)
        if counts and shown and shown.word and shown.word.isalpha():  # a masked word is not
            found.setdefault(shown.word, []).append(team.name)
    if not found:
        return None
    word = max(found, key=lambda word: (len(word), -len(found[word]), -hints.obviousness(word)))
    return BestWord(word, tuple(found[word]))
