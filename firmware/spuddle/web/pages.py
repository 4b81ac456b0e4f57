"""Serves each folder of `static` as a page, with as few round trips as a slow phone can have."""

import mimetypes
import os
import posixpath
import re
import zlib
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).with_name("static")
_IMPORT = re.compile(r'^import [^"]*"(.+)";$', re.MULTILINE)


class Page(NamedTuple):
    title: str
    styles: list[str]  # These come after the theme, and before the sheets in the page's own folder.


_OWNER, _PIECES, _HOME, _DICE = "shared/owner", "shared/pieces", "shared/home", "shared/dice"
_SEASON = "season/season"
PAGES = {
    "box": Page("Spuddle", [_PIECES, _HOME, _DICE]),
    "calibrate": Page("Camera · Spuddle", [_OWNER, _DICE]),
    "cards": Page("Team cards · Spuddle", []),
    "check": Page("Check a word · Spuddle", [_OWNER, _PIECES]),
    "history": Page("History · Spuddle", [_OWNER, _PIECES]),
    "host": Page("Host · Spuddle", [_PIECES, _DICE, _SEASON]),
    "keys": Page("Key card · Spuddle", [_OWNER]),
    "play": Page("Spuddle", [_PIECES, _HOME, _DICE, _SEASON]),
    "screen": Page("Big screen · Spuddle", [_PIECES, _HOME, _SEASON]),
    "settings": Page("Settings · Spuddle", [_OWNER]),
    "setup": Page("Set up · Spuddle", [_OWNER]),
}


def add_pages(app: FastAPI, *, simulated: bool) -> None:
    # Windows takes these from its registry, where other programs leave types that browsers refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    mimetypes.add_type("font/woff2", ".woff2")
    for page in PAGES.keys() - {"box"}:
        app.add_route(f"/{page}", partial(_serve, page))
    app.add_route("/", partial(_serve, "box") if simulated else lambda _: RedirectResponse("/play"))
    app.mount("/static", _Files(directory=STATIC))
    _version()  # The files are read now, so that no game waits for it.


class _Files(StaticFiles):
    """A browser may keep for ever a file that it asked for under /static/VERSION."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        file = path.removeprefix(_version() + os.sep)
        response = await super().get_response(file, scope)
        if file != path:
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


@cache
def _version() -> str:
    contents = b"".join(file.read_bytes() for file in sorted(STATIC.rglob("*.*")))
    return f"{zlib.crc32(contents):08x}"


async def _serve(page: str, _: Request) -> Response:
    return HTMLResponse(_html(page))


@cache
def _html(page: str) -> str:
    """It names every module, or the browser would learn of each only from the one before."""
    modules = [f"{page}/main.js"]
    for module in modules:  # The list grows as it is read.
        for imported in _IMPORT.findall((STATIC / module).read_text("utf-8")):
            path = posixpath.normpath(posixpath.join(module, "..", imported))
            if path not in modules:
                modules.append(path)
    static, (title, shared) = f"/static/{_version()}", PAGES[page]
    styles = [*shared, *(f"{page}/{file.stem}" for file in sorted((STATIC / page).glob("*.css")))]
    links = [f'<link rel="stylesheet" href="{static}/{style}.css">' for style in styles]
    links += [f'<link rel="modulepreload" href="{static}/{module}">' for module in modules]
    template = (STATIC / "page.html").read_text("utf-8")
    return template.format(title=title, static=static, folder=page, links="\n  ".join(links))
