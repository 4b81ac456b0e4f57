"""Word lists, meanings, the solver and dice sets."""

from spuddle.words.dice import DICE_SETS, DiceSet
from spuddle.words.dice_file import dice_set, parse_dice
from spuddle.words.dictionary import clue, meanings
from spuddle.words.list_file import read_word_list
from spuddle.words.shipped import commonest_first
from spuddle.words.solver import possible_lengths, solve
from spuddle.words.spelling import Spelling, fold
from spuddle.words.word_list import WordList, shipped_words

__all__ = [
    "DICE_SETS",
    "DiceSet",
    "Spelling",
    "WordList",
    "clue",
    "commonest_first",
    "dice_set",
    "fold",
    "meanings",
    "parse_dice",
    "possible_lengths",
    "read_word_list",
    "shipped_words",
    "solve",
]
