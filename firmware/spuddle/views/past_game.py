"""One past game, round by round."""

from dataclasses import dataclass, replace

from spuddle.formats import game_named
from spuddle.formats.format import Format
from spuddle.grammar import counted
from spuddle.party.party import Party
from spuddle.records.history import History
from spuddle.records.past import PastGame
from spuddle.records.recap import fit_to_show
from spuddle.rounds.events import RoundRecord, Scored
from spuddle.rounds.hints import missed_word
from spuddle.rounds.seats import Colour, Seat
from spuddle.rounds.series import GameRecord
from spuddle.rounds.verdicts import outcome_told
from spuddle.rules import Decider, Ending, Outcome
from spuddle.views.history import GameLine, Who, game_line
from spuddle.views.recap import Highlight, highlights
from spuddle.views.results import verdict
from spuddle.views.wording import history as wording
from spuddle.views.wording.labels import BLOCKS, OUTCOMES, WITH_THE_JOKER
from spuddle.words import WordList

_PLAIN_WIN = (Ending.FULL_BOARD, Decider.MOST_SPACES)  # The headline needs no note for this.


@dataclass(frozen=True)
class PastPlay:
    name: str
    colour: Colour
    word: str | None
    said: str  # It is the word, or else its length.
    outcome: Outcome
    verdict: str
    space: int | None


@dataclass(frozen=True)
class PastRound:
    faces: tuple[str, ...]
    plays: tuple[PastPlay, ...]
    note: str


@dataclass(frozen=True)
class GamePage(GameLine):
    notes: tuple[str, ...]
    share: str  # A daily game has a result to copy.
    highlights: tuple[Highlight, ...]
    rounds: tuple[PastRound, ...]


def game_page(history: History, brief: PastGame, game: GameRecord, words: WordList) -> GamePage:
    shown = {part.colour: Who.of(history, part).name for part in brief.parts}
    seats = tuple(replace(seat, guest_name=shown.get(seat.colour)) for seat in game.seats)
    game = replace(game, started=replace(game.started, seats=seats))
    counts = not brief.day or brief in history.first_attempts
    names = [seat.name for seat in game.seats]
    format_ = game_named(brief.format)(Party(game=game))
    summary, result = format_.summary, game.game.result
    ending = summary.line if summary else ""
    if result and not summary and (result.ending, result.decider) != _PLAIN_WIN:
        ending = verdict(result, names)
    return GamePage(
        **vars(game_line(history, brief)),
        notes=tuple(note for note in (ending, not counts and wording.REPLAYED) if note),
        share=summary.share if summary and counts else "",
        highlights=highlights(game, format_.blockers, words),
        rounds=tuple(_round(format_, *round_, words) for round_ in game.series.scored),
    )


def _round(format_: Format, record: RoundRecord, scored: Scored, words: WordList) -> PastRound:
    missed = missed_word(record, words)
    unsure = wording.UNSURE if record.roll.faces else wording.UNSEEN
    note = wording.MISSED.format(missed.upper()) if missed else "" if record.roll.sure else unsure
    plays = []
    for seat in format_.seats:
        play = _play(seat, record, scored, words)
        blocks = BLOCKS if play.outcome == Outcome.CLASH else ""
        plays.append(replace(play, verdict=blocks) if seat.id in format_.blockers else play)
    return PastRound(record.roll.faces, tuple(plays), note)


def _play(seat: Seat, record: RoundRecord, scored: Scored, words: WordList) -> PastPlay:
    move, play = scored.moves[seat.id], record.plays.get(seat.id)
    # Anything at all could be typed, so only words show.
    is_word = move.outcome not in (Outcome.PASS, Outcome.NOT_A_WORD, Outcome.BAD_LENGTH)
    word = fit_to_show(play.word, words) if play and is_word else None
    said = word or (counted(move.length, "letter") if move.length else "")
    outcome = outcome_told(move, scored.moves.values())
    told = WITH_THE_JOKER if move.space and move.jokers else OUTCOMES[outcome]
    if record.hints.get(seat.id):
        told = wording.HINTED.format(told)
    return PastPlay(seat.name, seat.colour, word, said, outcome, told, move.space)
