"""Prove it: who may be challenged, and how a challenge is called."""

from dataclasses import dataclass, replace

from spuddle.room import aids, laying
from spuddle.room.command import Command, Sender
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds import speaking, verdicts
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.seats import COLOURS, Colour, Seat
from spuddle.rules import Outcome


@dataclass(frozen=True)
class Challenge(Command):
    """Asks a pad player to lay their word in the dice."""

    seat: str

    def button_key(self, room: Room, by: Sender) -> object:
        return None if laying.challenged(room) else Challenge

    def check(self, room: Room, by: Sender) -> None:
        if room.paused or room.seat(self.seat) not in _open_to_doubt(room):
            raise Refused(Why.NOTHING_TO_PROVE)
        if laying.why_no_proof(room):
            raise Refused(Why.CANNOT_SEE_DICE)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        round_ = speaking.challenge(room.in_play, self.seat, room.words, now)
        laid = replace(room.laid, found=None, handled=True)
        return laying.read(replace(room, round=round_, laid=laid), now)


@dataclass(frozen=True)
class HoldNumber(Command):
    """A held number asks for a hint of that length, or after the reveal for a proof."""

    colour: Colour
    number: int

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if room.paused or not (seat := room.seat_at(self.colour)):
            return room
        if room.countdown:
            return aids.hint_aloud(room, seat, self.number, now)
        if not room.revealed:
            return room
        if not (doubted := self._doubted(room)):
            return room.announce(self._why_nobody(room), now)
        if obstacle := laying.why_no_proof(room):
            return room.announce(obstacle, now)
        return Challenge(doubted.id).obey(room, by, now)

    def _doubted(self, room: Room) -> Seat | None:
        """The next player clockwise who showed the length. Another hold moves on to the next."""
        start = (laying.challenged(room) or self).colour.place + 1
        shown = (s for s in _open_to_doubt(room) if room.in_play.number(s.id) == self.number)
        return min(shown, key=lambda s: (s.colour.place - start) % len(COLOURS), default=None)

    def _why_nobody(self, room: Room) -> News:
        round_ = room.in_play
        known = (seat for seat, play in round_.plays.items() if play.word or play.proof)
        checked = any(verdicts.number_shown(round_, seat) == self.number for seat in known)
        return News.ALREADY_CHECKED if checked else News.NOTHING_TO_PROVE


def _open_to_doubt(room: Room) -> list[Seat]:
    """Those whose word the console has not judged, or has read in the dice and may read again."""
    plays = ((seat, room.in_play.play(seat.id)) for seat in room.seats if seat.at_pad)
    return [
        seat
        for seat, play in plays
        if (play.proof or not play.word) and seat.id not in speaking.laid_in_time(room.in_play)
        if play.jokers < play.length  # A word that is all jokers has no dice to lay.
        if not play.withdrawn or (play.proof and play.proof.fault)
        if room.in_play.moves[seat.id].outcome != Outcome.CLASH  # Another word must not undo it.
    ]
