"""Saying the words at the box: pads speak first, then the console calls the words that it knows.

A pad's NO never says why its piece came off, so the console asks whether it was one of those words.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from spuddle.rounds import hints
from spuddle.rounds.countdown import BEAT, KNOCKS
from spuddle.rounds.proof import could_spell, only_word
from spuddle.rounds.round import Round
from spuddle.rounds.turns import OPEN, Speaking, Turn, TurnKind
from spuddle.rules import SPACES, Outcome
from spuddle.words import WordList

REVEAL_SECONDS = 1.6
# Each turn leaves time for the voice and then the table. The second figure is for teaching.
_SECONDS = {
    TurnKind.QUERY: (4.5, 4.5),
    TurnKind.ALONE: (2.2, 4.0),
    TurnKind.GATHER: (1.4, 5.0),
    TurnKind.TOGETHER: (2.5, 6.5),
    TurnKind.CALL: (2.0, 2.0),
    TurnKind.FAILED: (9.0, 9.0),
}
SECONDS_A_NAME = 0.6
SECONDS_TO_MATCH = (3.0, 7.0)


def begin(round_: Round, now: float, *, teaching: bool) -> Round:
    """Starts the turns. After a restart or an undo, a matched word is not called again."""
    called = frozenset(word for seat in _speakers(round_) if (word := round_.play(seat).word))
    reveal = Turn(TurnKind.REVEAL, REVEAL_SECONDS)
    return replace(round_, speaking=Speaking(reveal, now, teaching, called=called))


def advance(round_: Round, words: WordList, now: float) -> Round:
    return _take_next(round_, _planned(round_, words), now)


def challenge(round_: Round, seat: str, words: WordList, now: float) -> Round:
    """Starts a proof. The other turns wait, and one that is cut short is taken again."""
    cut_short, later = round_.turn, _planned(round_, words)
    if cut_short.seconds and cut_short.kind != TurnKind.REVEAL:
        later = (cut_short, *later)
    needless = (TurnKind.QUERY, TurnKind.ALONE)
    later = tuple(each for each in later if each.kind not in needless or each.seats != (seat,))
    return _with(round_, turn=Turn(TurnKind.PROVE, None, (seat,)), began=now, later=later)


def hurry(round_: Round, now: float) -> Round | None:
    """Skips to the calls and questions that could still take a piece off, if there are any."""
    if not (speaking := round_.speaking):
        return None
    safe = {word for word in _known_words(round_) if not may_have(round_, word)}
    contested = tuple(each for each in speaking.later if each.rivals)
    hurried = _take_next(_with(round_, called=speaking.called | safe), contested, now)
    return hurried if hurried.turn.rivals else None


def catch_up(round_: Round, now: float) -> Round:
    """Drops a question that no longer stands, and takes up one that a NO or a ruling has raised."""
    if not (speaking := round_.speaking):
        return round_
    if speaking.turn.kind == TurnKind.WHICH and speaking.turn not in _questions(round_):
        return _take_next(round_, speaking.later, now)
    if speaking.turn.kind == TurnKind.OPEN:
        return hurry(round_, now) or round_
    return round_


def press_no(round_: Round, seat: str, words: WordList, now: float) -> Round:
    """Takes the seat's piece off or puts it back, and forgets what it answered before."""
    assert round_.speaking
    speaking, play = round_.speaking, round_.play(seat)
    word = play.word if seat in laid_in_time(round_) else only_word(play.proof, words)
    round_ = round_.with_play(seat, replace(play, word=word, withdrawn=not play.withdrawn))
    round_ = _with(round_, denied=frozenset(pair for pair in speaking.denied if pair[0] != seat))
    call = speaking.turn
    if call.kind == TurnKind.CALL and seat in call.rivals and not still_on(round_, call.rivals):
        return _take_next(round_, speaking.later, now)  # Nobody else needs the time.
    return round_


def answer(round_: Round, *, yes: bool) -> Round:
    """Says whether the word in question was the pad's word too."""
    assert round_.speaking
    question = round_.speaking.turn
    seat = question.rivals[0]
    if yes:
        return round_.with_play(seat, replace(round_.play(seat), word=question.word))
    return _with(round_, denied=round_.speaking.denied | {(seat, question.word)})


def pads_on(round_: Round, length: int) -> tuple[str, ...]:
    """The pad players who could have a word of this length."""
    speakers = _speakers(round_)
    seats = chain.from_iterable(round_.tables)
    return tuple(seat for seat in seats if seat in speakers and round_.could_have(seat, length))


def still_on(round_: Round, seats: Iterable[str]) -> tuple[str, ...]:
    return tuple(seat for seat in seats if not round_.play(seat).withdrawn)


def may_have(round_: Round, word: str) -> tuple[str, ...]:
    """The pad players who could have this word, and have not said or shown another."""
    denied = round_.speaking.denied if round_.speaking else frozenset()
    plays = ((seat, round_.play(seat)) for seat in pads_on(round_, len(word)))
    return tuple(
        seat
        for seat, play in plays
        if not play.word and (seat, word) not in denied
        if not play.proof or could_spell(play.proof.laid, word)
    )


def is_asked(round_: Round, seat: str) -> bool:
    """Whether the console has a question for this seat."""
    return any(seat in question.rivals for question in _questions(round_))


def laid_in_time(round_: Round) -> frozenset[str]:
    """The pad players who laid their word against the timer, so that the console knows it."""
    proofs = ((seat, round_.play(seat).proof) for seat in round_.pads)
    return frozenset(seat for seat, proof in proofs if proof and not proof.challenged)


def yet_to_be_called(round_: Round) -> list[str]:
    """The seats whose words the console has still to call."""
    return [seat for call in _calls(round_) for seat in call.seats]


def is_secret(round_: Round, seat: str) -> bool:
    """A word that the console knows is not shown while a pad player has yet to say theirs."""
    speaking, word = round_.speaking, round_.play(seat).word
    if not (speaking and word) or seat in round_.pads or word in speaking.called:
        return False
    calling = speaking.turn.kind in (TurnKind.CALL, TurnKind.WHICH)
    if speaking.turn.kind == TurnKind.OPEN or (calling and word not in _known_words(round_)):
        return False
    return any(round_.play(pad).length for pad in _speakers(round_))


def _speakers(round_: Round) -> frozenset[str]:
    return round_.pads - laid_in_time(round_)


def _known_words(round_: Round) -> dict[str, tuple[str, ...]]:
    """The legal words of phones and bots, shortest first, each with its owners."""
    owners: dict[str, tuple[str, ...]] = {}
    for seat, claim in round_.claims.items():
        word = round_.play(seat).word
        if word and seat not in _speakers(round_) and claim.fault in (None, Outcome.CLASH):
            owners[word] = (*owners.get(word, ()), seat)
    return {word: owners[word] for word in sorted(owners, key=len)}


def _planned(round_: Round, words: WordList) -> tuple[Turn, ...]:
    """The pad players' turns that are still to come."""
    # Planning runs the solver, so it waits until the fourth beat is safely past.
    if not (speaking := round_.speaking):
        return ()
    if speaking.turn.kind != TurnKind.REVEAL:
        return speaking.later
    turns = [_timed(speaking, TurnKind.QUERY, (seat,)) for seat in hints.impossible(round_, words)]
    failed = (seat for seat in laid_in_time(round_) if round_.play(seat).withdrawn)
    turns += [_timed(speaking, TurnKind.FAILED, (seat,)) for seat in failed]
    groups = [pads_on(round_, length) for length in SPACES]
    turns += [_timed(speaking, TurnKind.ALONE, seats) for seats in groups if len(seats) == 1]
    for seats in groups:
        if len(seats) > 1:
            turns.append(_timed(speaking, TurnKind.GATHER, seats))
            turns += [Turn(TurnKind.KNOCK, BEAT, seats, beat=n + 1) for n in range(KNOCKS)]
            turns.append(_timed(speaking, TurnKind.TOGETHER, seats))
    return tuple(turns)


def _calls(round_: Round) -> Iterator[Turn]:
    assert round_.speaking
    for word, owners in _known_words(round_).items():
        if word not in round_.speaking.called:
            rivals = may_have(round_, word)
            to_match = SECONDS_TO_MATCH[round_.speaking.teaching] if still_on(round_, rivals) else 0
            call = _timed(round_.speaking, TurnKind.CALL, owners, to_match)
            yield replace(call, word=word, rivals=rivals)


def _questions(round_: Round) -> Iterator[Turn]:
    """Each follows from the pieces as they stand, so it cannot matter when a NO was pressed."""
    assert round_.speaking
    for word, owners in _known_words(round_).items():
        for seat in may_have(round_, word) if word in round_.speaking.called else ():
            if round_.play(seat).withdrawn:
                yield Turn(TurnKind.WHICH, None, owners, word, (seat,))


def _timed(speaking: Speaking, kind: TurnKind, seats: tuple[str, ...], extra: float = 0) -> Turn:
    seconds = _SECONDS[kind][speaking.teaching] + SECONDS_A_NAME * len(seats)
    return Turn(kind, seconds + extra, seats)


def _take_next(round_: Round, planned: tuple[Turn, ...], now: float) -> Round:
    """A question comes first, then the planned turns, and then each word yet to be called."""
    assert round_.speaking
    taken = next(chain(_questions(round_), planned, _calls(round_)), OPEN)
    later = planned if taken.kind == TurnKind.WHICH else planned[1:]
    called = round_.speaking.called | ({taken.word} if taken.word else set())
    return _with(round_, turn=taken, began=now, later=later, called=called)


def _with(round_: Round, **changes: Any) -> Round:
    assert round_.speaking
    return replace(round_, speaking=replace(round_.speaking, **changes))
