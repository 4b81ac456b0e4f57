"""The owner's laptop. It has Spuddle from a wheel, and sees only the card's FAT partition."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from spuddle import __version__
from tests.vm.guest import imager


def format_partition(partition: Path, files: Path) -> None:
    partition.unlink(missing_ok=True)
    make = ["mkfs.vfat", "-C", "-F32", "-n", "bootfs", partition, "65536"]
    subprocess.run(make, check=True, capture_output=True)
    _mcopy(partition, *files.iterdir(), "::")


def kernel_options(partition: Path) -> str:
    """What Imager and the installer have added to `cmdline.txt`."""
    return _mcopy(partition, "::cmdline.txt", "-").partition("rootwait")[2].strip()


def _mcopy(partition: Path, *words: object) -> str:
    return subprocess.check_output(["mcopy", "-si", partition, *map(str, words)], text=True)


class Laptop:
    """What `spuddle card` prints is added to the file `printed`, beside the partition."""

    def __init__(self, checkout: Path, card: Path, say: Callable[[str], None]) -> None:
        self._checkout, self._say = checkout, say
        self._partition, self._printed = card / "boot", card / "printed"

    def write_a_first_card(self) -> None:
        with self._card() as card:
            imager.customise(card)
            self._spuddle_card(card)

    def upgrade(self) -> None:
        with self._card() as card:
            self._spuddle_card(card, version=imager.LATER_VERSION)

    def ask_for_a_pin_and_a_hotspot(self) -> None:
        with self._card() as card:
            self._spuddle_card(card, "--new-pin", "--hotspot", "GB", version=imager.LATER_VERSION)

    def ask_for_a_pin(self) -> None:
        with self._card() as card:
            self._spuddle_card(card, "--new-pin")

    @contextmanager
    def _card(self) -> Iterator[Path]:
        with TemporaryDirectory() as card:
            _mcopy(self._partition, "::*", card)
            yield Path(card)
            format_partition(self._partition, Path(card))

    def _spuddle_card(self, card: Path, *options: str, version: str = __version__) -> None:
        packages = self._checkout.with_name("laptop")
        shutil.rmtree(packages, ignore_errors=True)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
        subprocess.run([*pip, packages, self._checkout], check=True, capture_output=True)
        source = packages / "spuddle" / "__init__.py"
        source.write_text(source.read_text().replace(__version__, version))
        printed = subprocess.check_output(
            [sys.executable, "-m", "spuddle", "card", card, *options],
            cwd=packages,
            env=os.environ | {"PYTHONPATH": str(packages)},
            text=True,
        )
        self._say(printed)
        with self._printed.open("a") as file:
            file.write(printed)
