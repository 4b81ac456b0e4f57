"""The settings that a reader may change now, each with its choices."""

from dataclasses import dataclass
from typing import get_args

from spuddle import formats
from spuddle.room import dials
from spuddle.room.command import Sender
from spuddle.room.room import Room
from spuddle.rounds.options import Options
from spuddle.views.actions import refusal
from spuddle.views.wording import labels


@dataclass(frozen=True)
class Choice:
    value: dials.Value
    text: str


@dataclass(frozen=True)
class Picker:
    """A setting. To change it, a page sends `dial` with this `name` and a choice's value."""

    name: str
    label: str
    value: dials.Value
    choices: tuple[Choice, ...]


def pickers(room: Room, reader: Sender) -> tuple[Picker, ...]:
    found = []
    for dial in get_args(dials.Dial):
        steps, value = dials.steps(dial), getattr(room.options, dial)
        if not refusal(room, dials.SetDial(dial, steps[0]), reader):
            # The settings page allows values between the steps.
            values = steps if value in steps else (value, *steps)
            choices = tuple(Choice(each, dial_text(each)) for each in values)
            found.append(Picker(dial, dial_label(dial), value, choices))
    return tuple(found)


def dial_label(dial: str) -> str:
    return Options.model_fields[dial].title or dial


def dial_text(value: dials.Value) -> str:
    if isinstance(value, bool):
        return labels.ON_OFF[value]
    return formats.choices().get(str(value), str(value).capitalize())
