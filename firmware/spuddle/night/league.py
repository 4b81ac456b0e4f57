"""The league of some nights: points for each night's places, added up."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from spuddle.night.register import LeagueTeam
from spuddle.rounds.names import name_key

POINTS = {1: 10, 2: 8, 3: 6, 4: 5, 5: 4, 6: 3}  # by a night's places, which follow its final
POINTS_FOR_PLAYING = 1


@dataclass(frozen=True)
class LeagueRow:
    place: int  # teams level on points and wins share one
    name: str
    nights: int
    wins: int
    points: int


def points_for(place: int) -> int:
    return POINTS.get(place, POINTS_FOR_PLAYING)


def table(teams: Iterable[LeagueTeam], nights: Set[str]) -> dict[LeagueTeam, LeagueRow]:
    """Best first, of the teams that played any of the nights with these keys."""
    tallies = []
    for team in teams:
        if places := [rows[0].place for night, rows in team.entries.items() if night in nights]:
            tallies.append((sum(map(points_for, places)), places.count(1), len(places), team))
    tallies.sort(key=lambda tally: (-tally[0], -tally[1], name_key(tally[3].name)))
    firsts: dict[tuple[int, int], int] = {}
    return {
        team: LeagueRow(firsts.setdefault((points, wins), place), team.name, played, wins, points)
        for place, (points, wins, played, team) in enumerate(tallies, 1)
    }
