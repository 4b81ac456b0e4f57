"""What was worth remembering in a game, as data. `views/recap.py` puts it into words."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from spuddle.rounds.hints import missed_word, obviousness, rarity
from spuddle.rounds.series import GameRecord
from spuddle.rules import SPACES, Outcome
from spuddle.words import WordList


@dataclass(frozen=True)
class Best:
    """The longest word that a seat scored with. A pad's word, or a rude one, is only a length."""

    seat: str
    round: int  # Rounds count from 1.
    length: int
    word: str | None


@dataclass(frozen=True)
class Clash:
    seats: tuple[str, ...]
    round: int
    length: int
    word: str | None
    to_go: int | None  # This is the fewest spaces left to a seat that lost a piece by it.


@dataclass(frozen=True)
class Missed:
    round: int
    word: str
    faces: tuple[str, ...]


@dataclass(frozen=True)
class Recap:
    best: tuple[Best, ...]  # They are in the seats' order, without seats that scored nothing.
    clash: Clash | None  # This one came closest to deciding the game.
    missed: Missed | None  # This is the best everyday word that nobody can have played.


def recap(game: GameRecord, blockers: Collection[str], words: WordList) -> Recap:
    """Sums up the scored rounds alone, so that it gives away no secret of a round in play."""
    clashes = _clashes(game, blockers, words)
    return Recap(
        best_words(game, words),
        min(clashes, key=lambda c: (c.to_go is None, c.to_go, -c.length, -c.round), default=None),
        max(_missed(game, words), key=lambda m: (len(m.word), -rarity(m.word)), default=None),
    )


def best_words(game: GameRecord, words: WordList) -> tuple[Best, ...]:
    best = []
    for seat in game.seats:
        moves = game.series.moves(seat.id)
        longest = max((move.length for move in moves if move.space), default=0)
        scores = [
            Best(seat.id, number, longest, fit_to_show(record.plays[seat.id].word, words))
            for number, (record, scored) in enumerate(game.series.scored, 1)
            if (move := scored.moves[seat.id]).space and move.length == longest
        ]
        if scores:
            best.append(max(scores, key=lambda score: worth(score.length, score.word)))
    return tuple(best)


def worth(length: int, word: str | None) -> tuple[int, bool, int]:
    """A sort key that prefers a longer word, then a known one, then one of rarer letters."""
    return length, bool(word), -obviousness(word or "")


def fit_to_show(word: str | None, words: WordList) -> str | None:
    return None if not word or words.is_rude(word) else word


def _missed(game: GameRecord, words: WordList) -> Iterator[Missed]:
    played = {play.word for record, _ in game.series.scored for play in record.plays.values()}
    for number, (record, _) in enumerate(game.series.scored, 1):
        if (word := missed_word(record, words)) and word not in played:
            yield Missed(number, word, record.roll.faces)


def _clashes(game: GameRecord, blockers: Collection[str], words: WordList) -> Iterator[Clash]:
    for before, (record, scored) in enumerate(game.series.scored):
        stood = replace(game.game, rounds=game.game.rounds[:before])
        sharing: dict[str | None, list[int]] = {}
        for index, seat in enumerate(game.seats):
            if scored.moves[seat.id].outcome == Outcome.CLASH:
                sharing.setdefault(record.plays[seat.id].word, []).append(index)
        for word, indexes in sharing.items():
            ids = tuple(game.seats[index].id for index in indexes)
            length = scored.moves[ids[0]].length
            # A clash costs nothing to a seat that only blocks.
            boards = (stood.board(i) for i in indexes if game.seats[i].id not in blockers)
            to_go = (
                len(SPACES) * board.rules.slices - len(board.covered)
                for board in boards
                if board.player.any_length or length in board.open_spaces
            )
            yield Clash(ids, before + 1, length, fit_to_show(word, words), min(to_go, default=None))
