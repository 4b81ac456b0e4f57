"""What a view's reader may do. The room's own checks decide, so no page offers a refusal."""

from dataclasses import MISSING, dataclass, fields
from functools import cache

from spuddle.room import seating, transitions
from spuddle.room.aids import ChangeSeat
from spuddle.room.command import Command, Role, Sender
from spuddle.room.proving import Challenge
from spuddle.room.room import Room
from spuddle.rounds.refusals import Refused
from spuddle.rounds.stages import Stage
from spuddle.views.wording.actions import LABELS, Label


@dataclass(frozen=True)
class Action:
    """A button. Its page sends `type`, `step` and `fields`, with whatever its user has typed."""

    type: str
    step: int | None
    fields: dict[str, object]
    label: str
    question: str  # If there is one, it is asked before the action is taken.
    detail: str
    yes: str


def refusal(room: Room, command: Command, reader: Sender) -> Refused | None:
    try:
        transitions.check(room, command, reader)
    except Refused as refused:
        return refused
    return None


def offer(
    room: Room, command: Command, reader: Sender, name: str = "", label: Label | None = None
) -> list[Action]:
    """The command as an action, or nothing. `name` fills the gap in its label, or in `label`."""
    transition = transitions.TRANSITIONS[type(command)]
    # The stage is asked first only for speed, since it rules out most commands.
    if room.stage not in transition.stages or refusal(room, command, reader):
        return []
    if not (own_label := LABELS.get(command.button_key(room, reader))):
        return []
    texts = (text.format(name=name) for text in label or own_label)
    step = transitions.first_step(room, command)
    return [Action(transition.message, step, vars(command), *texts)]


def buttons(room: Room, reader: Sender) -> list[Action]:
    """Each command that needs nothing typed or chosen, and what may be done about each seat."""
    occasion: type = type(room.occasion)
    commands = _commands_without_input(reader.role, room.stage, occasion)
    actions = [action for command in commands for action in offer(room, command, reader)]
    for seat in () if room.tonight else room.people:
        phone = (seating.Free(seat.id), seating.Claim(seat.id))
        for command in (*phone, ChangeSeat.of(room, seat), Challenge(seat.id)):
            actions += offer(room, command, reader, seat.name)
    return actions


@cache
def _commands_without_input(role: Role, stage: Stage, occasion: type) -> list[Command]:
    return [
        kind()
        for kind, row in transitions.TRANSITIONS.items()
        if role in row.senders and stage in row.stages and row.needs in (None, occasion)
        if row.message and all(field.default is not MISSING for field in fields(kind))
    ]
