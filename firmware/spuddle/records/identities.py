"""Which ids are one player, team or season after the corrections, and what each is called."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from spuddle.records.corrections import Correction, KeptApart, Merged, Renamed, Subject
from spuddle.records.roster import Known
from spuddle.rounds.names import name_key


class Identities:
    def __init__(
        self, subject: Subject, corrections: Iterable[Correction], forgotten: Collection[str] = ()
    ) -> None:
        """The corrections come oldest first. A forgotten id is merged with no other."""
        self.names: dict[str, str] = {}
        """The name that a correction gave, by the id that `find` gives."""
        self.names_when_merged: dict[str, str] = {}
        self._merged_into: dict[str, str] = {}
        self._former_ids: defaultdict[str, set[str]] = defaultdict(set)
        self._former_names: defaultdict[str, set[str]] = defaultdict(set)
        apart = []
        for each in corrections:
            match each:
                case Renamed(about, id_, was, name) if about == subject:
                    self.names[self.find(id_)] = name
                    self._former_names[self.find(id_)].add(name_key(was))
                case Merged(about, id_, other, was, name) if about == subject:
                    if id_ not in forgotten and other not in forgotten:
                        self._merge(self.find(id_), self.find(other), was)
                        self.names_when_merged[self.find(other)] = name
                case KeptApart(about, id_, other) if about == subject:
                    apart.append((id_, other))
        self._apart = {frozenset(map(self.find, pair)) for pair in apart}

    def find(self, id_: str) -> str:
        """The id that stands for this one and all that are merged with it."""
        return self._merged_into.get(id_, id_)

    def are_kept_apart(self, id_: str, other: str) -> bool:
        return frozenset((id_, other)) in self._apart

    def known(self, id_: str, name: str, phones: Iterable[str]) -> Known:
        former_names, former_ids = self._former_names.get(id_, ()), self._former_ids.get(id_, ())
        return Known(id_, name, tuple(phones), frozenset(former_names), frozenset(former_ids))

    def _merge(self, gone: str, kept: str, was: str) -> None:
        if gone != kept:
            moved = {gone, *self._former_ids.pop(gone, ())}
            self._merged_into.update(dict.fromkeys(moved, kept))
            self._former_ids[kept] |= moved
            self._former_names[kept] |= {name_key(was), *self._former_names.pop(gone, ())}
