"""What every command has in common: who sent it, when, and for which step."""

from dataclasses import dataclass
from enum import Flag, auto

from pydantic import ConfigDict

from spuddle.room.room import Room


class Role(Flag):
    BOX = auto()  # Its pads, cables and Go button send these, and so does the simulator's page.
    PHONE = auto()
    HOST = auto()
    CONSOLE = auto()  # Its clock, camera, sockets and settings send these.


@dataclass(frozen=True)
class Sender:
    role: Role
    guest: str = ""


BOX, HOST, CONSOLE = Sender(Role.BOX), Sender(Role.HOST), Sender(Role.CONSOLE)


@dataclass(frozen=True)
class Command:
    """Its fields are those of the socket message that gives it."""

    __pydantic_config__ = ConfigDict(extra="forbid", strict=True, str_max_length=600)

    def check(self, room: Room, by: Sender) -> None:
        """Raises `Refused` for what the table of transitions cannot tell. Views ask it too."""

    def button_key(self, room: Room, by: Sender) -> object:
        """What the label of this sender's button is looked up by, or None if it would do nothing.

        A command whose label depends on its fields, such as a switch, gives itself.
        """
        return type(self)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return room


@dataclass(frozen=True)
class Order:
    command: Command
    sender: Sender
    at: float
    step: int | None = None  # A key has none, nor need a program give one. That means "now".
