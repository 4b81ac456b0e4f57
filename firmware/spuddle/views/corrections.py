"""The buttons that correct the records, and the list of what has been corrected."""

from collections.abc import Iterable
from dataclasses import dataclass

from spuddle.records import commands, corrections
from spuddle.records.corrections import Correction, Made, Subject
from spuddle.records.records import Records
from spuddle.rounds.refusals import Refused
from spuddle.views.actions import Action
from spuddle.views.wording import corrections as wording
from spuddle.views.wording.actions import Label
from spuddle.views.wording.season import SEASON, day

_TYPES = {
    kind: name
    for kinds in (commands.FOR_PLAYERS, commands.FOR_THE_LEAGUE)
    for name, kind in kinds.items()
}


@dataclass(frozen=True)
class AreTheyOne:
    """Asks whether two are one. Its actions are the answers."""

    question: str
    detail: str
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Change:
    id: str
    line: str
    actions: tuple[Action, ...]


def button(
    records: Records, command: commands.Command, name: str = "", label: Label | None = None
) -> Action:
    """Its page fills in any field that is empty. `name` fills the gaps in its label."""
    texts = (text.format(name=name) for text in label or wording.LABELS[type(command)])
    fields = {**vars(command), "revision": records.revision}
    return Action(_TYPES[type(command)], None, fields, *texts)


def offer(records: Records, command: commands.Command, name: str = "") -> list[Action]:
    """The command as an action, or nothing if it would be refused."""
    try:
        command.decide(records)
    except Refused:
        return []
    return [button(records, command, name)]


def changes(records: Records, standing: Iterable[Made]) -> tuple[Change, ...]:
    """The latest comes first. Nothing is said of a player who has been erased."""
    found = []
    for made in standing:
        correction = made.correction
        if records.history.erased.isdisjoint(corrections.players_in(correction)):
            line = _change_line(records, made)
            actions = [button(records, commands.Undo(made.id), line)]
            if isinstance(correction, corrections.Hidden):
                erase = commands.Forget(correction.players[0])
                actions.append(button(records, erase, correction.name, wording.ERASE_THE_HIDDEN))
            found.append(Change(made.id, line, tuple(actions)))
    return tuple(reversed(found))


def _change_line(records: Records, made: Made) -> str:
    correction, league = made.correction, records.league
    details = dict(vars(correction))
    if night := league.nights.get(details.get("night", "")):
        names = (entry.name for entry in night.podium if entry.id == details.get("entry"))
        details |= {"day": day(night.date), "name": next(names, "")}
    match correction:
        case corrections.Redated(_, was, date):
            details |= {"was": day(was), "day": day(date)}
        case corrections.Reassigned(_, _, id_):
            details["team"] = team.name if (team := league.find(id_)) else details.get("name")
        case corrections.SeasonStarted(""):
            number = next((season.number for season in league.seasons if season.id == made.id), "")
            details["name"] = SEASON.format(number)
    return _template(correction).format_map({"day": day(None), "name": ""} | details)


def _template(correction: Correction) -> str:
    if isinstance(correction, corrections.Merged) and correction.by_import:
        return wording.JOINED
    if isinstance(correction, corrections.Redated) and not correction.was:
        return wording.COUNTED
    is_a_player = getattr(correction, "subject", None) == Subject.PLAYER
    return (wording.PLAYERS_CHANGES if is_a_player else wording.CHANGES)[type(correction)]
