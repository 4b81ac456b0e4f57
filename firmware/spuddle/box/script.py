"""Turns the catalogue's sentences into the clips that say them."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from spuddle.room.notices import News
from spuddle.rounds.seats import Colour
from spuddle.views.table import NoticeView, TableView
from spuddle.views.wording.notices import ADDRESS, AND, BOT, DOT, NOTICES
from spuddle.views.wording.prompts import PROMPTS
from spuddle.views.wording.script import Case, Script, number_of, parts, sentences

NUMBERS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 20, 30, 45, 60, 90)  # Each has a recording.


@dataclass(frozen=True)
class Word:
    """A word with no recording."""

    text: str


@dataclass(frozen=True)
class Face:
    text: str


Speech = list[str | Word | Face | int]  # A `str` is the text of a recording.


def for_prompt(view: TableView, *, in_full: bool) -> Speech:
    prompt = view.prompt
    cases = [*view.cases(), Case.FULL if in_full else Case.BRIEF]
    cases += [Case.FIRST_ROUND] if view.teaching else []
    return _spoken(
        PROMPTS[prompt.ask].say,
        cases,
        names=_names(view, prompt.colours),
        rivals=_names(view, prompt.may_match),
        word=[Word(prompt.word)] if prompt.word else [],
        letters=[Face(letter) for letter in (prompt.word or "").upper()],
        length=[prompt.length],
    )


def for_notice(view: TableView, notice: NoticeView) -> Speech:
    value = notice.value
    faces = notice.detail if notice.news == News.STARTS_WITH else sorted(view.tray.faces)
    return _spoken(
        NOTICES[notice.news].say,
        [notice.detail, str(value), *number_of(notice.colours), *view.prompt.cases],
        names=_names(view, notice.colours),
        faces=[Face(face) for face in faces],
        value=[value] if isinstance(value, int) else [],
    )


def for_address(site: str, pin: str) -> Speech:
    """Says a site such as "http://10.42.0.1:8000", and the PIN, which no view holds."""
    found = urlsplit(site)
    host, port = found.hostname or "", str(found.port or "")
    if host.startswith("127."):
        return _spoken(ADDRESS, ["offline"], host=[], port=[], pin=_figures(pin))
    return _spoken(ADDRESS, [], host=_figures(host), port=_figures(port), pin=_figures(pin))


def _spoken(script: Script, cases: Collection[str], **gaps: Speech) -> Speech:
    speech: Speech = []
    for sentence in sentences(script, cases):
        if all(gaps[gap] for _, gap in parts(sentence) if gap):
            for words, gap in parts(sentence):
                speech += [words.strip()] if words.strip() else []
                speech += gaps[gap] if gap else []
    return speech


def _figures(text: str) -> Speech:
    return [DOT if figure == "." else int(figure) for figure in re.findall("[0-9.]", text)]


def _names(view: TableView, colours: Iterable[Colour]) -> Speech:
    bots = {seat.colour for seat in view.seats if seat.bot}
    names = [[c.title(), BOT] if c in bots else [c.title()] for c in colours]
    if len(names) > 1:
        names.insert(-1, [AND])
    return [phrase for name in names for phrase in name]
