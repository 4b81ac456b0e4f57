"""Reads the faces of an owner's own dice, typed a die to a line."""

import re
from dataclasses import replace
from pathlib import Path

from spuddle.inputs import BadInput, read_text
from spuddle.rules import RuleError, read_face
from spuddle.words.dice import DICE_SETS, DiceSet

SIDES = 6
MAX_DICE = 100
MAX_BYTES = 20_000

# A label is "Die 3:", "3." or a bullet. Six faces after a bullet show that it is no blank face.
_LABEL = re.compile(r"^((die|dice)\s*)?\d+\s*[.):,;\t ]|^[•*-] (?=(\W*[\w?]){6})", re.IGNORECASE)
_QUOTES = re.compile("[\"'“”\u2018\u2019]")
_SEPARATORS = ",;\t|/"
_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
_BLANK_WORD = re.compile(r"\b(blank|wild)\b", re.IGNORECASE)
_BLANKS = ("*", "_", "-")


def dice_set(name_or_path: str | Path) -> DiceSet:
    """One of `DICE_SETS` by its name, or else the dice in a file."""
    name = str(name_or_path).strip()
    if boxed := DICE_SETS.get(name.lower()):
        return boxed
    path = Path(name_or_path)
    try:
        text = read_text(path, max_bytes=MAX_BYTES)
    except BadInput as error:
        if isinstance(error.__cause__, FileNotFoundError) or not name:
            known = ", ".join(DICE_SETS)
            raise BadInput(f"{name!r} is neither a file nor a dice set ({known})") from error
        raise
    return replace(parse_dice(text, str(path)), name=path.stem)


def parse_dice(text: str, source: str) -> DiceSet:
    """The dice in typed text. `source` names the set, and the text in any `BadInput`."""
    if len(text) > MAX_BYTES:
        raise BadInput(f"{source}: is longer than the limit of {MAX_BYTES:,} characters")
    bare = (_QUOTES.sub("", line.partition("#")[0]).strip(" ") for line in text.splitlines())
    lines = {number: line for number, line in enumerate(bare, 1) if line.strip(_SEPARATORS + " ")}
    dice: list[tuple[str, ...]] = []
    for number, line in lines.items():
        if not dice and _is_heading(line, next(reversed(lines.values()))):
            continue
        try:
            dice += [_die(faces) for faces in _typed_dice(line)]
        except (BadInput, RuleError) as error:
            raise BadInput(f"{source}: line {number}: {error}") from error
    if not dice:
        raise BadInput(f"{source}: holds no dice; type one die on each line, such as AAEEGN")
    if len(dice) > MAX_DICE:
        raise BadInput(f"{source}: has {len(dice)} dice, and the limit is {MAX_DICE}")
    return DiceSet(source, tuple(dice))


def _is_heading(line: str, last_line: str) -> bool:
    """A title or a row of column names has capitalised words, where the dice have none."""
    if line.rstrip().endswith(":"):
        return True
    title, die = (_BLANK_WORD.sub("?", _LABEL.sub("", each)) for each in (line, last_line))
    has_a_word = re.search(r"\b[A-Z][a-z]{2}", title)
    has_a_face = re.search(r"\b[A-Za-z]\b", title)
    dice_look_like_words = re.search("[a-z]{3}", die)
    return bool(has_a_word and not has_a_face and not dice_look_like_words)


def _typed_dice(line: str) -> list[list[str]]:
    """The dice on one line, each as the text of its faces."""
    line = _BLANK_WORD.sub("?", _LABEL.sub("", line))
    pieces = _SEPARATOR.sub(" ", line).split()
    if len(pieces) == 1 and pieces[0].count("-") == SIDES - 1:
        return [pieces[0].split("-")]
    if len(pieces) == 1 or all(len(piece) >= SIDES for piece in pieces):
        return [_run_together(piece) for piece in pieces]
    # An empty cell is a blank face only if the die is short of faces without it.
    cells = _SEPARATOR.split(line)
    if len(pieces) < SIDES <= len(cells) and not "".join(cells[SIDES:]).strip():
        return [cells[:SIDES]]
    return [pieces]


def _run_together(faces: str) -> list[str]:
    """HIMNQU is six faces; in HIMNQuU and HIMNQUU the Q and its U share one."""
    if len(faces) == SIDES and "Qu" not in faces[1:]:
        return list(faces)
    return re.findall("qu|.", faces, re.IGNORECASE)


def _die(faces: list[str]) -> tuple[str, ...]:
    die = tuple("?" if face.strip() in _BLANKS else read_face(face) for face in faces)
    if len(die) != SIDES:
        raise BadInput(f"a die has {SIDES} faces, not {len(die)}; type ? for a blank one")
    return die
