"""Works out which team each entry was, by the guesses that release 2 made from phones and names."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from spuddle.night.events import Identified
from spuddle.records import corrections
from spuddle.records.corrections import Correction, Subject
from spuddle.records.past import PastNight
from spuddle.rounds.names import name_key


@dataclass(eq=False)
class _Team:
    id: str
    name: str
    named_on: str = ""  # This is the date of the night that gave it its name.


class OldLeague:
    """Let it `learn_of` every night, and then give it the nights and the mends in their order."""

    def __init__(self) -> None:
        self._nights: dict[str, PastNight] = {}  # They are by release 2's keys.
        self._entries: dict[int, dict[str, str]] = {}  # Each night has its names by their phones.
        self._by_name_alone: set[int] = set()
        self._by_phone: dict[str, _Team] = {}
        self._by_name: dict[str, _Team] = {}
        self._by_handle: dict[str, _Team] = {}
        self._by_id: dict[str, _Team] = {}
        self._first_ids: dict[str, str] = {}  # With these, an old merge can still be undone.
        self._merged_tonight: set[_Team] = set()
        self._merged_phones: dict[str, str | None] = {}

    def learn_of(
        self, night: PastNight, key: str, names: dict[str, str], version: int
    ) -> PastNight:
        while any(night.id == other.id for other in self._nights.values()):
            night = night._replace(id=f"{night.id}+")
        while key in self._nights:
            key += "+"
        self._nights[key] = night
        self._entries[night.number] = names
        if version == 1 and night.date:  # In release 1, a phone did not keep its team.
            self._by_name_alone.add(night.number)
        return night

    def add(self, night: PastNight) -> Identified:
        names, by_name_alone = self._entries[night.number], night.number in self._by_name_alone
        known = self._namesakes(names) if by_name_alone else self._recognise(names)
        ids = self._merged_phones | {phone: self._id(phone, team) for phone, team in known.items()}
        renamed = {}
        for phone, name in names.items() if night.date else ():
            team = known.get(phone) or self._enrol(phone, name, night)
            if self._takes_name(team, name, night.date or ""):
                renamed[team.id] = name
            if by_name_alone or phone not in known or self._by_phone.get(phone, team) is team:
                self._by_phone[phone] = team
            if phone not in known:
                ids.pop(phone, None)
        if night.closed:
            self._merged_tonight, self._merged_phones = set(), {}
        return Identified(ids, renamed)

    def correct(self, id_: str, kind: str, fields: dict[str, Any]) -> Correction | None:
        match kind, fields:
            case "renamed", {"team": handle, "name": name} if team := self._find(handle):
                was, team.name, self._by_name[name_key(name)] = team.name, name, team
                return corrections.Renamed(Subject.TEAM, team.id, was, name)
            case "merged", {"team": handle, "into": into} if kept := self._find(into):
                if fields.get("tonight"):
                    self._merged_tonight.add(kept)
                gone = self._merge(id_, handle, kept)
                return corrections.Merged(Subject.TEAM, gone, kept.id, fields["name"], kept.name)
            case "keptapart" | "parted", {"name": name, "other": other}:
                handle = fields.get("phone") or fields["team"]
                if kind == "parted" and self._by_phone.get(handle) is self._find(other):
                    self._by_phone.pop(handle, None)
                return corrections.KeptApart(Subject.TEAM, handle, other, name, "")
            case "redated", {"night": key, "date": date}:
                night = self._nights[key]
                self._nights[key] = night._replace(date=date)
                return corrections.Redated(night.id, night.date, date, keeps_season=True)
            case "dropped", {"night": key}:
                return corrections.NightDropped(self._nights[key].id)
            case "started", {"name": name, "earlier": keys}:
                nights = [(key in keys, n.id) for key, n in self._nights.items() if n.date]
                earlier = tuple(id_ for is_earlier, id_ in nights if is_earlier)
                later = tuple(id_ for is_earlier, id_ in nights if not is_earlier)
                return corrections.SeasonStarted(name, earlier, later)
        return None

    def finish(self, correction: Correction) -> Correction:
        """A newcomer that was kept apart had no id until its night had been added."""
        if not isinstance(correction, corrections.KeptApart):
            return correction
        team, other = (self._find(h) or _Team(h, "?") for h in (correction.id, correction.other))
        return replace(correction, id=team.id, other=other.id, name=other.name)

    def _find(self, handle: str) -> _Team | None:
        return self._by_handle.get(handle) or self._by_phone.get(handle)

    def _id(self, phone: str, team: _Team) -> str:
        first = self._first_ids.get(phone, "")
        return first if self._by_id.get(first) is team else team.id

    def _namesakes(self, names: Mapping[str, str]) -> dict[str, _Team]:
        keys = {phone: name_key(name) for phone, name in names.items()}
        return {phone: self._by_name[key] for phone, key in keys.items() if key in self._by_name}

    def _recognise(self, names: Mapping[str, str]) -> dict[str, _Team]:
        """A phone was its team under any name, unless it took an absent team's name."""
        present = {self._by_phone.get(phone) for phone in names}
        claims = []
        for phone, name in names.items():
            own, named = self._by_phone.get(phone), self._by_name.get(name_key(name))
            choices = (own, named) if named in present else (named, own)
            claims.append(((own is None, own is not named), phone, choices))
        found: dict[str, _Team] = {}
        taken: set[_Team | None] = {None}
        for _, phone, choices in sorted(claims, key=lambda claim: claim[0]):
            if team := next((each for each in choices if each not in taken), None):
                found[phone] = team
                taken.update({team} - self._merged_tonight)
        return found

    def _enrol(self, phone: str, name: str, night: PastNight) -> _Team:
        key = next(key for key, each in self._nights.items() if each.id == night.id)
        team = _Team(night.team_of(phone), name)
        self._by_handle[f"{phone}@{key}" if self._find(phone) else phone] = team
        self._by_id[team.id], self._first_ids[phone] = team, team.id
        return team

    def _takes_name(self, team: _Team, name: str, date: str) -> bool:
        """A team took its latest name, unless that was one from which it had been renamed."""
        was, old, new = team.name, name_key(team.name), name_key(name)
        if date >= team.named_on and not (new != old and self._by_name.get(new) is team):
            if self._by_name.get(old) is team:
                del self._by_name[old]
            team.name, team.named_on, self._by_name[new] = name, date, team
        return team.name != was

    def _merge(self, id_: str, handle: str, kept: _Team) -> str:
        """Gives the id that is merged in. A newcomer to the open night takes the mend's own."""
        if not (gone := self._find(handle)):
            self._by_phone[handle] = self._by_id[id_] = kept
            self._first_ids[handle] = self._merged_phones[handle] = id_
            return id_
        for index in (self._by_phone, self._by_name, self._by_handle, self._by_id):
            index.update({key: kept for key, team in index.items() if team is gone})
        return gone.id
