"""Saying the words at the box: pads speak first, then the console calls the words that it knows."""

from dataclasses import replace

from spuddle.rounds import hints
from spuddle.rounds.countdown import BEAT, KNOCKS
from spuddle.rounds.round import Round
from spuddle.rounds.turns import Speaking, Turn, TurnKind
from spuddle.rules import Outcome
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
SECONDS_TO_HEAR = 1.0  # A NO any sooner into a call may be about the turn before it.
_OPEN = Turn(TurnKind.OPEN)


def begin(round_: Round, now: float) -> Round:
    """Starts the turns. After a restart or an undo, a matched word is not called again."""
    called = frozenset(word for seat in _speakers(round_) if (word := round_.play(seat).word))
    return replace(
        round_, speaking=Speaking(Turn(TurnKind.REVEAL, REVEAL_SECONDS), now, (), called)
    )


def turn(round_: Round) -> Turn:
    return round_.speaking.turn if round_.speaking else _OPEN


def advance(round_: Round, words: WordList, teaching: bool, now: float) -> Round:
    return _take(round_, _to_come(round_, words, teaching), now)


def challenge(round_: Round, seat: str, words: WordList, teaching: bool, now: float) -> Round:
    """Starts a proof. The other turns wait, and one that is cut short is taken again."""
    cut_short, later = turn(round_), _to_come(round_, words, teaching)
    if cut_short.kind not in (TurnKind.REVEAL, TurnKind.PROVE, TurnKind.OPEN):
        later = (cut_short, *later)
    needless = (TurnKind.QUERY, TurnKind.ALONE)
    later = tuple(each for each in later if each.kind not in needless or each.seats != (seat,))
    return _take(round_, (Turn(TurnKind.PROVE, None, (seat,)), *later), now)


def hurry(round_: Round, words: WordList, teaching: bool, now: float) -> Round | None:
    """Skips to the turns that could still take a piece off, if there are any."""
    contested = tuple(turn for turn in _to_come(round_, words, teaching) if turn.rivals)
    return _take(round_, contested, now) if contested else None


def catch_up(round_: Round, teaching: bool, now: float) -> Round:
    """Drops a question that has been answered, and calls a word that a ruling has just allowed."""
    while speaking := round_.speaking:
        asked = speaking.turn
        if asked.kind == TurnKind.WHICH and not _unexplained(round_, asked.rivals[0]):
            round_ = _take(round_, speaking.later, now)
            continue
        if asked.kind == TurnKind.OPEN:
            to_come = (*speaking.later, *(c for c in _calls(round_, teaching) if c.rivals))
            return _take(round_, to_come, now) if to_come else round_
        break
    return round_


def press_no(round_: Round, seat: str, now: float) -> Round:
    """Matches the word in question, or takes the piece off, or puts it back."""
    assert round_.speaking
    speaking, play = round_.speaking, round_.play(seat)
    heard = speaking.turn.kind == TurnKind.WHICH or now - speaking.began >= SECONDS_TO_HEAR
    if heard and seat in speaking.turn.rivals and speaking.turn.word != play.word:
        return round_.with_play(seat, replace(play, word=speaking.turn.word, withdrawn=False))
    if play.word or play.withdrawn:
        return round_.with_play(seat, replace(play, word=None, withdrawn=False))
    # This NO may mean a word that was called earlier, and only its player can say.
    questions = tuple(
        Turn(TurnKind.WHICH, None, owners, word, (seat,))
        for word, owners in _known_words(round_).items()
        if word in speaking.called and len(word) == play.length
    )
    later = (*(turn for turn in speaking.later if turn not in questions), *questions)
    round_ = replace(round_, speaking=replace(speaking, later=later))
    return round_.with_play(seat, replace(play, withdrawn=True))


def pads_on(round_: Round, length: int) -> tuple[str, ...]:
    """The pad players who showed this length."""
    return tuple(
        seat
        for table in round_.tables
        for seat in table
        if seat in _speakers(round_) and 0 < round_.play(seat).length == length
    )


def laid_in_time(round_: Round) -> frozenset[str]:
    """The pad players who laid their word against the timer, so that the console knows it."""
    proofs = ((seat, round_.play(seat).proof) for seat in round_.pads)
    return frozenset(seat for seat, proof in proofs if proof and not proof.challenged)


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


def _unexplained(round_: Round, seat: str) -> bool:
    return round_.play(seat).withdrawn and not round_.play(seat).word


def _known_words(round_: Round) -> dict[str, tuple[str, ...]]:
    """The legal words of phones and bots, shortest first, each with its owners."""
    owners: dict[str, tuple[str, ...]] = {}
    for seat, claim in round_.claims.items():
        word = round_.play(seat).word
        if word and seat not in _speakers(round_) and claim.fault in (None, Outcome.CLASH):
            owners[word] = (*owners.get(word, ()), seat)
    return {word: owners[word] for word in sorted(owners, key=len)}


def _to_come(round_: Round, words: WordList, teaching: bool) -> tuple[Turn, ...]:
    # Planning runs the solver, so it waits until the fourth beat is safely past.
    if not (speaking := round_.speaking):
        return ()
    if speaking.turn.kind != TurnKind.REVEAL:
        return speaking.later
    turns = [_timed(TurnKind.QUERY, (seat,), teaching) for seat in hints.impossible(round_, words)]
    failed = (seat for seat in laid_in_time(round_) if round_.play(seat).withdrawn)
    turns += [_timed(TurnKind.FAILED, (seat,), teaching) for seat in failed]
    groups = [pads_on(round_, n) for n in sorted({play.length for play in round_.plays.values()})]
    turns += [_timed(TurnKind.ALONE, seats, teaching) for seats in groups if len(seats) == 1]
    for seats in groups:
        if len(seats) > 1:
            turns.append(_timed(TurnKind.GATHER, seats, teaching))
            turns += [Turn(TurnKind.KNOCK, BEAT, seats, beat=n + 1) for n in range(KNOCKS)]
            turns.append(_timed(TurnKind.TOGETHER, seats, teaching))
    return (*turns, *_calls(round_, teaching), *speaking.later)


def _calls(round_: Round, teaching: bool) -> list[Turn]:
    assert round_.speaking
    calls = []
    for word, owners in _known_words(round_).items():
        if word not in round_.speaking.called:
            rivals = pads_on(round_, len(word))
            to_match = SECONDS_TO_MATCH[teaching] if rivals else 0
            calls.append(
                replace(_timed(TurnKind.CALL, owners, teaching, to_match), word=word, rivals=rivals)
            )
    return calls


def _timed(kind: TurnKind, seats: tuple[str, ...], teaching: bool, extra: float = 0) -> Turn:
    return Turn(kind, _SECONDS[kind][teaching] + SECONDS_A_NAME * len(seats) + extra, seats)


def _take(round_: Round, to_come: tuple[Turn, ...], now: float) -> Round:
    assert round_.speaking
    taken = to_come[0] if to_come else _OPEN
    called = round_.speaking.called | ({taken.word} if taken.word else set())
    return replace(round_, speaking=Speaking(taken, now, to_come[1:], called))
