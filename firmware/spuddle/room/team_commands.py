"""What a host can do to the teams: enter, approve, rename and remove them."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from spuddle.night import events, teams
from spuddle.room import returning, seating
from spuddle.room.command import Command, Sender
from spuddle.room.hosting import show_podium
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.stages import Stage

TeamId = Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,40}$")]


class Admission(Command):
    """Lets teams in, which can be done only until the heat is over."""

    def check(self, room: Room, by: Sender) -> None:
        if room.night.heat_over:
            raise Refused(Why.HEAT_OVER)


@dataclass(frozen=True)
class Enter(Admission):
    """Enters one team by name."""

    name: str
    on_paper: bool = False

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        luck = room.chance(f"{self.name} entered at {now} after {len(room.night.entered)}")
        entries = returning.entries(room, [self.name], lambda: luck.randbytes(6).hex())
        return EnterList(entries, on_paper=self.on_paper).obey(room, by, now)


@dataclass(frozen=True)
class EnterList(Admission):
    """The host's own list. A name that is already in is not entered twice."""

    teams: tuple[tuple[str, str], ...]  # Each is an id and a name.
    rows: tuple[str, ...] = ()  # An upload gives the name on each row of its file, entered or not.
    on_paper: bool = False

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        entered = teams.enter(room.night, self.teams, self.rows, on_paper=self.on_paper)
        after = room.log(*entered)
        # A phone whose own team has just been entered has no need to be another.
        phones = after.arrivals.asking.keys() & after.night.teams.keys()
        after = replace(after, arrivals=after.arrivals.withdraw(phones))
        return returning.identify(after, room.night, {})


@dataclass(frozen=True)
class BringBack(Admission):
    """Enters teams under the ids that they had, so that their cards and phones still work."""

    teams: tuple[tuple[TeamId, str], ...]

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return EnterList(self.teams).obey(room, by, now)


@dataclass(frozen=True)
class Approve(Admission):
    teams: tuple[str, ...]
    same_as: dict[str, str | None] = field(default_factory=dict)
    """For any of them, the id of the league's team that it is, or None if it is a new team."""

    def button_key(self, room: Room, by: Sender) -> object:
        waiting = (
            t in room.arrivals.asking or not room.night.teams[t].approved for t in self.teams
        )
        return Approve if any(waiting) else None

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        asking = room.arrivals.asking.items()
        requests = {
            phone: team for phone, team in asking if phone in self.teams or team in self.teams
        }
        found = [teams.find(room.night, requests.get(team, team)) for team in self.teams]
        # A team that has been given a phone no longer needs the reveal to wait for its slip.
        found = [replace(t, on_paper=False) if t.id in requests.values() else t for t in found]
        room = replace(room, arrivals=room.arrivals.grant(requests))
        approved = room.log(events.Listed(tuple(replace(team, approved=True) for team in found)))
        return returning.identify(approved, room.night, self.same_as)


@dataclass(frozen=True)
class PutOnPaper(Command):
    """Says whether these teams write their words on slips, for the host to type in."""

    teams: tuple[str, ...]
    on_paper: bool = True

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        found = (teams.find(room.night, team) for team in self.teams)
        return room.log(events.Listed(tuple(replace(t, on_paper=self.on_paper) for t in found)))


@dataclass(frozen=True)
class Rename(Command):
    team: str
    name: str

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        team = teams.find(room.night, self.team)
        name = teams.unused_name(room.night, self.name, self.team)
        return room.log(events.Listed((replace(team, name=name),)))


@dataclass(frozen=True)
class Remove(Command):
    """Removes teams or players. It is no ban: the phone may join again under any free name."""

    teams: tuple[str, ...]

    def check(self, room: Room, by: Sender) -> None:
        if not room.tonight:
            return
        night = room.night
        gone = [teams.find(night, team) for team in set(self.teams) - room.arrivals.asking.keys()]
        if any(room.seat(team.id) for team in gone):
            raise Refused(Why.IN_THE_FINAL)
        under_way = room.stage != Stage.SIGN_UP
        if under_way and len(night.approved) - sum(team.approved for team in gone) < 2:
            raise Refused(Why.LAST_TEAMS)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if not room.tonight:
            for guest in filter(set(room.guests).__contains__, self.teams):
                room = seating.give_up(room, guest, News.FREED, now)
            return room
        gone = tuple(team for team in self.teams if team in room.night.teams)
        room = replace(room, arrivals=room.arrivals.withdraw(self.teams))
        if not gone:
            return room
        room = room.log(events.Removed(gone))
        if round_ := room.round:  # Its word must block nobody in the round in play.
            tables = tuple(tuple(t for t in each if t not in self.teams) for each in round_.tables)
            return room.with_round(replace(round_.forget(self.teams), tables=tables))
        return show_podium(room) if room.stage == Stage.PODIUM else room
