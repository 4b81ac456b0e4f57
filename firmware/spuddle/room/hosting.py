"""What a night's host can do besides Go and rulings: the teams, the deciders and the close."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Annotated, ClassVar

from pydantic import Field

from spuddle.formats.final import Final
from spuddle.night import events, ranking, teams
from spuddle.night.arrivals import Arrivals
from spuddle.night.night import Night
from spuddle.party.party import Party
from spuddle.room import flow, rehearsal, seating
from spuddle.room.command import Command, Sender
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds.dates import read_day
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import COLOURS, Seat
from spuddle.rounds.stages import Stage
from spuddle.rules import HouseRules

MAX_ROLLS = 30
MAX_HEATS = 10

TeamId = Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,40}$")]


class Choice(Enum):
    """Labels for the commands that can mean either of two things."""

    OPEN = auto()
    OPEN_OVER_A_GAME = auto()
    DICE_ON_PHONES = auto()
    DICE_OFF_PHONES = auto()
    PLAY_OFF_FOR_THE_FINAL = auto()
    FINAL_ON_PHONES = auto()
    FINAL_ON_PADS = auto()
    COUNT_NIGHT = auto()
    GIVE_UP_NIGHT = auto()


@dataclass(frozen=True)
class OpenNight(Command):
    rolls: int = 8
    scoring: events.Scoring = events.Scoring.POINTS

    def button_key(self, room: Room) -> Choice:
        return Choice.OPEN if room.between_games else Choice.OPEN_OVER_A_GAME

    def check(self, room: Room, by: Sender) -> None:
        if room.tonight:
            raise Refused(Why.NIGHT_OPEN)
        _require_rolls(self.rolls)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        rules = HouseRules(joker_spent=room.options.joker_spent)
        room = replace(room.abandon_game(), screen_is_kept=False, arrivals=Arrivals())
        room = room.with_occasion(Night(self.rolls, rules))
        room = room.log(events.Opened(self.rolls, rules, room.house_words.version, self.scoring))
        return rehearsal.let_the_teams_in(room) if room.is_rehearsal else room


@dataclass(frozen=True)
class CallPractice(Command):
    """The night goes back to where it was once the practice roll has been revealed."""

    def check(self, room: Room, by: Sender) -> None:
        night = room.night
        if night.rolls_scored or night.heat_over or not room.format.counts:
            raise Refused(Why.NOT_NOW)
        require_two_teams(room)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return room.log(events.PracticeCalled())


@dataclass(frozen=True)
class CallHeat(Command):
    """Another heat for the same teams, each with a fresh slice and joker. The scores add up."""

    rolls: int | None = None  # By default it has as many as the last.

    def check(self, room: Room, by: Sender) -> None:
        if len(room.night.heats) >= MAX_HEATS:
            raise Refused(Why.TOO_MANY_HEATS, most=MAX_HEATS)
        if self.rolls is not None:
            _require_rolls(self.rolls)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        called = events.HeatCalled(self.rolls or room.night.rolls)
        return replace(room, has_unplayed_roll=False).log(called)


@dataclass(frozen=True)
class ShowDice(Command):
    """Puts the dice on the teams' phones, for tables that cannot see the big screen."""

    on_phones: bool

    def button_key(self, room: Room) -> Choice | None:
        if self.on_phones == room.night.dice_on_phones or room.stage == Stage.PODIUM:
            return None
        return Choice.DICE_ON_PHONES if self.on_phones else Choice.DICE_OFF_PHONES

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return room.log(events.DiceShown(self.on_phones)) if self.button_key(room) else room


@dataclass(frozen=True)
class Enter(Command):
    """Enters one team by name. The host's socket finds its id, and sends an `EnterList`."""

    name: str
    on_paper: bool = False

    def check(self, room: Room, by: Sender) -> None:
        _require_heat(room)


@dataclass(frozen=True)
class EnterList(Command):
    """The host's own list. A name that is already in is not entered twice."""

    teams: tuple[tuple[str, str], ...]  # Each is an id and a name.
    rows: tuple[str, ...] = ()  # An upload gives the name on each row of its file, entered or not.
    on_paper: bool = False

    def check(self, room: Room, by: Sender) -> None:
        _require_heat(room)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        entered = teams.enter(room.night, self.teams, self.rows, on_paper=self.on_paper)
        after = room.log(*entered)
        # A phone whose own team has just been entered has no need to be another.
        phones = after.arrivals.asking.keys() & after.night.teams.keys()
        return _identify(replace(after, arrivals=after.arrivals.withdraw(phones)), room.night, {})


@dataclass(frozen=True)
class BringBack(Command):
    """Enters teams under the ids that they had, so that their cards and phones still work."""

    teams: tuple[tuple[TeamId, str], ...]

    def check(self, room: Room, by: Sender) -> None:
        _require_heat(room)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return EnterList(self.teams).obey(room, by, now)


@dataclass(frozen=True)
class Approve(Command):
    teams: tuple[str, ...]
    same_as: dict[str, str | None] = field(default_factory=dict)
    """For any of them, the id of the league's team that it is, or None if it is a new team."""

    def button_key(self, room: Room) -> object:
        waiting = (
            t in room.arrivals.asking or not room.night.teams[t].approved for t in self.teams
        )
        return Approve if any(waiting) else None

    def check(self, room: Room, by: Sender) -> None:
        _require_heat(room)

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
        return _identify(approved, room.night, self.same_as)


@dataclass(frozen=True)
class Identify(Command):
    """Says which team of the league one of tonight's is, or with None that it is a new team."""

    team: str
    same_as: str | None

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return _identify(room, room.night, {self.team: self.same_as})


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


@dataclass(frozen=True)
class CallSuddenDeath(Command):
    place: int

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if not (level := ranking.ties(ranking.standings(room.night)).get(self.place)):
            raise Refused(Why.NOBODY_LEVEL)
        return room.log(events.SuddenDeath(tuple(level)))


@dataclass(frozen=True)
class CallFinal(Command):
    """An ordinary game at the box, between the top teams of the heat."""

    on_pads: bool = False

    def button_key(self, room: Room) -> Choice:
        return Choice.FINAL_ON_PADS if self.on_pads else Choice.FINAL_ON_PHONES

    def check(self, room: Room, by: Sender) -> None:
        self._seats(room)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return room.log(*Final.call(self._seats(room), room.options, room.house_words))

    def _seats(self, room: Room) -> tuple[Seat, ...]:
        rows = ranking.standings(room.night)
        top = rows[: len(COLOURS)]
        if len(rows) > len(top) and rows[len(top)].place == top[-1].place:
            raise Refused(Why.LEVEL_FOR_FINAL, place=top[-1].place)
        colours = [c for c in COLOURS if not (self.on_pads and c in room.unplugged)]
        if len(colours) < len(top):
            raise Refused(Why.TOO_FEW_PADS, needed=len(top), plugged=len(colours))
        return tuple(
            Seat(colour, guest=row.team, guest_name=row.name, phone=not self.on_pads)
            for colour, row in zip(colours, top, strict=False)
        )


@dataclass(frozen=True)
class EndEarly(Command):
    """Ends what is being played as it stands. A revealed roll counts, and any other is dropped."""

    leads_to: ClassVar[Stage]

    def check(self, room: Room, by: Sender) -> None:
        if room.format.stage_if_ended_early != self.leads_to:
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        room = flow.score(room) if room.stage == Stage.SAY else room
        return room.without_round().log(*room.format.end_early())


@dataclass(frozen=True)
class EndHeat(EndEarly):
    leads_to = Stage.STANDINGS


@dataclass(frozen=True)
class EndFinal(EndEarly):
    leads_to = Stage.OVER


@dataclass(frozen=True)
class CloseNight(Command):
    date: str | None  # None gives the night up, so that it does not count.

    def button_key(self, room: Room) -> Choice:
        return Choice.GIVE_UP_NIGHT if self.date is None else Choice.COUNT_NIGHT

    def check(self, room: Room, by: Sender) -> None:
        if self.date is not None and room.stage != Stage.PODIUM:
            raise Refused(Why.PODIUM_FIRST)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        day = None if self.date is None else read_day(self.date).isoformat()
        closed = room.abandon_game().log(events.Closed(day, room.memory.season))
        return replace(closed.with_occasion(Party()), screen_is_kept=True, arrivals=Arrivals())


def show_podium(room: Room) -> Room:
    """The places are stored as they are shown, so that no later release can rank them otherwise."""
    return room.log(events.Finished(tuple(ranking.standings(replace(room.night, standings=None)))))


def _identify(room: Room, before: Night, chosen: dict[str, str | None]) -> Room:
    """Stores the host's choices, and the preselected team of any other entry just approved."""
    known = room.memory.teams
    for entry, team in chosen.items():
        teams.find(room.night, entry)
        if team and not known.get(team):
            raise Refused(Why.NOT_IN_LEAGUE)
    room = room.log(events.Identified(chosen)) if chosen else room
    already_in = {team.id for team in before.approved}
    newcomers = {team.id: team.name for team in room.night.approved if team.id not in already_in}
    if preselected := known.preselect(room.night, newcomers):
        room = room.log(events.Identified({id_: team.id for id_, team in preselected.items()}))
    for entry in chosen:
        if spare := _spare_entry(room, entry):
            room = room.log(events.Removed((spare,)))
    return room


def _spare_entry(room: Room, entry: str) -> str | None:
    """If two entries turn out to be one team, one goes, unless both may have scored."""
    night, known = room.night, room.memory.teams
    team = known.get(night.identities[entry])
    twins = (id_ for id_, other in known.playing(night).items() if other is team and id_ != entry)
    if entry not in night.teams or not (twin := next(twins, None)):
        return None
    if not night.teams[entry].table:
        # An uploaded row stays, so that the column to paste still has the team's score on it.
        is_uploaded = any(row.team == entry for row in night.hosts_list.uploaded)
        return twin if is_uploaded and not night.teams[twin].table else entry
    return None


def require_two_teams(room: Room) -> None:
    if len(room.night.approved) < 2:
        raise Refused(Why.TOO_FEW_TEAMS)


def _require_rolls(rolls: int) -> None:
    if not 1 <= rolls <= MAX_ROLLS:
        raise Refused(Why.BAD_ROLLS, most=MAX_ROLLS)


def _require_heat(room: Room) -> None:
    if room.night.heat_over:
        raise Refused(Why.HEAT_OVER)
