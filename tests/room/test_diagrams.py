"""docs/architecture.md draws the table of transitions. Run this file to draw it again."""

import re
from pathlib import Path

from spuddle.night.night import Night
from spuddle.party.party import Party
from spuddle.room.transitions import TRANSITIONS
from spuddle.rounds.stages import Stage

PAGE = Path(__file__).parents[2] / "docs" / "architecture.md"
ROUND = [Stage.ROLL, Stage.THINK, Stage.KNOCK, Stage.SAY, Stage.OVER]
PARTY = [Stage.JOIN, *ROUND]
NIGHT = [Stage.SIGN_UP, *ROUND, Stage.STANDINGS, Stage.PODIUM]


def diagram(stages, at_night):
    """The ways back, and the ways out, lead from nearly everywhere and would hide the rest."""
    arrows = {}
    for command, row in TRANSITIONS.items():
        name = "time" if command.__name__ == "Tick" else command.__name__
        drawn = name not in ("Undo", "OpenNight", "PhoneGo") and row.needs in (
            None,
            Night if at_night else Party,
        )
        for stage in stages if drawn else ():
            for to in row.stages.get(stage, ()):
                if to in stages and (to != Stage.JOIN or stage == Stage.OVER):
                    arrows.setdefault((stage.name, to.name), []).append(name)
    lines = [f"    {a} --> {b}: {', '.join(names)}\n" for (a, b), names in arrows.items()]
    return f"```mermaid\nstateDiagram-v2\n    [*] --> {stages[0].name}\n{''.join(lines)}```"


def drawn_again(page):
    diagrams = [diagram(PARTY, at_night=False), diagram(NIGHT, at_night=True)]
    page = re.sub(r"```mermaid.*?```", lambda _: diagrams.pop(0), page, flags=re.DOTALL)
    assert not diagrams
    return page


def test_the_diagrams_are_those_of_the_table():
    page = PAGE.read_text(encoding="utf-8")
    assert page == drawn_again(page), "run python -m tests.room.test_diagrams"


if __name__ == "__main__":
    PAGE.write_text(drawn_again(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
