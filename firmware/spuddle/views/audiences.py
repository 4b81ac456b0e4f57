"""A room as each audience may see it. Each view is worked out once, and only if asked for."""

from dataclasses import dataclass, replace
from functools import cached_property

from spuddle.room.room import Room
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.round import typed_word
from spuddle.rules import jokers_needed
from spuddle.views import phone
from spuddle.views.box import BoxView, box_view
from spuddle.views.host import HostView, host_view
from spuddle.views.phone import PhoneView, Rival
from spuddle.views.players import PlayerView, team_view
from spuddle.views.screen import NightView, ScreenView, screen_view
from spuddle.views.standings import StandingView, leaders
from spuddle.views.table import TableView, table_view
from spuddle.words import meanings


@dataclass(frozen=True)
class WordCheck:
    word: str
    why_not: str | None
    jokers_needed: int | None  # It is None unless there is a roll on the table.
    meanings: tuple[str, ...]  # A word that is refused has none.


@dataclass(frozen=True)
class Changes:
    """Whose view may have changed. Telling every phone of everything would swamp a full pub."""

    phones: set[str] | None  # These are the ids of guests, and None means every phone.
    screens: bool = True
    only_a_tally: bool = False  # Only a count has changed, so the screens can be told later.


_EVERYTHING = Changes(None)


class Audiences:
    def __init__(self, room: Room) -> None:
        self.room = room

    @cached_property
    def table(self) -> TableView:
        return table_view(self.room)

    @cached_property
    def screen(self) -> ScreenView:
        return screen_view(self.room, self.table)

    @cached_property
    def box(self) -> BoxView:
        return box_view(self.room, self.table)

    def host(self, now: float) -> HostView:
        return host_view(self.room, self.table, self.screen, now)

    def phone(self, guest: str) -> PhoneView:
        room = self.room
        own: PlayerView | None = next((s for s in self.table.seats if s.id == guest), None)
        if night := room.tonight:
            team = night.teams.get(guest)
            if not (team and team.approved):
                return phone.outside(room, self.table, guest)
        elif not room.seat(guest):
            return phone.outside(room, self.table, guest)
        # While answers come in, a phone's view must not cost a look at every other team.
        ranked = not own and (self._between_rolls or room.revealed or room.format.uses_the_box)
        own = own or (self._players[guest] if ranked else team_view(room, guest))
        standing = self._standings[guest] if ranked and room.format.counts else None
        return phone.playing(room, self.table, self._phones, own, self._rivals(own), standing)

    def check(self, typed: str) -> WordCheck:
        room = self.room
        if room.countdown:
            raise Refused(Why.NO_PEEKING)
        if not (word := typed_word(typed)):
            raise Refused(Why.NO_WORD)
        # A roll that is waiting for a nudge has yet to be played.
        faces = () if room.has_unplayed_roll and not room.round else room.shown_dice.faces
        why_not = room.words.why_not(word)
        jokers = jokers_needed(word, faces) if faces else None
        return WordCheck(word, why_not, jokers, () if why_not else meanings(word))

    def changes_since(self, before: "Audiences") -> Changes:
        now, then = self.room, before.room
        if newcomers := _only_newcomers(now, then):
            return Changes(newcomers, only_a_tally=True)
        ours, theirs = now.round, then.round
        # Every phone comes back after a restart, and each must not have all the others told.
        arrivals = replace(now.arrivals, seen=then.arrivals.seen)
        if replace(now, round=theirs, online=then.online, arrivals=arrivals) != then:
            return _EVERYTHING
        if ours is theirs:
            return Changes(set() if now.tonight else None, only_a_tally=True)
        if not (ours and theirs and ours.countdown and theirs.countdown):
            return _EVERYTHING
        if ours.countdown != theirs.countdown:
            knocks = ours.countdown.knock_times
            foretold = knocks and knocks == theirs.countdown.knock_times
            foretold = foretold and not ours.countdown.collecting
            only_a_beat = foretold and replace(ours, countdown=theirs.countdown) == theirs
            return Changes(set()) if only_a_beat and now.tonight else _EVERYTHING
        pairs = ((ours.plays, theirs.plays), (ours.drafts, theirs.drafts))
        seats = {seat for a, b in pairs if a is not b for seat in a if a[seat] is not b.get(seat)}
        seats.update(*(b.keys() - a.keys() for a, b in pairs))
        if now.online == then.online and replace(ours, drafts=theirs.drafts) == theirs:
            return Changes(seats, screens=False)
        return Changes(seats if now.tonight else None, only_a_tally=True)

    @property
    def _night(self) -> NightView:
        assert self.screen.night
        return self.screen.night

    @cached_property
    def _between_rolls(self) -> bool:
        """Whether a night is between rolls, with standings to show."""
        night = self.room.tonight
        return bool(night and not self.room.round and night.rolls_scored)

    @cached_property
    def _phones(self) -> PhoneView:
        ranked = self._between_rolls and not self.room.seats
        top = leaders(self.room.night, self._night.standings) if ranked else ()
        return phone.for_everyone(self.room, self.table, top)

    @cached_property
    def _players(self) -> dict[str, PlayerView]:
        return {team.id: team for team in self._night.teams}

    @cached_property
    def _standings(self) -> dict[str, StandingView]:
        return {row.team: row for row in self._night.standings}

    @cached_property
    def _plays(self) -> dict[str, Rival]:
        players = self.table.seats or self._night.teams
        return {player.id: Rival(player.name, player.shown) for player in players if player.shown}

    def _rivals(self, own: PlayerView) -> list[Rival]:
        if not own.shown:
            return []
        table = self.room.in_play.table_with(own.id)
        return [self._plays[seat] for seat in table if seat != own.id and seat in self._plays]


def _only_newcomers(now: Room, then: Room) -> set[str]:
    """The teams that have just asked to join, if that is all. No other phone shows them."""
    if not (now.tonight and then.tonight) or now.night.teams is then.night.teams:
        return set()
    teams = now.night.teams
    new = {team for team in teams.keys() - then.night.teams.keys() if not teams[team].approved}
    night = replace(now.night, teams={key: teams[key] for key in teams if key not in new})
    without = replace(now, format=replace(now.format, occasion=night), online=then.online)
    return new if without == then else set()
