"""Whether two names may be one team's."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

from spuddle.rounds.names import name_key

_ALIKE = 0.82  # above "Team A" and "Team B"
_TELLING = 8  # letters: a name this long is not inside another by chance


@lru_cache(maxsize=65536)  # the host's page asks again as each team arrives
def likeness(name: str, other: str) -> float:
    """Up to 1, or 0 if they are not alike enough to ask about."""
    short, long = sorted((_plain(name), _plain(other)), key=len)
    numbers = [re.findall(r"\d+", each) for each in (short, long)]
    if all(numbers) and numbers[0] != numbers[1]:  # "Table 4" is not "Table 5"
        return 0
    matcher = SequenceMatcher(None, short, long)
    if matcher.quick_ratio() >= _ALIKE and (ratio := matcher.ratio()) >= _ALIKE:
        return ratio
    return _ALIKE if len(short) >= _TELLING and short in long else 0


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    """Without "The", case, accents, spaces or punctuation."""
    folded = unicodedata.normalize("NFKD", name).casefold().replace("&", "and")
    return "".join(filter(str.isalnum, re.sub(r"\bthe\b", "", folded))) or name_key(name)
