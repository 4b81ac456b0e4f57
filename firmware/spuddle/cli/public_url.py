"""The options `--public-url` and `--allow-host`, which `sim` and `run` share."""

import re
from typing import Annotated

import typer

from spuddle.inputs import BadInput

PublicUrl = Annotated[
    str | None,
    typer.Option(
        envvar="SPUDDLE_PUBLIC_URL",
        metavar="URL",
        help="The https:// address of a proxy or tunnel that leads here, for phones to use.",
    ),
]
AllowHost = Annotated[
    list[str] | None,
    typer.Option(
        envvar="SPUDDLE_ALLOW_HOST",
        metavar="NAME",
        help="A further name that the console answers to. Repeat it for several.",
    ),
]
_LABEL = r"[a-z0-9]([a-z0-9_-]{0,61}[a-z0-9])?"
_SITE = rf"(?P<name>({_LABEL}\.){{0,9}}{_LABEL}|\[[0-9a-f:]{{2,39}}\])(:(?P<port>[0-9]{{1,5}}))?"


def origin(url: str | None) -> str | None:
    """The address as a browser would write it in `Origin`."""
    if url is None:
        return None
    scheme, _, site = url.strip().lower().partition("://")
    site = site.rstrip("/")
    found = re.fullmatch(_SITE, site)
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
    from spuddle.web.addresses import site_name

    for name in typed or ():
        if not re.fullmatch(_SITE, site_name(name.strip())):
            why = "must be one name in plain letters and figures, such as games.example.org"
            raise BadInput(f"--allow-host {name!r:.80} {why}")
    return [site_name(name.strip()) for name in typed or ()]
