"""Who has played before, as a room needs to know it: which player a seat is, and which team."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2b

from spuddle.night.night import Night
from spuddle.records.lookalikes import likeness
from spuddle.rounds.names import name_key
from spuddle.rounds.seats import Seat


@dataclass(frozen=True, eq=False)
class Known:
    """A player or a team."""

    id: str
    name: str  # It is empty for a phone that has never given one.
    phones: tuple[str, ...] = ()  # The newest comes first. A team's card counts as a phone.
    former_names: frozenset[str] = frozenset()  # These come from `name_key`.
    former_ids: frozenset[str] = frozenset()  # These were merged into it.


@dataclass(frozen=True, eq=False)
class Roster:
    """All the players, or all the teams, in the order in which they first played."""

    everyone: tuple[Known, ...] = ()
    forgotten: frozenset[str] = frozenset()
    salt: str = field(default="", repr=False)
    """New ids are made from it. It is never stored, so an id gives no name away."""

    def get(self, id_: str | None) -> Known | None:
        return self._by_id.get(id_) if id_ else None

    def named(self, name: str) -> Known | None:
        """The first who has this name, or else who once had it."""
        return self._by_name.get(name_key(name))

    def on_phone(self, guest: str) -> list[Known]:
        return self._by_phone.get(guest, [])

    def player_on(self, guest: str, name: str) -> Known | None:
        """Who a phone is under this name. It can only be someone to whom it has been let in."""
        own, key = self.on_phone(guest), name_key(name)
        named = (each for each in own if name_key(each.name) == key)
        renamed = (each for each in own if key in each.former_names)
        nameless = (each for each in own if not each.name)  # Its first name keeps its record.
        return next(named, None) or next(renamed, None) or next(nameless, None)

    def player_at(self, seat: Seat) -> Known | None:
        """Whoever holds a pad is at the table, so a pad can be anyone that it is named for."""
        if seat.guest:
            return self.player_on(seat.guest, seat.guest_name or "")
        namesakes = (self.get(seat.player), self.named(seat.name))
        return next((p for p in namesakes if p and name_key(p.name) == name_key(seat.name)), None)

    def name_on(self, guest: str, typed: str) -> str:
        """A phone that still gives a player's old name gets the new one."""
        player = self.player_on(guest, typed)
        return player.name if player and player.name else typed

    def identify(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """Gives each person's seat the id of a known player, or a new id."""
        identified: list[Seat] = []
        for seat in seats:
            known = self.player_at(seat)
            is_free = known and all(known.id != other.player for other in identified)
            id_ = known.id if known and is_free else self._new_id(seat)
            identified.append(seat if seat.bot else replace(seat, player=id_))
        return tuple(identified)

    def with_players(self, seats: Iterable[Seat]) -> "Roster":
        """Adds the newcomers among these seats, and the first name of a phone that had none."""
        everyone = {each.id: each for each in self.everyone}
        for seat in seats:
            known = self.get(seat.player)
            if seat.player and seat.player not in self.forgotten and not (known and known.name):
                phones = (seat.guest,) if seat.guest else ()
                everyone[seat.player] = Known(seat.player, seat.player_name, phones)
        return replace(self, everyone=tuple(everyone.values()))

    def relabel(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """The seats under their players' present names, or under none if they are forgotten."""
        named = [replace(s, guest_name=None) if s.player in self.forgotten else s for s in seats]
        for index, seat in enumerate(named):
            player = self.get(seat.player)
            if player and name_key(seat.player_name) in player.former_names:
                renamed = replace(seat, guest_name=player.name or None, player=player.id)
                if all(other.name != renamed.name for other in named):
                    named[index] = renamed
        return tuple(named)

    def playing(self, night: Night) -> dict[str, Known]:
        """The old teams that the host has let a night's entries be, by each entry's id."""
        return {id_: team for id_ in night.teams if (team := self.get(night.identities.get(id_)))}

    def preselect(self, night: Night, entries: Mapping[str, str]) -> dict[str, Known]:
        """The old team for each entry that has one. `entries` has their names by their ids."""
        taken, found = set(self.playing(night).values()), {}
        # An entry with a team's very name has the first claim to it.
        for id_, name in sorted(entries.items(), key=lambda entry: not self.named(entry[1])):
            if id_ not in night.identities and (team := self._team_for(id_, name, taken)):
                found[id_] = team
                taken.add(team)
        return found

    def _team_for(self, entry: str, name: str, taken: Collection[Known]) -> Known | None:
        """A phone alone is never enough, so it must give nearly its team's name."""
        mistyped = (team for team in self.on_phone(entry) if likeness(name, team.name))
        choices = (self.named(name), *mistyped)
        return next((team for team in choices if team and team not in taken), None)

    def _new_id(self, seat: Seat) -> str:
        seed = f"{self.salt} {seat.id} {name_key(seat.player_name)}"
        return blake2b(seed.encode(), digest_size=8).hexdigest()

    @cached_property
    def _by_id(self) -> dict[str, Known]:
        return {id_: each for each in self.everyone for id_ in (each.id, *each.former_ids)}

    @cached_property
    def _by_name(self) -> dict[str, Known]:
        first_last = self.everyone[::-1]
        former = {key: each for each in first_last for key in each.former_names}
        former.pop("", None)
        return former | {name_key(each.name): each for each in first_last}

    @cached_property
    def _by_phone(self) -> dict[str, list[Known]]:
        found: dict[str, list[Known]] = {}
        for each in self.everyone:
            for phone in each.phones:
                found.setdefault(phone, []).append(each)
        return found
