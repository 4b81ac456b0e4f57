"""The options `--public-url` and `--allow-host`, which `sim` and `run` share."""

import re
from typing import Annotated

import typer

from spuddle.inputs import BadInput

_LABEL = r"[a-z0-9]([a-z0-9_-]{0,61}[a-z0-9])?"
_NAME = rf"(?P<name>({_LABEL}\.){{0,9}}{_LABEL}|\[[0-9a-f:]{{2,39}}\])"
_PORT = "(:(?P<port>[0-9]{1,5}))?"


def origin(url: str | None) -> str | None:
    """The address as a browser would write it in `Origin`."""
    if url is None:
        return None
    scheme, _, site = url.strip().lower().partition("://")
    site = site.rstrip("/")
    found = re.fullmatch(_NAME + _PORT, site)
    port = int(found["port"] or 443) if found else 0
    if scheme != "https":
        why = "must start with https://, or the PIN would cross the internet unencrypted"
    elif re.search("[/?#]", site):
        why = "must end after the site's name and port, since the pages cannot live under a path"
    elif not (found and 0 < port < 2**16):
        why = "must name a site in plain letters and figures, such as https://quiz.example.org"
    else:
        return f"https://{found['name']}" + ("" if port == 443 else f":{port}")
    raise BadInput(f"--public-url {url!r:.80} {why}")


def host_names(typed: list[str] | None) -> list[str]:
    """The names given to `--allow-host`, which may be pasted with a scheme and a port."""
    names = []
    for name in typed or ():
        if not (found := re.fullmatch(rf"(https?://)?{_NAME}\.?{_PORT}/?", name.strip().lower())):
            why = "must be one name in plain letters and figures, such as games.example.org"
            raise BadInput(f"--allow-host {name!r:.80} {why}")
        names.append(found["name"])
    return names


PublicUrl = Annotated[
    str | None,
    typer.Option(
        envvar="SPUDDLE_PUBLIC_URL",
        metavar="URL",
        callback=origin,
        help="The https:// address of a proxy or tunnel that leads here, for phones to use.",
    ),
]
AllowHost = Annotated[
    list[str] | None,
    typer.Option(
        envvar="SPUDDLE_ALLOW_HOST",
        metavar="NAME",
        callback=host_names,
        help="A further name that the console answers to. Repeat it for several.",
    ),
]
