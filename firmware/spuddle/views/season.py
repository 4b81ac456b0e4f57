"""The league as anyone may see it, and one team's own season."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from spuddle.grammar import counted, ordinal
from spuddle.night.night import Night
from spuddle.records.league import League, LeagueRow, LeagueTeam, points_for
from spuddle.records.past import PastNight
from spuddle.records.seasons import Season
from spuddle.room import returning
from spuddle.room.room import Room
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
    level: bool  # The place is shared.
    moved: int | None  # It gained so many places on the last night, unless that was its first.
    movement: str  # It says the same in words, from the season's second night.


@dataclass(frozen=True)
class LeagueView:
    season: int  # Seasons count from 1.
    seasons: tuple[str, ...]
    title: str
    after: str
    rows: tuple[LeagueLine, ...]


@dataclass(frozen=True)
class OwnNight:
    day: str
    result: str
    points: int  # These count towards the league.


@dataclass(frozen=True)
class OwnSeason:
    team: str
    name: str
    line: str
    nights: tuple[OwnNight, ...]  # The latest comes first.
    words: tuple[str, ...]


@dataclass(frozen=True)
class PhoneLeague:
    exists: bool = False  # It does once a night has been counted.
    league: LeagueView | None = None  # It is given only when it is asked for.
    own: OwnSeason | None = None
    invited: bool = False  # A night is open, and its team may join.
    elsewhere: bool = False  # Its team is in tonight, under another phone's or card's id.


@dataclass(frozen=True)
class ScreenLeague:
    step: int  # It shows until the room's step changes, or someone sits down or leaves.
    seats: int
    league: LeagueView


def season_name(season: Season) -> str:
    return season.name or wording.SEASON.format(season.number)


def league_view(league: League, season: Season, *, night_open: bool) -> LeagueView:
    table, table_before = league.table(season.nights), league.table(season.nights[:-1])
    sharing = Counter(row.place for row in table.values())
    rows = []
    for team, row in table.items():
        before = table_before.get(team)
        moved = before.place - row.place if before else None
        movement = _movement(moved) if table_before else ""
        level = sharing[row.place] > 1
        rows.append(
            LeagueLine(**vars(row), team=team.id, level=level, moved=moved, movement=movement)
        )
    after = wording.BEFORE_TONIGHT if night_open and season is league.current else wording.AFTER
    return LeagueView(
        season.number,
        tuple(map(season_name, league.seasons)),
        season_name(season),
        after.format(counted(len(season.nights), "night")) if rows else wording.NO_NIGHTS,
        tuple(rows),
    )


def night_list(league: League, latest: int) -> list[dict[str, object]]:
    """Only the night numbered `latest` can be open, since no other can be played on."""
    return [
        {
            "number": night.number,
            "date": league.dates.get(night.number),
            "open": night.number == latest and not night.closed,
            "teams": night.teams,
            "winners": night.winners,
            **({"heats": night.heats} if night.heats > 1 else {}),
        }
        for night in sorted(league.nights.values(), key=lambda n: (n.number == latest, n.order))
    ]


def phone_league(
    league: League,
    number: int | None,
    room: Room,
    guest: str,
    in_the_room: bool,
    found: Callable[[PastNight], Found] | None,
) -> PhoneLeague:
    """Without `found`, it gives only the phone's welcome back."""
    night, known = room.tonight, returning.team_of(room, guest)
    playing, team = bool(night and guest in night.teams), known and league.find(known.id)
    if not (league.counted and (team or playing or in_the_room)):
        return PhoneLeague()
    season = league.season(number)
    table = league_view(league, season, night_open=night is not None) if found else None
    if not team:
        return PhoneLeague(True, table)
    own = _own_season(league, season, team, found or (lambda _: {}), room.words)
    invited = night is not None and not (playing or night.heat_over)
    return PhoneLeague(True, table, own, invited, returning.id_tonight(room, guest) != guest)


def _own_season(
    league: League,
    season: Season,
    team: LeagueTeam,
    found: Callable[[PastNight], Found],
    words: WordList,
) -> OwnSeason:
    """A phone is passed round, so no rude word is a best one."""
    line, table = wording.NOT_YET, league.table(season.nights)
    if row := table.get(team):
        places = [each.place for each in table.values()]
        line = wording.STANDING.format(
            rank=_rank(row.place, places), points=counted(row.points, "point")
        )
    nights, played = [], set[str]()
    for night in (night for night in reversed(season.nights) if night.id in team.entries):
        best, places = team.entries[night.id][0], [each.place for each in night.podium]
        result = f"{_rank(best.place, places)} of {len(places)}"
        nights.append(OwnNight(wording.day(night.date), result, points_for(best.place)))
        for entry in team.entries[night.id]:
            played.update(found(night).get(entry.id, ()))
    fit = (word for word in played if not (words.is_rude(word) or word in words.banned))
    best_words = sorted(fit, key=lambda word: (-len(word), obviousness(word), word))[:BEST_WORDS]
    return OwnSeason(team.id, team.name, line, tuple(nights), tuple(best_words))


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
