"""A real Caddy with TLS in front of a real `spuddle sim`, on loopback, set up as the guide says."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.running import Sim

GUIDE = Path(__file__).parents[1] / "docs" / "any-network.md"
# These keep Caddy to loopback and to its own folder, and have it sign its own certificate.
OPTIONS = """{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
}
"""


class Proxied(NamedTuple):
    url: str
    port: int
    trust: ssl.SSLContext
    sim: Sim


@contextmanager
def behind_caddy(folder):
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs caddy")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = f"localhost:{port}"
    with Sim(folder / "data", "--public-url", f"https://{site}") as sim:
        lines = re.search(r"```caddyfile\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1]
        lines = lines.replace(":8000", f":{sim.port}").replace("quiz.example.org", site)
        (folder / "Caddyfile").write_text(OPTIONS + lines)
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        with subprocess.Popen(["caddy", "run"], cwd=folder, env=os.environ | homes) as caddy:
            try:
                yield Proxied(f"https://{site}", port, _once_it_answers(caddy, folder, port), sim)
            finally:
                caddy.kill()


def _once_it_answers(caddy, folder, port):
    give_up = time.monotonic() + 60
    while caddy.poll() is None and time.monotonic() < give_up:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), 5) as plain:
            root = folder / "caddy/pki/authorities/local/root.crt"
            trust = ssl.create_default_context(cafile=root)
            trust.wrap_socket(plain, server_hostname="localhost").close()
            return trust
        time.sleep(0.05)
    raise RuntimeError("Caddy did not start")
