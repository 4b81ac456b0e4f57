"""The league as anyone may see it, and one team's own season."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from spuddle.grammar import counted, ordinal
from spuddle.night.league import LeagueRow, points_for
from spuddle.night.night import Night
from spuddle.night.register import LeagueTeam
from spuddle.night.seasons import Season, Seasons
from spuddle.rounds.hints import obviousness
from spuddle.rules import Outcome
from spuddle.views.wording import season as wording
from spuddle.views.wording.night import JOINT
from spuddle.words import WordList

BEST_WORDS = 5
Found = Mapping[str, Sequence[str]]
"""The words that each team found in a night, by its id that night."""


@dataclass(frozen=True)
class LeagueLine(LeagueRow):
    team: str
    level: bool  # the place is shared
    moved: int | None  # places gained on the last night. None: it was the team's first.
    movement: str  # the same in words. Empty until the season's second night.


@dataclass(frozen=True)
class LeagueView:
    season: int  # from 1
    seasons: tuple[str, ...]  # all their names
    title: str
    after: str
    rows: tuple[LeagueLine, ...]


@dataclass(frozen=True)
class OwnNight:
    day: str
    result: str
    points: int  # towards the league


@dataclass(frozen=True)
class OwnSeason:
    team: str
    name: str
    line: str
    nights: tuple[OwnNight, ...]  # the latest first
    words: tuple[str, ...]


@dataclass(frozen=True)
class PhoneLeague:
    exists: bool = False  # once a night has been counted
    league: LeagueView | None = None  # only when it is asked for
    own: OwnSeason | None = None
    invited: bool = False  # a night is open, and its team may join
    elsewhere: bool = False  # its team is in tonight, under another phone's or card's id


@dataclass(frozen=True)
class ScreenLeague:
    step: int  # it shows until the room's step changes, or someone sits down or leaves
    seats: int
    league: LeagueView


def season_name(season: Season) -> str:
    return season.name or wording.SEASON.format(season.number)


def league_view(seasons: Seasons, season: Season, *, night_open: bool) -> LeagueView:
    sharing = Counter(row.place for row in season.table.values())
    rows = []
    for team, row in season.table.items():
        before = season.table_before.get(team)
        moved = before.place - row.place if before else None
        movement = _movement(moved) if season.table_before else ""
        level = sharing[row.place] > 1
        rows.append(
            LeagueLine(**vars(row), team=team.handle, level=level, moved=moved, movement=movement)
        )
    after = wording.BEFORE_TONIGHT if night_open and season is seasons.current else wording.AFTER
    return LeagueView(
        season.number,
        tuple(map(season_name, seasons.all)),
        season_name(season),
        after.format(counted(len(season.nights), "night")) if rows else wording.NO_NIGHTS,
        tuple(rows),
    )


def own_season(
    season: Season, team: LeagueTeam, found: Mapping[str, Found], words: WordList
) -> OwnSeason:
    """`found` is by each night's key. A phone is passed round, so no rude word is a best one."""
    line = wording.NOT_YET
    if row := season.table.get(team):
        places = [each.place for each in season.table.values()]
        line = wording.STANDING.format(
            rank=_rank(row.place, places), points=counted(row.points, "point")
        )
    nights, played = [], set[str]()
    for night in (night for night in reversed(season.nights) if night.key in team.entries):
        best, places = team.entries[night.key][0], [each.place for each in night.podium]
        result = f"{_rank(best.place, places)} of {len(places)}"
        nights.append(OwnNight(wording.day(night.date), result, points_for(best.place)))
        for entry in team.entries[night.key]:
            played.update(found.get(night.key, {}).get(entry.team, ()))
    fit = (word for word in played if not (words.is_rude(word) or word in words.banned))
    best_words = sorted(fit, key=lambda word: (-len(word), obviousness(word), word))[:BEST_WORDS]
    return OwnSeason(team.handle, team.name, line, tuple(nights), tuple(best_words))


def words_found(night: Night) -> Found:
    """Those that were legal, and that no rival shared."""
    found: dict[str, list[str]] = {}
    for record, scored in night.rolls_scored:
        for team, play in record.plays.items():
            move = scored.moves.get(team)
            if play.word and move and move.outcome in (Outcome.SCORED, Outcome.ALREADY_COVERED):
                found.setdefault(team, []).append(play.word)
    return found


def _rank(place: int, places: list[int]) -> str:
    return JOINT.format(ordinal(place)) if places.count(place) > 1 else ordinal(place)


def _movement(moved: int | None) -> str:
    if not moved:
        return wording.NEW if moved is None else wording.STILL
    return (wording.UP if moved > 0 else wording.DOWN).format(abs(moved))
