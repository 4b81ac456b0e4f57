"""Teams that have played before: which of tonight's entries each is, and whose an old card is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from spuddle.night import events, teams
from spuddle.night.night import Night
from spuddle.records import commands
from spuddle.records.roster import Known
from spuddle.room.command import Command, Sender
from spuddle.room.room import Room
from spuddle.rounds.refusals import Refused, Why


@dataclass(frozen=True)
class Identify(Command):
    """Says which team of the league one of tonight's is, or with None that it is a new team."""

    team: str
    same_as: str | None

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return identify(room, room.night, {self.team: self.same_as})


def about_tonight(room: Room, command: commands.Command) -> Identify | None:
    """What a correction means if its team is in the open night, and so not yet in the league."""
    tonight = room.tonight.teams if room.tonight else {}
    match command:
        case commands.MergeTeams(team, other) if team in tonight:
            return Identify(team, other)
        case commands.KeepTeamsApart(team) if team in tonight:
            return Identify(team, None)
    return None


def team_of(room: Room, guest: str) -> Known | None:
    """The league's team that a phone or a card is tonight, or else that it last was."""
    known, night = room.memory.teams, room.tonight
    if night and (guest in night.identities or guest in night.teams):
        return known.get(night.identities.get(guest))
    return next(iter(known.on_phone(guest)), None)


def id_tonight(room: Room, guest: str) -> str:
    """The team of a phone that comes back may be in under another of its ids."""
    if not room.tonight or guest in room.tonight.teams:
        return guest
    return _entry(room, team_of(room, guest)) or guest


def entries(
    room: Room, names: Iterable[str], new_id: Callable[[], str]
) -> tuple[tuple[str, str], ...]:
    """Gives an id for each of the host's names. A team that has played before has its own."""
    return tuple((_id_for(room, room.memory.teams.named(name)) or new_id(), name) for name in names)


def entries_of(
    room: Room, ids: Iterable[str], new_id: Callable[[], str]
) -> tuple[tuple[str, str], ...]:
    """Gives an id and a name for each of these teams of the league."""
    known = [team for id_ in ids if (team := room.memory.teams.get(id_))]
    if not known:
        raise Refused(Why.NOT_IN_LEAGUE)
    return tuple((_id_for(room, team) or new_id(), team.name) for team in known)


def cards(room: Room) -> list[str]:
    """The id on every card that still works."""
    old = (phone for team in room.memory.teams.everyone for phone in team.phones)
    return [*(room.tonight.cards if room.tonight else ()), *old]


def entry_of_card(room: Room, card: str) -> tuple[str, str]:
    """The id and the name under which a card's team is in tonight, or may ask to be."""
    team = team_of(room, card)
    listed = room.tonight.cards.get(_entry(room, team) or card) if room.tonight else None
    if listed:
        return listed.id, listed.name
    return card, team.name if team else ""


def identify(room: Room, before: Night, chosen: dict[str, str | None]) -> Room:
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


def _entry(room: Room, team: Known | None) -> str | None:
    """Anyone can type a team's name, so only the host's approval makes an entry that team's."""
    playing = room.memory.teams.playing(room.tonight) if team and room.tonight else {}
    return next((id_ for id_, each in playing.items() if each is team), None)


def _id_for(room: Room, team: Known | None) -> str | None:
    """Its id tonight, or else that of its waiting phone, or else its latest."""
    free = [id_ for id_ in (team.phones if team else ()) if id_ not in room.guests]
    return _entry(room, team) or min(free, key=lambda id_: id_ not in room.online, default=None)
