"""Nights written down by their podiums, and a box that stores them as a console would."""

from contextlib import closing
from itertools import count

from spuddle.night.events import Closed, Finished, Identified, Listed, Opened, Standing, Team
from spuddle.rules import HouseRules
from spuddle.store.log import Store

_PHONES = count()


def to_the_podium(store, *names):
    """They finish in this order, each as the team that the console would preselect."""
    teams = tuple(Team(f"phone{next(_PHONES)}", name, approved=True) for name in names)
    roster = store.records().league.roster
    known = {team.id: old.id for team in teams if (old := roster.named(team.name))}
    podium = tuple(Standing(n, team.id, team.name, 0, None, 0) for n, team in enumerate(teams, 1))
    opening = Opened(1, HouseRules(), "words")
    store.append(night=[opening, Listed(teams), Identified(known), Finished(podium)])


def play_night(store, date, *names):
    to_the_podium(store, *names)
    store.append(night=[Closed(date, store.records().league.current.id)])


def correct(store, command):
    return store.correct(command, store.records().revision)


def opened(folder):
    folder.mkdir(exist_ok=True)
    return closing(Store(folder))
