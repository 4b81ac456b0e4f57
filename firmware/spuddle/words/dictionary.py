"""What words mean, read from disk a page at a time."""

import re
import zlib
from bisect import bisect_right
from collections.abc import Sequence

from spuddle.words.shipped import DATA
from spuddle.words.spelling import fold, spelling_fault

# Each page is a gzip member, so zcat prints the whole dictionary.
PAGES = DATA / "meanings.gz"
INDEX = DATA / "meanings.index"
GZIP_FORMAT = 31  # This is how zlib is asked for a gzip header.

# Each key is how a meaning names an inflection, and its value is how a clue names it.
FORMS = {
    "plural": "plural",
    "past form": "in the past",
    "present form": "in the present",
    "-ing form": "ends in ING",
    "comparative": "more so",
    "superlative": "most of all",
}
_BLANK = "___"
# Nobody would guess SAND or THEME from these, and a clue would read badly without them.
_TELLING_NOTHING = ("and", "for", "the")


def meanings(word: str) -> tuple[str, ...]:
    """A typed word's short meanings, the best known first. A rude word has none.

    An inflection names its stem: "plural of goose: a large water bird".
    """
    word = fold(word)
    if spelling_fault(word):
        return ()
    _, *index = INDEX.read_text(encoding="ascii").splitlines()
    # "!" sorts after the space that follows a page's first word, and before any letter.
    place = bisect_right(index, f"{word}!")
    if not place:
        return ()
    _, start, size = index[place - 1].split()
    with PAGES.open("rb") as pages:
        pages.seek(int(start))
        page = zlib.decompress(pages.read(int(size)), GZIP_FORMAT).decode("ascii")
    _, found, rest = f"\n{page}".partition(f"\n{word}\t")
    return tuple(rest.partition("\n")[0].split("\t")) if found else ()


def clue(word: str) -> str | None:
    """A meaning for a hint, with a blank for anything that would give the word away."""
    word = fold(word)
    for meaning in meanings(word):
        label, _, sense = meaning.partition(": ")
        form, _, stem = label.partition(" of ")
        if form not in FORMS or not sense:
            form, stem, sense = "", word, meaning
        if blanked := _blanked(sense, (word, stem)):
            return f"{blanked} ({FORMS[form]})" if form else blanked
    return None


def _blanked(sense: str, secrets: Sequence[str]) -> str | None:
    """The sense with its blanks, or None if too little is left, as in "in a ___ manner"."""
    pieces = re.split("([A-Za-z]+)", sense)
    kept = [_BLANK if _related(piece.lower(), secrets) else piece for piece in pieces]
    telling = [piece for piece in kept if piece.isalpha() and len(piece) > 3]
    return "".join(kept) if len(telling) >= 3 * kept.count(_BLANK) else None


def _related(said: str, secrets: Sequence[str]) -> bool:
    """Says yes when in doubt: BAKES gives away BAKER, and SUNLIGHT gives away SUN."""
    if said in _TELLING_NOTHING:
        return said in secrets
    for secret in secrets:
        short, long = sorted((said, secret), key=len)
        root = short[:-1] if len(short) > 3 and short[-1] in "esy" else short
        if len(short) < 3:
            if said in (secret, f"{secret}s", f"{secret}es", f"{secret}ing"):
                return True
        elif long.startswith(root) or long.endswith(short) or (len(short) > 3 and short in long):
            return True
        if len(short) > 3 and long.startswith(short[: max(4, len(short) - 3)]):
            return True
    return False
