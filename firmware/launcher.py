"""What a double click runs: it installs the libraries if need be, and starts `spuddle sim`.

Spuddle itself runs from this folder, so the folder can be moved or updated with no network.
"""

import os
import signal
import socket
import subprocess
import sys
import tomllib
import venv
from contextlib import suppress
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
ENVIRONMENT = PROJECT / ".launcher"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = ENVIRONMENT / "installed.txt"
PORTS = range(8000, 8020)


def main(options: list[str]) -> int:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    libraries = "\n".join(project["project"]["dependencies"])
    if not is_installed(libraries):
        install(libraries)
    if not any(option.startswith("--port") for option in options):
        options = [*options, "--port", str(next(filter(is_free, PORTS), PORTS[0]))]
    sources = project["tool"]["hatch"]["build"]["targets"]["wheel"]["dev-mode-dirs"]
    os.environ["PYTHONPATH"] = os.pathsep.join(str(PROJECT / source) for source in sources)
    print("Starting Spuddle. Keep this window open while you play.", flush=True)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The console gets Ctrl-C too, and saves first.
    return subprocess.call([PYTHON, "-m", "spuddle", "sim", *options])


def is_installed(libraries: str) -> bool:
    """An environment also stops working when the Python that made it is removed."""
    with suppress(OSError):
        return INSTALLED.read_text(encoding="utf-8") == libraries and python_works()
    return False


def python_works() -> bool:
    with suppress(OSError):
        return subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    return False


def install(libraries: str) -> None:
    print("Installing what Spuddle needs. This takes a few minutes, and only happens once.")
    wanted = ENVIRONMENT / "wanted.txt"
    try:
        print("Step 1 of 2: making a place for it.", flush=True)
        if not python_works():
            venv.create(ENVIRONMENT, clear=True, symlinks=sys.platform != "win32", with_pip=True)
        wanted.write_text(libraries, encoding="utf-8")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {ENVIRONMENT}: {error}")
    print("Step 2 of 2: downloading.", flush=True)
    # The newest release of a library may have no wheel for this machine, and would be compiled.
    pip = ["-m", "pip", "install", "--prefer-binary", "--disable-pip-version-check"]
    if subprocess.call([PYTHON, *pip, "--requirement", wanted]):
        sys.exit("The install failed, for the reason above. It needs the internet. Try it again.")
    wanted.replace(INSTALLED)


def is_free(port: int) -> bool:
    """Windows and macOS let two programs share a port if one of them has only the loopback."""
    try:
        for host in ("127.0.0.1", "0.0.0.0"):
            socket.create_server((host, port)).close()
    except OSError:
        return False
    return True


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("The install was stopped. It will carry on next time.")
