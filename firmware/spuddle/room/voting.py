"""A table of phones settles a disputed word by vote, with no host."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from spuddle.room.command import Command, Sender
from spuddle.room.room import Room
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.vote import VOTE_SECONDS, Vote
from spuddle.rules import Outcome, jokers_needed


class Motion(Enum):
    APPEAL = auto()
    OBJECT = auto()
    ALLOW = auto()
    REFUSE = auto()


@dataclass(frozen=True)
class Dispute(Command):
    """A player appeals for their own word, or objects to a rival's. Each word has one vote."""

    word: str

    def button_key(self, room: Room, by: Sender) -> Motion:
        return Motion.OBJECT if room.in_play.allows(self.word) else Motion.APPEAL

    def check(self, room: Room, by: Sender) -> None:
        round_ = room.in_play
        _require_a_voter(room, by)
        if round_.vote:
            raise Refused(Why.VOTE_OPEN)
        if self.word in round_.voted or self.word not in disputable(room, by.guest):
            raise Refused(Why.NO_DISPUTE)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        round_, allow = room.in_play, self.button_key(room, by) == Motion.APPEAL
        vote = Vote(
            self.word, allow, by.guest, len(_voters(room)), {by.guest: allow}, now + VOTE_SECONDS
        )
        return room.with_round(replace(round_, vote=vote, voted=round_.voted | {self.word}))


@dataclass(frozen=True)
class Ballot(Command):
    vote: int  # The round's votes are numbered from 1.
    allow: bool

    def button_key(self, room: Room, by: Sender) -> Motion:
        return Motion.ALLOW if self.allow else Motion.REFUSE

    def check(self, room: Room, by: Sender) -> None:
        vote = room.in_play.vote
        _require_a_voter(room, by)
        if not vote or self.vote != len(room.in_play.voted) or by.guest in vote.ballots:
            raise Refused(Why.MOVED_ON)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        vote = room.in_play.vote
        assert vote
        vote = replace(vote, ballots={**vote.ballots, by.guest: self.allow})
        return room.with_round(replace(room.in_play, vote=vote))


def disputable(room: Room, guest: str) -> list[str]:
    """The words on which a vote would change something."""
    round_, words = room.in_play, []
    for seat, move in round_.moves.items():
        if not (word := round_.play(seat).word):
            continue
        if seat != guest:
            if move.outcome == Outcome.SCORED:
                words.append(word)
        elif move.outcome == Outcome.NOT_A_WORD:
            spelt = jokers_needed(word, round_.roll.faces) <= round_.boards[seat].jokers_left
            if spelt and word.isascii() and word.isalpha():
                words.append(word)
    return words


def _voters(room: Room) -> list[str]:
    return [seat.id for seat in room.people if seat.id not in room.away]


def _require_a_voter(room: Room, by: Sender) -> None:
    """A pad has no way to vote, and a lone player would always win."""
    voters = _voters(room)
    if by.guest not in voters or len(voters) < 2 or room.in_play.pads.intersection(voters):
        raise Refused(Why.NO_VOTES)
