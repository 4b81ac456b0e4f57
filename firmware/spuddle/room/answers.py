"""Typed answers, and the host's rulings on them."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from spuddle.room import flow
from spuddle.room.command import Command, Role, Sender
from spuddle.room.room import Room
from spuddle.rounds.events import Play
from spuddle.rounds.options import MAX_HOUSE_WORDS
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.round import tidy, typed_word
from spuddle.rules import Outcome
from spuddle.rules.judging import claim_for

_BAD_WORDS = {
    Outcome.BAD_LENGTH: Why.BAD_LENGTH,
    Outcome.NOT_A_WORD: Why.NOT_A_WORD,
    Outcome.NOT_IN_DICE: Why.NOT_IN_DICE,
}


@dataclass(frozen=True)
class Answer(Command):
    """A phone's word, or None to pass. It is final."""

    word: str | None
    roll: int | None = None

    def check(self, room: Room, by: Sender) -> None:
        if self.roll not in (None, room.rolls) or flow.countdown(room).collecting:
            raise Refused(Why.TOO_LATE)
        if not _types_answers(room, by.guest):
            raise Refused(Why.NOT_IN_ROLL if by.guest in room.guests else Why.JOIN_FIRST)
        if by.guest in room.in_play.plays:
            raise Refused(Why.ALREADY_IN)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        word = typed_word(self.word)
        if word and room.format.refuses_bad_words:
            _require_a_legal_word(room, by.guest, word)
        round_ = room.in_play.declare(by.guest, Play(word), now)
        return room.send_away(room.format.away - {by.guest}).with_round(round_)


@dataclass(frozen=True)
class Draft(Answer):
    """What is in a phone's box so far. It is played if time runs out, though the phone sleeps."""

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        tidy(self.word)  # This refuses a draft that is too long.
        return room.with_round(room.in_play.with_draft(by.guest, Play(self.word)))


@dataclass(frozen=True)
class Wandered(Command):
    """A team's phone left the page."""

    def button_key(self, room: Room, by: Sender) -> object:
        return Wandered if room.tonight and room.countdown else None

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if not (self.button_key(room, by) and _types_answers(room, by.guest)):
            return room
        round_ = room.in_play
        if by.guest in (*round_.plays, *round_.wandered) or flow.countdown(room).collecting:
            return room
        return room.with_round(replace(round_, wandered=(*round_.wandered, by.guest)))


class Voiding(Enum):
    ANSWER_AGAIN = auto()
    AS_A_PASS = auto()


@dataclass(frozen=True)
class Void(Command):
    """Before the reveal the team may answer again; after it, its answer becomes a pass."""

    team: str

    def button_key(self, room: Room, by: Sender) -> Voiding | None:
        if room.in_play.revealed:
            return Voiding.AS_A_PASS if room.in_play.play(self.team).word else None
        return Voiding.ANSWER_AGAIN if self.team in room.in_play.plays else None

    def check(self, room: Room, by: Sender) -> None:
        _require_corrections(room)
        if not _types_answers(room, self.team):
            raise Refused(Why.TEAM_NOT_IN_ROLL)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if not self.button_key(room, by):
            return room
        round_ = room.in_play.forget([self.team])
        return room.with_round(replace(round_, voided=(*round_.voided, self.team)))


@dataclass(frozen=True)
class Paper(Command):
    """The host's typing stands over whatever the team sent, before the reveal or after it."""

    team: str
    word: str | None

    def check(self, room: Room, by: Sender) -> None:
        Void(self.team).check(room, by)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        round_, play = room.in_play, Play(typed_word(self.word), paper=True)
        if self.word is not None and not play.word and self.team in round_.plays:
            raise Refused(Why.TEAM_ANSWERED)  # An empty field must not wipe an answer.
        if round_.revealed:
            return room.with_round(round_.with_play(self.team, play).look_up(room.words))
        return room.with_round(round_.declare(self.team, play, now))


class Ruling(Enum):
    ACCEPT = auto()
    ADD = auto()
    REJECT = auto()
    BAN = auto()


@dataclass(frozen=True)
class Overrule(Command):
    """Accepts or rejects a word in this round, and for good if the house is to `keep` it."""

    word: str
    allowed: bool
    keep: bool = False

    def button_key(self, room: Room, by: Sender) -> Ruling:
        if self.allowed:
            return Ruling.ADD if self.keep else Ruling.ACCEPT
        return Ruling.BAN if self.keep else Ruling.REJECT

    def check(self, room: Room, by: Sender) -> None:
        if room.round:
            _require_corrections(room)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        round_, word = room.revealed, tidy(self.word) or ""
        if round_ and any(play.word == word for play in round_.plays.values()):
            room = room.with_round(replace(round_, rulings={**round_.rulings, word: self.allowed}))
        elif not self.keep:
            raise Refused(Why.WORD_NOT_PLAYED)
        return self._keep(room) if self.keep else room

    def _keep(self, room: Room) -> Room:
        if len(word := typed_word(self.word) or "") < 2:
            raise Refused(Why.SHORT_HOUSE_WORD)
        added = {*room.options.added_words} - {word}
        banned = {*room.options.banned_words} - {word}
        growing = added if self.allowed else banned
        if len(growing) >= MAX_HOUSE_WORDS:
            raise Refused(Why.TOO_MANY_HOUSE_WORDS, most=MAX_HOUSE_WORDS)
        growing.add(word)
        lists = {"added_words": tuple(sorted(added)), "banned_words": tuple(sorted(banned))}
        options = room.options.model_copy(update=lists)
        return replace(
            room, options=options, house_words=room.house_words.with_house(added, banned)
        )


@dataclass(frozen=True)
class AddTime(Command):
    """The host's, or at home that of any player who is still thinking."""

    def check(self, room: Room, by: Sender) -> None:
        if not flow.countdown(room).timed:
            raise Refused(Why.NO_TIMER)
        if by.role == Role.PHONE and not (
            room.format.helps_players and by.guest in flow.undeclared(room)
        ):
            raise Refused(Why.NOT_NOW)

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return flow.with_countdown(room, flow.countdown(room).extend())


def _require_a_legal_word(room: Room, guest: str, word: str) -> None:
    round_ = room.in_play
    if fault := claim_for(round_.boards[guest], round_.roll.faces, word, room.words).fault:
        raise Refused(_BAD_WORDS[fault], word=word.upper(), why_not=room.words.why_not(word))


def _require_corrections(room: Room) -> None:
    if not room.format.takes_corrections:
        raise Refused(Why.NOT_NOW)


def _types_answers(room: Room, guest: str) -> bool:
    """Whether this player or team is in the round, and gives a typed word."""
    round_ = room.in_play
    return guest in room.guests and guest not in round_.pads and bool(round_.table_of(guest))
