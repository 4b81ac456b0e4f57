"""Reads the messages that pages send on their sockets. docs/web.md lists them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import to_json

from spuddle.room.command import Command, Role
from spuddle.room.dice import Fraction
from spuddle.room.transitions import TRANSITIONS
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import Colour


class Envelope(BaseModel):
    """What a message has besides its own fields."""

    model_config = ConfigDict(extra="allow", strict=True, str_max_length=600, defer_build=True)

    type: str
    step: int | None = None


class Message:
    """One that the server deals with itself. Any other is a command for the room."""

    __pydantic_config__ = Command.__pydantic_config__


@dataclass(frozen=True)
class Hello(Message):
    token: str
    insist: bool = False


@dataclass(frozen=True)
class Rejoin(Message):
    code: str


@dataclass(frozen=True)
class PutAside(Message):
    """A phone goes back to the table, and its daily game waits for it."""


@dataclass(frozen=True)
class Key(Message):
    pad: Colour
    key: Literal["2", "3", "4", "5", "6", "7", "JOKER", "NO"]
    down: bool


@dataclass(frozen=True)
class Button(Message):
    down: bool


@dataclass(frozen=True)
class Throw(Message):
    mishap: Literal["stacked", "cocked", "missing"] | None = None


@dataclass(frozen=True)
class Nudge(Message):
    pass


@dataclass(frozen=True)
class Lay(Message):
    word: str


@dataclass(frozen=True)
class Drag(Message):
    x: Fraction
    y: Fraction
    to_x: Fraction
    to_y: Fraction


@dataclass(frozen=True)
class Plug(Message):
    part: Colour | Literal["camera", "speaker"]
    plugged: bool


Kinds = Mapping[str, type[Message | Command]]


def _commands(role: Role) -> Kinds:
    return {
        row.message: kind
        for kind, row in TRANSITIONS.items()
        if row.message and role in row.senders
    }


FROM_PHONE: Kinds = {
    **_commands(Role.PHONE),
    "hello": Hello,
    "rejoin": Rejoin,
    "put-aside": PutAside,
}
FROM_HOST: Kinds = _commands(Role.HOST)
FROM_BOX: Kinds = {
    **_commands(Role.BOX),
    **{"key": Key, "go": Button, "throw": Throw, "nudge": Nudge, "plug": Plug},
    **{"lay": Lay, "drag": Drag},
}
FROM_SCREEN: Kinds = {}
_adapter = cache(TypeAdapter)  # Each is built when first needed, so the console starts sooner.


def read(text: str, kinds: Kinds) -> tuple[Message | Command, Envelope]:
    try:
        envelope = Envelope.model_validate_json(text)
        if envelope.type not in kinds:
            raise Refused(Why.BAD_MESSAGE, where="type", fault=ascii(envelope.type[:40]))
        kind: type = kinds[envelope.type]
        return _adapter(kind).validate_json(to_json(envelope.model_extra)), envelope
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(str(part)[:40] for part in fault["loc"]) or "message"
        raise Refused(Why.BAD_MESSAGE, where=where, fault=fault["msg"][:200]) from None
