"""Open a photo as phones and editors save it, or refuse it by name."""

import stat
import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from PIL import Image

Picture = NDArray[np.uint8]
"""Rows of BGR pixels. The reader also takes grey."""

PHOTO_SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif"})
"""HEIC is listed so that a folder from an iPhone is refused with advice, not passed over."""

MAX_MEGABYTES = 100
MAX_MEGAPIXELS = 120
LONGEST_SIDE = 2048
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


class PhotoError(ValueError):
    """A file that cannot be read as a photo. The message names the file and the cause."""


def load_photo(path: Path) -> Picture:
    """Return the photo upright, in BGR, shrunk to at most 2,048 pixels a side."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise PhotoError(f"{path}: not a file")
        if status.st_size > MAX_MEGABYTES * 1_000_000:
            raise PhotoError(f"{path}: larger than {MAX_MEGABYTES} MB; save a smaller copy")
        return decode_photo(path.read_bytes(), str(path))
    except FileNotFoundError:
        raise PhotoError(f"{path}: no such file") from None
    except OSError as error:
        raise PhotoError(f"{path}: {error.strerror}") from None


def decode_photo(data: bytes, name: str) -> Picture:
    """As `load_photo`, for a file's contents. `name` begins the message of a `PhotoError`."""
    from PIL import Image, UnidentifiedImageError  # slow to import, and a live camera needs none

    try:
        with warnings.catch_warnings():
            # Pillow warns of damaged EXIF and of sizes that we limit ourselves.
            warnings.simplefilter("ignore")
            with Image.open(BytesIO(data), formats=("JPEG", "PNG", "WEBP")) as image:
                if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
                    raise Image.DecompressionBombError
                return _decode(image)
    except Image.DecompressionBombError:
        cause = f"more than {MAX_MEGAPIXELS} megapixels; save a smaller copy"
    except UnidentifiedImageError:
        cause = _what_else(data)
    except (OSError, SyntaxError, ValueError):
        cause = "the picture is damaged, or cut short"
    raise PhotoError(f"{name}: {cause}")


def _what_else(data: bytes) -> str:
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        return (
            "HEIC cannot be read; export it as JPEG "
            "(on an iPhone: Settings, Camera, Formats, Most Compatible)"
        )
    return "not a JPEG, PNG or WebP picture" if data else "the file is empty"


def _decode(image: "Image.Image") -> Picture:
    from PIL import Image, ImageOps

    shrink = min(1.0, LONGEST_SIDE / max(image.size))
    # A JPEG decodes several times faster at a half or a quarter of its size.
    image.draft(None, (max(1, int(image.width * shrink)), max(1, int(image.height * shrink))))
    if image.mode.startswith("I"):
        # Pillow's own conversion clips 16-bit grey to white.
        eight_bit = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        eight_bit.info = image.info
        image = eight_bit
    elif image.mode in ("1", "P", "LA") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BOX)
    image = ImageOps.exif_transpose(image) or image
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return np.ascontiguousarray(np.asarray(image.convert("RGB"))[:, :, ::-1])
