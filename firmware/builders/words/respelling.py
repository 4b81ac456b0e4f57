"""Turns a British spelling into an American one."""

import re
from collections.abc import Collection, Iterable

# Each change is only a guess, so it counts only where it makes a listed word.
_CHANGES = (
    *(("our", "or"), ("(?<!^ty)re", "er"), ("red", "ered"), ("ring", "ering"), ("ence", "ense")),
    *(("is(?=[aei])", "iz"), ("ys(?=[aei])", "yz"), ("ogue", "og"), ("amme", "am")),
    *(("ll", "l"), ("l(?=s?$|ful|ment)", "ll"), ("[ao]e(?=..)", "e"), ("oea", "ea")),
    *(("oul", "ol"), ("grey", "gray"), ("plough", "plow"), ("sulph", "sulf"), ("scep", "skep")),
    *(
        ("^cos", "coz"),
        ("cheque", "check"),
        ("draught", "draft"),
        ("gaol", "jail"),
        ("^kerb", "curb"),
    ),
    *(("^tyre", "tire"), ("^py(?=j)", "pa"), ("inium", "inum"), ("^aero(?=p|f)", "air")),
    *(("^kerb", "curb"), ("titb", "tidb"), ("ellery", "elry")),
    *(("storey$", "story"), ("storeys", "stories")),
    *(("practis", "practic"), ("moust", "must"), ("oeuvre?", "euver"), ("pedlar", "peddler")),
)


def american_for(british: Iterable[str], american: Collection[str]) -> dict[str, str]:
    """Each word of `british` that one or two of the usual changes turn into one of `american`."""
    pairs = {}
    for word in sorted(british):
        once = _changed(word)
        twice = (again for each in once for again in _changed(each))
        if found := next((each for each in (*once, *twice) if each in american), None):
            pairs[word] = found
    return pairs


def _changed(word: str) -> list[str]:
    return [
        word[: found.start()] + new + word[found.end() :]
        for old, new in _CHANGES
        for found in re.finditer(old, word)
    ]
