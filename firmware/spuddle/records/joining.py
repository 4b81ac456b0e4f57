"""Joins the players, teams and seasons of two boxes that have the same name."""

from collections.abc import Iterator
from hashlib import blake2b

from spuddle.records.corrections import Merged, Subject
from spuddle.records.records import Records
from spuddle.records.roster import Known, Roster
from spuddle.rounds.names import name_key

Rosters = dict[Subject, Roster]


def rosters(records: Records) -> Rosters:
    return {subject: _roster(records, subject) for subject in Subject}


def joins(ours: Rosters, theirs: Rosters, both: Records) -> Iterator[tuple[str, Merged]]:
    """Gives each join with its id. Neither depends on which of the two boxes does the importing.

    Two that one box already had under the same name were kept apart there, and stay so. A join that
    was undone is not made again, because its id is taken.
    """
    taken = {made.id for made in both.corrections}
    for subject in Subject:
        roster = _roster(both, subject)
        here, there = (_named_alike(box[subject], roster) for box in (ours, theirs))
        for name in sorted(here.keys() & there.keys()):
            only_here = [each for each in here[name] if each not in there[name]]
            only_there = [each for each in there[name] if each not in here[name]]
            for pair in zip(only_here, only_there, strict=False):
                older, newer = sorted(pair, key=roster.everyone.index)
                id_ = blake2b(f"{older.id} {newer.id}".encode(), digest_size=8).hexdigest()
                are_two = subject == Subject.PLAYER and both.history.sat_together(older, newer)
                if not (are_two or id_ in taken):
                    yield id_, Merged(subject, newer.id, older.id, newer.name, older.name, True)


def _roster(records: Records, subject: Subject) -> Roster:
    if subject == Subject.SEASON:
        # The latest comes first, since a name such as "Spring" is used again each year.
        seasons = reversed(records.league.seasons)
        return Roster(tuple(Known(season.id, season.name) for season in seasons if season.id))
    return records.history.roster if subject == Subject.PLAYER else records.league.roster


def _named_alike(box: Roster, both: Roster) -> dict[str, list[Known]]:
    """Those of one box's members who have the same name in both, by that name."""
    found: dict[str, list[Known]] = {}
    for own in box.everyone:
        known = both.get(own.id)
        if known and known.name and name_key(known.name) == name_key(own.name):
            found.setdefault(name_key(known.name), []).append(known)
    return {name: list(dict.fromkeys(members)) for name, members in found.items()}
