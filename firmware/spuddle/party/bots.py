"""How a bot picks its word. It is given the dice and the board, and never a declaration."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from spuddle.rounds.hints import obviousness
from spuddle.rounds.seats import Strength
from spuddle.rules import Game
from spuddle.rules.game import Board
from spuddle.words import WordList, solve

_Choice = TypeVar("_Choice")
# The chance of spotting any one word, at a sight of 1. Middling lengths have the most to spot.
_GLIMPSE = {2: 0.25, 3: 0.05, 4: 0.015, 5: 0.009, 6: 0.010, 7: 0.015}


@dataclass(frozen=True)
class _Style:
    sight: float  # It scales the chance of spotting each word.
    wits: float  # This is the chance that it looks at all. Its blanks let a weaker player win.
    longest_first: bool  # Long words are scarce, and a low last piece wins a draw.
    blocks: float  # This is the chance of blocking when it has nothing to score.


# tests/benchmarks/bots.py tunes these. The expert's style also sets each daily game's par.
_STYLES = {
    Strength.BEGINNER: _Style(sight=1.15, wits=0.56, longest_first=False, blocks=0),
    Strength.EASY: _Style(sight=1.45, wits=0.64, longest_first=False, blocks=0.25),
    Strength.MEDIUM: _Style(sight=1.45, wits=0.63, longest_first=True, blocks=0.5),
    Strength.HARD: _Style(sight=1.9, wits=0.725, longest_first=True, blocks=0.75),
    Strength.EXPERT: _Style(sight=2.6, wits=0.81, longest_first=True, blocks=1),
}


def choose(
    strength: Strength, game: Game, seat: int, faces: Sequence[str], words: WordList, luck: Random
) -> str | None:
    """An everyday word that the dice and the bot's jokers can make, or None to pass."""
    rivals = [game.board(rival) for rival in game.seats if rival != seat]
    return choose_among(strength, game.board(seat), faces, words.everyday, luck, rivals)


def choose_among(
    strength: Strength,
    board: Board,
    faces: Sequence[str],
    known: WordList,
    luck: Random,
    rivals: Sequence[Board] = (),
) -> str | None:
    """Chooses for a bot that knows exactly these words, and blocks only these rivals."""
    if not faces:
        return None
    style = _STYLES[strength]
    found = solve(faces, known)
    if luck.random() < style.wits:
        needed = sorted(board.open_spaces, reverse=style.longest_first)
        if word := _spot(found, needed, style.sight, luck):
            return word
        # A kept joker wins a draw, so it is played only when nothing else scores near the end.
        if board.jokers_left and len(needed) <= 2:
            with_joker = solve(faces, known, jokers=1)
            # Far more words need the joker than do not, and they are far harder to see.
            if word := _spot(with_joker, needed, style.sight * 0.15, luck):
                return word
    return _block(rivals, found) if luck.random() < style.blocks else None


def pick(choices: Sequence[_Choice], luck: Random) -> _Choice:
    """Picks one at random by `random()`, the one method that every Python keeps the same."""
    return choices[int(luck.random() * len(choices))]


def _spot(
    found: dict[int, list[str]], needed: Sequence[int], sight: float, luck: Random
) -> str | None:
    for length in needed:
        chance = _GLIMPSE[length] * sight
        spotted = sorted((w for w in found[length] if luck.random() < chance), key=obviousness)
        if spotted:
            return pick(spotted[: (len(spotted) + 1) // 2], luck)
    return None


def _block(rivals: Sequence[Board], found: dict[int, list[str]]) -> str | None:
    """The word that a rival with one space to go is likeliest to play."""
    for rival in rivals:
        last_spaces = rival.open_spaces
        if len(last_spaces) == 1 and found[last_spaces[0]]:
            return max(found[last_spaces[0]], key=obviousness)
    return None
