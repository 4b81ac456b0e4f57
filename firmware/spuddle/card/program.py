"""Packs the running program for a card, laid out as the installer finds it in a checkout."""

from importlib.util import find_spec
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

_PACKAGE = Path(__file__).parents[1]
_IN_A_WHEEL = _PACKAGE / "systemd"
INSTALLER = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _PACKAGE.parents[1] / "systemd"


def pack(file: BinaryIO) -> None:
    folders = {
        "firmware/spuddle": _PACKAGE,
        "vision/spuddle_vision": _folder_of("spuddle_vision"),
        "hardware/spuddle_hardware": _folder_of("spuddle_hardware"),
        "systemd": INSTALLER,
    }
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for place, folder in folders.items():
            for path in sorted(folder.rglob("*")):
                name = path.relative_to(folder)
                is_litter = "__pycache__" in name.parts or path.name.startswith(".")
                if path.is_file() and not is_litter and name.parts[0] != _IN_A_WHEEL.name:
                    archive.write(path, f"{place}/{name.as_posix()}")


def _folder_of(package: str) -> Path:
    """The package is not imported, since that would load OpenCV."""
    spec = find_spec(package)
    assert spec is not None
    assert spec.origin is not None
    return Path(spec.origin).parent
