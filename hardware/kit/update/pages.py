"""Keeps the tables of the kit's pages in step with the design and the committed files."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

from kit import parts
from kit.case import slicing
from kit.circuits.hub import signals
from kit.circuits.pinouts import HEADER_GPIO
from kit.electrical import limits, power
from kit.folders import CHANGE, FILES, PRINT
from kit.parameters import Parameters
from spuddle_hardware.wiring import PADS

PAGES = (FILES.parents[1] / "docs/kit.md", FILES / "README.md", FILES.parent / "kit/README.md")
SHOP_PARTS = FILES.parent / "kit/shop_parts.csv"
PRINTS = {
    0: {"dice": 1, "dice-letters": 1},
    2: {"box": 1, "tray": 1, "mast-foot": 1, "mast-top": 1, "lamp": 1},
    3: {"lid": 1, "ring-holder": 1, "dial": 1},
    4: {"pad-tub": PADS, "pad-hood": PADS, "key-caps": PADS},
}
"""How many of each STL a stage needs. Stage 0 is optional."""


def refresh() -> None:
    for page in PAGES:
        if (text := refreshed(page)) != page.read_text(encoding="utf-8"):
            page.write_text(text, encoding="utf-8", newline="\n")


def refreshed(page: Path) -> str:
    """With each table put between its `<!-- NAME -->` and `<!-- end -->`."""
    tables = _tables(Parameters())
    return re.sub(
        r"(?s)(<!-- (\w+) -->\n).*?(<!-- end -->)",
        lambda found: found[1] + tables[found[2]] + found[3],
        page.read_text(encoding="utf-8"),
    )


def sliced() -> dict[str, tuple[int, float]]:
    """Each STL's minutes and grams."""
    with (FILES / slicing.RESULTS).open(encoding="utf-8", newline="") as file:
        return {r["Part"]: (int(r["Minutes"]), float(r["Grams"])) for r in csv.DictReader(file)}


def _tables(values: Parameters) -> dict[str, str]:
    lines = parts.parts_list(values)
    header = {bcm: pin for pin, bcm in HEADER_GPIO.items()}
    pins = [(net, bcm, header[bcm]) for net, bcm in signals().items()]
    return {
        "shop": _shop(lines),
        "totals": _totals(lines),
        "parts": _parts(lines),
        **{f"prints{stage}": _prints(copies) for stage, copies in PRINTS.items()},
        "pins": _table(("Net", "BCM", "Header pin"), pins),
        "power": limits.table(power.budget(values)),
        "signals": (FILES / CHANGE / "simulation" / "signals.md").read_text(encoding="utf-8"),
    }


def _shop(lines: list[parts.Line]) -> str:
    """The printed kit's first stage, and then what only the console from shop parts needs."""
    wanted = [(line.item, line.quantity, line.pounds) for line in lines if line.stage == 1]
    with SHOP_PARTS.open(encoding="utf-8", newline="") as file:
        wanted += [
            (r["item"], int(r["quantity"]), float(r["pounds"])) for r in csv.DictReader(file)
        ]
    rows = [(item, quantity, f"£{quantity * pounds:.2f}") for item, quantity, pounds in wanted]
    total = sum(quantity * pounds for _, quantity, pounds in wanted)
    return _table(("Buy", "How many", "Estimate"), [*rows, ("**In all**", "", f"**£{total:.0f}**")])


def _totals(lines: list[parts.Line]) -> str:
    rows = (
        (
            f"{n}. {name}",
            f"£{parts.added_price(lines, n):.0f}",
            f"**£{parts.whole_price(lines, n):.0f}**",
        )
        for n, name in parts.STAGES.items()
    )
    return _table(("Stage", "It adds", "Whole price, Pi included"), rows)


def _parts(lines: list[parts.Line]) -> str:
    def row(line: parts.Line) -> tuple[object, ...]:
        price = f"£{line.quantity * line.pounds:.2f}"
        return line.item, line.quantity, line.part, line.found, line.substitute, price

    heading = "Item", "Quantity", "Part", "Found in", "Substitute", "Estimate"
    titles = {n: f"Parts for stage {n}" for n in parts.STAGES} | {0: "Optional parts"}
    return "\n".join(
        f"### {title}\n\n" + _table(heading, (row(line) for line in lines if line.stage == stage))
        for stage, title in titles.items()
    )


def _prints(copies: dict[str, int]) -> str:
    def amounts(minutes: int, grams: float) -> tuple[str, str]:
        return f"{minutes // 60} h {minutes % 60:02} min", f"{grams:.0f} g"

    each = sliced()
    rows = [
        (f"[{name}.stl]({PRINT}/{name}.stl)", n, *amounts(*each[name]))
        for name, n in copies.items()
    ]
    minutes = sum(n * each[name][0] for name, n in copies.items())
    grams = sum(n * each[name][1] for name, n in copies.items())
    total = ("**In all**", sum(copies.values()), *amounts(minutes, grams))
    return _table(("Print", "Copies", "Time for one", "PLA for one"), [*rows, total])


def _table(heading: tuple[str, ...], rows: Iterable[Iterable[object]]) -> str:
    head, *body = (f"| {' | '.join(map(str, row))} |\n" for row in (heading, *rows))
    return f"{head}{'|---' * len(heading)}|\n{''.join(body)}"
