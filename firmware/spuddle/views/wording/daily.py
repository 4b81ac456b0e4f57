"""How a daily game went."""

from spuddle.rules import Outcome

RESULT = (
    ("Filled in {rolls}: {by} under par!", "under"),
    ("Filled in {rolls}: level with par.", "level"),
    ("Filled in {rolls}. Par is {par}.", "over"),
    ("Not filled in {rolls}. Par is {par}.", "unfilled"),
)
SHARE = (
    "Spuddle {date}:",
    ("{rolls} (par {par}).", "filled"),
    ("not filled (par {par}).", "unfilled"),
    "With {hints}.",
)
MARKS, MISS = {Outcome.SCORED: "🟩", Outcome.CLASH: "🟥"}, "⬜"
