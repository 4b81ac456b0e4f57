"""Makes WordNet's definitions fit for a family's table, for the build."""

import re
from collections.abc import Collection

from builders.words.wordnet import Sense

LONGEST = 100

_ASIDE = re.compile(r"\s*\([^()]*\)")
_PREAMBLE = re.compile(r"^(\w+ (or \w+ )?terms? for|alternative names for|euphemisms for) ")
_CLAUSE = re.compile(
    r",| - |--|:| (?=(?:especially|usually|typically|often|sometimes|such as|e\.g\.|that|which"
    r"|having|with|used|found|native|characterized|consisting|resulting|caused|containing|so as"
    r"|in order|in which|by which|when|where|but|including|occurring|formerly|widely)\b)"
)
_DANGLING = re.compile(
    r"(\W+(a|an|the|and|or|of|in|on|to|for|by|as|at|from|is|are|that|which|with|so|such|but|not"
    r"|usually|often|especially|typically|sometimes|used))*[\s,;:.-]*$"
)
_A_WOMAN = re.compile(r"\b(wom[ae]n|girls?|effeminate)\b")


def is_fit(sense: Sense, is_first: bool, rude: Collection[str], unfit: re.Pattern[str]) -> bool:
    """Errs towards no: a word with no meaning shown is a smaller fault than an insult."""
    said = re.findall("[a-z]+", sense.gloss.lower())
    if sense.marked_offensive or unfit.search(sense.gloss) or any(word in rude for word in said):
        return False
    # An innocent word's later senses are where the unlabelled insults are: COW, BAG, FRUIT.
    if is_first:
        return True
    if sense.is_a_person and (not sense.uses or _A_WOMAN.search(sense.gloss)):
        return False
    return not any(word in rude for word in sense.synonyms)


def shortened(sense: Sense) -> str:
    """The start of the definition, cut where a clause ends."""
    text = re.sub(r"\s+", " ", sense.gloss.replace("`", "'"))
    text = re.sub(r"\s*\([^()]*[;'\"][^()]*\)", "", text).partition(";")[0].strip(" .:,")
    if len(text) > LONGEST * 0.7 or text.startswith("("):
        text = _ASIDE.sub("", _ASIDE.sub("", text)).strip(" ,:")
    text = _PREAMBLE.sub("", text)
    if sense.part == "verb" and text and not text.startswith(("to ", "of ", "used ")):
        text = f"to {text}"
    if len(text) > LONGEST:
        ends = [found.start() for found in _CLAUSE.finditer(text) if 25 < found.start() <= LONGEST]
        cut = text[: max(ends)] if ends else text[: LONGEST - 3].rpartition(" ")[0]
        text = _DANGLING.sub("", cut) + ("" if ends else "...")
    return text if text.count("(") == text.count(")") else text.partition("(")[0].strip(" )")
