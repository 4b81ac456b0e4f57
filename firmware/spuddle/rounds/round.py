"""The round in play: its answers, its rulings, and what the rules make of them."""

from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache

from spuddle.rounds.countdown import Countdown
from spuddle.rounds.events import Play, RoundRecord
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.turns import OPEN, Speaking, Turn
from spuddle.rounds.vote import Vote
from spuddle.rules import SPACES, Claim, Move, Outcome, jokers_needed, mark_clashes
from spuddle.rules.game import Board
from spuddle.rules.judging import claim_for
from spuddle.rules.settling import move_for
from spuddle.words import fold

MAX_WORD = 24
_STRAY_MARKS = ".,!?'\"\u2018\u2019\u201c\u201d "  # A phone's keyboard may add a full stop.


def tidy(typed: str | None) -> str | None:
    """Typed text as the lists would hold it, or None for a pass."""
    word = fold(typed or "")
    if len(word) > MAX_WORD:
        raise Refused(Why.LONG_WORD, most=MAX_WORD)
    return word.strip(_STRAY_MARKS) or word or None


def typed_word(typed: str | None) -> str | None:
    """Tidies a word, and refuses it unless it is all letters. It asks no word list."""
    if (word := tidy(typed)) and not (word.isascii() and word.isalpha()):
        raise Refused(Why.NOT_LETTERS)
    return word


@lru_cache(maxsize=2)  # Each answer makes a new round with the same tables.
def seating_of(tables: tuple[tuple[str, ...], ...]) -> Mapping[str, int]:
    return {seat: number for number, table in enumerate(tables, 1) for seat in table}


@dataclass(frozen=True, kw_only=True)
class Round(RoundRecord):
    """A round in play. Its plays are secret, and are not stored, while it has a `countdown`."""

    step: int  # This was the room's step when the round began.
    boards: Mapping[str, Board]  # They are as they stood before the round.
    pads: frozenset[str]  # These seats show only a length, and say their word aloud.
    countdown: Countdown | None = None
    drafts: Mapping[str, Play] = field(default_factory=dict)  # Each is half a word, or a JOKER.
    declared_at: Mapping[str, float] = field(default_factory=dict)
    hint_words: Mapping[str, str] = field(default_factory=dict)  # It is "" if no word would do.
    unseen: frozenset[str] = frozenset()  # What these seats typed came from another phone.
    speaking: Speaking | None = None
    vote: Vote | None = None
    voted: frozenset[str] = frozenset()  # These words have had their vote.

    @property
    def record(self) -> RoundRecord:
        return RoundRecord(*(getattr(self, part.name) for part in fields(RoundRecord)))

    @property
    def revealed(self) -> bool:
        return self.countdown is None

    @property
    def turn(self) -> Turn:
        return self.speaking.turn if self.speaking else OPEN

    def table_of(self, seat: str) -> int | None:
        """The seat's table, counting from 1, or None if it has no part in this round."""
        return self.seating.get(seat)

    @cached_property
    def seating(self) -> Mapping[str, int]:
        return seating_of(self.tables)

    def table_with(self, seat: str) -> tuple[str, ...]:
        return self.tables[self.seating[seat] - 1]

    def allows(self, word: str) -> bool:
        return self.rulings.get(word, self.listed.get(word, False))

    def play(self, seat: str) -> Play:
        return self.plays.get(seat) or Play()

    def number(self, seat: str) -> int:
        """The key on a pad for the seat's word."""
        return min(self.play(seat).length, SPACES[-1])

    def could_have(self, seat: str, length: int) -> bool:
        """Whether a pad's word may be this long. A child's 7 means seven letters or more."""
        may_play = self.boards[seat].player.may_play(length)
        return may_play and self.number(seat) == min(length, SPACES[-1])

    def with_play(self, seat: str, play: Play) -> "Round":
        voided = tuple(other for other in self.voided if other != seat)
        return replace(self, plays={**self.plays, seat: play}, voided=voided)

    def declare(self, seat: str, play: Play, now: float) -> "Round":
        declared_at = {**self.declared_at, seat: now}
        declared = self.with_play(seat, play)
        return replace(declared, declared_at=declared_at, unseen=self.unseen - {seat})

    def with_hint(self, seat: str, word: str) -> "Round":
        taken = {**self.hints, seat: self.hints.get(seat, 0) + 1}
        return replace(self, hints=taken, hint_words={**self.hint_words, seat: word})

    def forget(self, seats: Collection[str]) -> "Round":
        """The round as it would be if these seats had not answered."""
        return replace(
            self,
            plays={seat: play for seat, play in self.plays.items() if seat not in seats},
            drafts={seat: play for seat, play in self.drafts.items() if seat not in seats},
            declared_at={seat: at for seat, at in self.declared_at.items() if seat not in seats},
        )

    def with_draft(self, seat: str, draft: Play) -> "Round":
        return replace(self, drafts={**self.drafts, seat: draft}, unseen=self.unseen - {seat})

    def hide_answer(self, seat: str) -> "Round":
        """Keeps from the seat's new phone what the old one typed, and the hint that led to it."""
        hint_words = {other: word for other, word in self.hint_words.items() if other != seat}
        return replace(self, unseen=self.unseen | {seat}, hint_words=hint_words)

    def reveal(self, words: Container[str]) -> "Round":
        """A word that was typed, and never sent, is played as it stands."""
        typed = {seat: Play(tidy(draft.word)) for seat, draft in self.drafts.items()}
        plays = {seat: play for seat, play in typed.items() if play.word}
        voided = tuple(seat for seat in self.voided if seat not in plays)
        for seat, play in self.plays.items():
            plays[seat] = replace(play, jokers=min(play.jokers, play.length))
        shown = replace(self, plays=plays, voided=voided, countdown=None, drafts={}, declared_at={})
        return shown.look_up(words)

    def look_up(self, words: Container[str]) -> "Round":
        """Asks the word list about each word that is new to this round, and about no other."""
        found = {play.word: play.word in words for play in self.plays.values() if play.word}
        return replace(self, listed=found | self.listed)

    @cached_property
    def claims(self) -> dict[str, Claim]:
        allowed = {word for word, good in (self.listed | self.rulings).items() if good}
        claims: dict[str, Claim] = {}
        for table in self.tables:
            said = [self.play(seat).word for seat in table]
            alone = [self._claim(seat, said, allowed) for seat in table]
            claims |= zip(table, mark_clashes(alone, said), strict=True)
        return claims

    @cached_property
    def moves(self) -> dict[str, Move]:
        """The round as it would be scored now. Its pieces are the ones that blink."""
        return {seat: move_for(self.boards[seat], claim) for seat, claim in self.claims.items()}

    def _claim(self, seat: str, said: list[str | None], allowed: Container[str]) -> Claim:
        play = self.play(seat)
        if seat not in self.pads:
            return claim_for(self.boards[seat], self.roll.faces, play.word or "", allowed)
        fault = None
        if play.word and play.word not in allowed:
            fault = Outcome.NOT_A_WORD
        elif play.withdrawn and play.word and self._lacks_jokers(seat, play.word):
            fault = Outcome.NOT_IN_DICE
        elif play.withdrawn and not (play.word and said.count(play.word) > 1):
            fault = (play.proof and play.proof.fault) or Outcome.WITHDRAWN
        return Claim(play.length, play.jokers, fault)

    def _lacks_jokers(self, seat: str, word: str) -> bool:
        return jokers_needed(word, self.roll.faces) > self.boards[seat].jokers_left
