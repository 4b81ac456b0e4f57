"""Help for one seat at home: a name, a child's aids, more time, hints and leading the knock."""

from dataclasses import dataclass, replace

from spuddle.room import flow
from spuddle.room.command import Command, Role, Sender
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds import hints
from spuddle.rounds.events import Hinted
from spuddle.rounds.options import MAX_JOKERS
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import Seat
from spuddle.words import clue

HINTS = 2  # The first gives a letter, and the second a meaning.


@dataclass(frozen=True)
class ChangeSeat(Command):
    """Sets a seat's name and aids. A pad cannot type, so any phone may do this for one."""

    seat: str
    name: str  # If it is empty, the seat goes by its colour.
    child: bool
    jokers: int  # It counts only for a child's seat.
    unhurried: bool

    @classmethod
    def of(cls, room: Room, seat: Seat) -> "ChangeSeat":
        jokers = seat.jokers or room.options.child_jokers
        return cls(seat.id, seat.guest_name or "", seat.child, jokers, seat.unhurried)

    def check(self, room: Room, by: Sender) -> None:
        if not (seat := room.seat(self.seat)):
            raise Refused(Why.NO_SUCH_SEAT)
        if by.role == Role.PHONE and seat.phone and seat.id != by.guest:
            raise Refused(Why.SEAT_IN_USE)
        if not 1 <= self.jokers <= MAX_JOKERS:
            raise Refused(Why.BAD_JOKERS, most=MAX_JOKERS)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        name = room.party.free_name(self.name, self.seat) if self.name.strip() else None
        people = (
            replace(
                seat,
                guest_name=name,
                child=self.child,
                jokers=self.jokers,
                unhurried=self.unhurried,
            )
            if seat.id == self.seat
            else seat
            for seat in room.seats
        )
        return room.with_people(*people)


@dataclass(frozen=True)
class Hint(Command):
    """Asks for a hint on one phone. `number` keeps a double tap from taking both hints."""

    number: int

    def button_key(self, room: Room, by: Sender) -> object:
        # A phone that takes over a seat cannot see its hints, and so may ask for a third.
        return Hint(min(self.number, HINTS))

    def check(self, room: Room, by: Sender) -> None:
        round_, seat = room.in_play, room.seat(by.guest)
        if not (seat and seat.phone) or seat.id in round_.plays:
            raise Refused(Why.NOT_NOW)
        if self.number != round_.hints.get(seat.id, 0) + 1 or not _has_more(room, seat):
            raise Refused(Why.NO_MORE_HINTS)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        seat = room.seat(by.guest)
        assert seat
        # A grown-up needs help with the long words, and a child would not know them.
        lengths = sorted(room.in_play.boards[seat.id].open_spaces, reverse=not seat.child)
        return _hint(room, seat, lengths).announce(News.HINT, now, [seat])


@dataclass(frozen=True)
class Knock(Command):
    """A child taps one of the knocks on a phone."""

    def check(self, room: Room, by: Sender) -> None:
        leads = flow.countdown(room).led and room.seat(by.guest) in flow.leaders(room)
        if room.paused or not leads:
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return flow.with_countdown(room, flow.countdown(room).tap(now))


def hint_aloud(room: Room, seat: Seat, length: int, now: float) -> Room:
    """A pad's player holds down the length that they want a hint for."""
    if not (room.format.helps_players and seat.at_pad):
        return room
    if not room.in_play.roll.faces:
        return room.announce(News.DICE_UNSEEN, now)
    room = _hint(room, seat, [length])
    word, taken = room.in_play.hint_words[seat.id], min(room.in_play.hints[seat.id], HINTS)
    if not word:
        return room.announce(News.NO_HINT, now, [seat])
    room = room.announce(News.STARTS_WITH, now, [seat], word[: min(taken, length - 1)].upper())
    meaning = clue(word) if taken == HINTS else None
    return room.announce(News.CLUE, now, [seat], meaning) if meaning else room


def _has_more(room: Room, seat: Seat) -> bool:
    word = room.in_play.hint_words.get(seat.id)
    return word is None or (room.in_play.hints[seat.id] < HINTS and bool(clue(word)))


def _hint(room: Room, seat: Seat, lengths: list[int]) -> Room:
    round_ = room.in_play
    word = round_.hint_words.get(seat.id, "")
    if len(word) not in lengths:
        blocked = {round_.play(rival).word for rival in room.format.blockers}
        luck = room.chance("hint" if room.format.has_own_room else f"hint {seat.id}")
        word = hints.word_to_hint(round_, room.words, lengths, luck, blocked)
    room = room.with_round(round_.with_hint(seat.id, word))
    return room.log(Hinted(seat.id, word)) if room.format.has_own_room else room
