"""The big screen before a game at home: the last game's winner, and an example round."""

from dataclasses import dataclass, replace
from functools import cache

from spuddle.room.room import Room
from spuddle.rounds.countdown import KNOCKS
from spuddle.rounds.seats import COLOURS, Colour
from spuddle.rules import SPACES, Outcome
from spuddle.rules.dice import dice_for
from spuddle.views.players import Piece, Shown
from spuddle.views.table import TableView, table_view
from spuddle.views.wording.labels import OUTCOMES, ExampleLine, LobbyLine

_FACES = tuple("TCORUADNSEIL")
_OWN_WORD, _SHARED_WORD = "crane", "star"


@dataclass(frozen=True)
class ExamplePlayer:
    name: str
    colour: Colour
    slices: tuple[Colour, ...]
    pieces: tuple[Piece, ...]
    shown: Shown | None


@dataclass(frozen=True)
class ExampleStep:
    seconds: float
    line: str
    players: tuple[ExamplePlayer, ...]
    picked: tuple[int | None, ...] = ()  # These dice spell a word, in this order.
    beat: int = 0
    length: int = 0  # The players who showed this number have the floor.


@dataclass(frozen=True)
class LobbyView:
    faces: tuple[str, ...]
    example: tuple[ExampleStep, ...]


def lobby_view(room: Room) -> LobbyView:
    return LobbyView(_FACES, _example(has_pads(room)))


def last_game_view(room: Room) -> TableView | None:
    """How the last game ended, until the next one's dice are rolled."""
    last = None if room.round else room.game_before
    return table_view(replace(room, format=last, paused=None)) if last else None


def lobby_line(room: Room, table: TableView) -> str:
    if has_pads(room) or room.paused:
        return table.line
    return LobbyLine.START if room.seats else LobbyLine.JOIN


def has_pads(room: Room) -> bool:
    """Whether a pad is plugged in, and the table has not all chosen phones."""
    all_on_phones = room.seats and not any(seat.at_pad for seat in room.seats)
    return len(room.unplugged) < len(COLOURS) and not all_on_phones


@cache
def _example(pads: bool) -> tuple[ExampleStep, ...]:
    """Twenty seconds, in which one player scores and the other two clash."""
    picked, own, shared = tuple(dice_for(_OWN_WORD, _FACES)), len(_OWN_WORD), len(_SHARED_WORD)
    declare = (ExampleLine.PRESS if pads else ExampleLine.TYPE).format(_OWN_WORD.upper(), own)
    scores, clash = _told(_OWN_WORD, Outcome.SCORED), _told(_SHARED_WORD, Outcome.CLASH)
    knocks = (
        ExampleStep(0.5, ExampleLine.KNOCK, _players(), picked, beat + 1) for beat in range(KNOCKS)
    )
    others = tuple(Piece(space, joker=False) for space in SPACES if space != own)
    return (
        ExampleStep(3, ExampleLine.ROLL, _players()),
        ExampleStep(3.5, declare, _players(), picked),
        *knocks,
        ExampleStep(2, ExampleLine.SHOW, _players(_face_down(own), _face_down(shared))),
        ExampleStep(3, ExampleLine.ALONE, _players(scores, _face_down(shared)), length=own),
        ExampleStep(3.5, ExampleLine.CLASH, _players(scores, clash), length=shared),
        ExampleStep(3.5, ExampleLine.WIN, _players(scores, clash, others)),
    )


def _players(
    first: Shown | None = None, rest: Shown | None = None, pieces: tuple[Piece, ...] = ()
) -> tuple[ExamplePlayer, ...]:
    plays = {Colour.RED: (pieces, first), Colour.YELLOW: ((), rest), Colour.WHITE: ((), rest)}
    return tuple(ExamplePlayer(c.title(), c, (c,), *play) for c, play in plays.items())


def _face_down(length: int) -> Shown:
    return Shown(length, 0, None, None, None, "", "")


def _told(word: str, outcome: Outcome) -> Shown:
    piece = Piece(len(word), joker=False) if outcome == Outcome.SCORED else None
    return Shown(len(word), 0, word, outcome, piece, word, OUTCOMES[outcome])
