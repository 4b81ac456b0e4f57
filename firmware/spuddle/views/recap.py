"""The end of a game, looking back: best words, the closest clash, and what nobody found."""

from collections.abc import Collection
from dataclasses import dataclass

from spuddle.grammar import counted, listed
from spuddle.records.recap import recap
from spuddle.rounds.hints import helpful_meaning
from spuddle.rounds.series import GameRecord
from spuddle.views.wording.labels import RecapLine
from spuddle.views.wording.script import written
from spuddle.words import WordList


@dataclass(frozen=True)
class Highlight:
    title: str
    word: str  # It gives only the length of a word that was said aloud at a pad.
    note: str


def highlights(
    game: GameRecord, blockers: Collection[str], words: WordList
) -> tuple[Highlight, ...]:
    found, names = recap(game, blockers, words), {seat.id: seat.name for seat in game.seats}
    lines = [
        Highlight(
            RecapLine.BEST.format(names[best.seat]),
            _word(best.word, best.length),
            RecapLine.IN_ROUND.format(best.round),
        )
        for best in found.best
    ]
    if clash := found.clash:
        note = written(
            RecapLine.CLASH_NOTE,
            ["last"] if clash.to_go == 1 else [],
            names=listed([names[seat] for seat in clash.seats]),
            round=clash.round,
        )
        lines.append(Highlight(RecapLine.CLASH, _word(clash.word, clash.length), note))
    if missed := found.missed:
        meaning = helpful_meaning(missed.word)
        note = written(RecapLine.MISSED_NOTE, round=missed.round, meaning=meaning)
        title = RecapLine.MISSED if len(names) - len(blockers) > 1 else RecapLine.MISSED_ALONE
        lines.append(Highlight(title, missed.word.upper(), note))
    return tuple(lines)


def _word(word: str | None, length: int) -> str:
    return word.upper() if word else counted(length, "letter")
