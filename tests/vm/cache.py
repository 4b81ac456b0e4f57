"""Builds what the guest boots from, and keeps each part until its sources change."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

HERE = Path(__file__).parent
CHECKOUT = HERE.parents[1]
RELEASE_1 = "e3341fdfcfc9c94c0913f78691eda32576c4a7d0"


def image(cache: Path) -> Path:
    """A folder that holds `kernel`, `initrd`, and a folder with `disk` and `boot` for each card."""
    scripts, board = HERE / "image", HERE / "board"
    sources = [scripts / "debian.sh"]
    debian = _kept(cache / "debian", sources, _runs(scripts / "debian.sh"))
    sources += [scripts / "board.sh", scripts / "compile.sh", *board.glob("*.c")]
    built = _kept(cache / "board", sources, _runs(scripts / "board.sh", debian))
    release = _kept(cache / f"release-{RELEASE_1[:7]}", [], _check_out_release_1)
    sources = [*scripts.iterdir(), *board.iterdir(), CHECKOUT / "systemd" / "pi-root.sh"]

    def make_cards(folder: Path) -> None:
        shutil.rmtree(cache / "stories", ignore_errors=True)  # Their disks lie over the old cards.
        _runs(scripts / "disks.sh", built, release)(folder)

    return _kept(cache / "image", sources, make_cards)


def wheels(cache: Path) -> Path:
    """What the installer's pip would fetch, for the guest's Python."""
    pins = CHECKOUT / "systemd" / "requirements.txt"
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "-r", pins]
    command += ["--python-version=3.13", "--only-binary=:all:", "--dest"]
    return _kept(cache / "wheels", [pins], lambda to: subprocess.run([*command, to], check=True))


def _kept(folder: Path, sources: Iterable[Path], make: Callable[[Path], object]) -> Path:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()
    stamp = folder.with_suffix(".sha256")
    if not (folder.exists() and stamp.exists() and stamp.read_text() == digest):
        print(f"Building {folder}", flush=True)
        stamp.unlink(missing_ok=True)
        if folder.exists():
            shutil.rmtree(folder)
        make(folder)
        stamp.write_text(digest)
    return folder


def _runs(*command: Path) -> Callable[[Path], object]:
    """In a mount namespace of its own, so that no mount can lie in a folder that we delete."""
    return lambda folder: subprocess.run(["unshare", "--mount", *command, folder], check=True)


def _check_out_release_1(folder: Path) -> None:
    archive = subprocess.check_output(["git", "-C", CHECKOUT, "archive", RELEASE_1])
    folder.mkdir(parents=True)
    subprocess.run(["tar", "-xC", folder], input=archive, check=True)
