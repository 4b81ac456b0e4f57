"""Makes WordNet's definitions fit for a family's table."""

import re
from collections.abc import Collection

from builders.words.wordnet import Sense

LONGEST = 140
_ROOM_FOR_ASIDES = 70

_ASIDE = re.compile(r"\s*\([^()]*\)")
_PREAMBLE = re.compile(r"^(\w+ (or \w+ )?terms? for|alternative names for|euphemisms for) ")
# What follows one of these only gives examples, so the phrase before it is whole.
_EXAMPLES = re.compile(r",? (especially|such as|e\.g\.|for example) .*")
_OBSOLETE = re.compile(
    r"\([^()]*\b(archaic|obsolete)\b|\b(archaic|obsolete) (terms?|names?|words?|usage|or)\b"
    r"|no longer in (technical|scientific) use|^(archaic|obsolete)\b"
)
_UNFINISHED = re.compile(r"(\b(a|an|the|and|or|especially|usually|often|such as|e\.g)|\.\.\.)$")
_A_WOMAN = re.compile(r"\b(wom[ae]n|girls?|effeminate)\b")


def is_fit(sense: Sense, is_first: bool, rude: Collection[str], unfit: re.Pattern[str]) -> bool:
    """Says no when in doubt, because showing no meaning is a smaller fault than an insult."""
    said = re.findall("[a-z]+", sense.gloss.lower())
    if sense.marked_unfit or _OBSOLETE.search(sense.gloss) or unfit.search(sense.gloss):
        return False
    if any(word in rude for word in said):
        return False
    # An innocent word's later senses are where the unlabelled insults are: COW, BAG, FRUIT.
    if is_first:
        return True
    if sense.is_a_person and (not sense.uses or _A_WOMAN.search(sense.gloss)):
        return False
    return not any(word in rude for word in sense.synonyms)


def whole_phrase(sense: Sense) -> str | None:
    """The definition's first phrase, or None if it cannot be made short and still be whole."""
    text = re.sub(r"\s+", " ", sense.gloss.replace("`", "'"))
    text = re.sub(r"\s*\([^()]*[;'\"][^()]*\)", "", text).partition(";")[0].strip(" .:,")
    if len(text) > _ROOM_FOR_ASIDES or text.startswith("("):
        text = _ASIDE.sub("", _ASIDE.sub("", text)).strip(" ,:")
    text = _PREAMBLE.sub("", text)
    if sense.part == "verb" and text and not text.startswith(("to ", "of ", "used ")):
        text = f"to {text}"
    if len(text) > LONGEST:
        text = _EXAMPLES.sub("", text)
    is_whole = text.count("(") == text.count(")") and not _UNFINISHED.search(text)
    return text if text and is_whole and len(text) <= LONGEST else None
