"""Opens a photo as phones and editors save it, in bounded memory, or refuses it by name."""

import mmap
import stat
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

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
MAX_ASPECT = 32
"""How many times longer than its width a picture may be. A row of 25 dice still fits."""
LONGEST_SIDE = 2048

_DECODED_BYTES = 208_000_000
"""What a decoder may hold at once. It allows 52 megapixels of PNG, and 13 of WebP."""
_BYTES_A_PIXEL = {"PNG": 4, "WEBP": 16}
_ALL_BYTES = 245_000_000
"""The same with room for the shrunken picture, the file's own bytes and its metadata."""
_STRIP_PIXELS = 500_000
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
        with path.open("rb") as file:
            return _read(file, str(path))
    except FileNotFoundError:
        raise PhotoError(f"{path}: no such file") from None
    except OSError as error:
        raise PhotoError(f"{path}: {error.strerror}") from None


def decode_photo(data: bytes, name: str) -> Picture:
    """As `load_photo`, for a file's contents. `name` begins the message of a `PhotoError`."""
    return _read(BytesIO(data), name)


def _read(file: BinaryIO, name: str) -> Picture:
    # Pillow is slow to import, and a live camera needs none of it.
    from PIL import Image, UnidentifiedImageError

    header = file.read(32)
    try:
        if size := _webp_size(header):
            _check_size(size, "WebP", _BYTES_A_PIXEL["WEBP"])
        # Pillow warns of damaged EXIF, and of sizes that we limit ourselves.
        with warnings.catch_warnings(action="ignore"), _memory_limit(_ALL_BYTES):
            small = _shrunk(Image.open(file, formats=("JPEG", "PNG", "WEBP")))
        return np.ascontiguousarray(np.asarray(small)[:, :, ::-1])
    except PhotoError as error:
        cause = str(error)
    except Image.DecompressionBombError:
        cause = f"more than {MAX_MEGAPIXELS} megapixels; save a smaller copy"
    except MemoryError:
        cause = "it would take too much memory to open; save a smaller copy"
    except UnidentifiedImageError:
        cause = _what_else(header)
    except (OSError, SyntaxError, ValueError):
        cause = "the picture is damaged, or cut short"
    raise PhotoError(f"{name}: {cause}")


@contextmanager
def _memory_limit(extra_bytes: int) -> Iterator[None]:
    """On Linux, raises `MemoryError` if the process tries to grow by more than this.

    A picture's size is checked first, but a tiny picture's metadata can also unpack to gigabytes.
    """
    if sys.platform != "linux":
        yield
        return
    import ctypes
    import resource

    # glibc keeps what earlier pictures freed, and this one's memory would come on top of that.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    before, ceiling = resource.getrlimit(resource.RLIMIT_AS)
    limit = int(Path("/proc/self/statm").read_bytes().split()[0]) * mmap.PAGESIZE + extra_bytes
    if before == resource.RLIM_INFINITY or limit < before:
        resource.setrlimit(resource.RLIMIT_AS, (limit, ceiling))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (before, ceiling))


def _webp_size(header: bytes) -> tuple[int, int] | None:
    """Pillow cannot be asked, because it makes room for a WebP's pixels as it opens the file."""

    def bits(start: int, first_bit: int, count: int) -> int:
        return int.from_bytes(header[start:], "little") >> first_bit & (1 << count) - 1

    match header[8:16]:
        case b"WEBPVP8 ":
            return bits(26, 0, 14), bits(28, 0, 14)
        case b"WEBPVP8L":
            return bits(21, 0, 14) + 1, bits(21, 14, 14) + 1
        case b"WEBPVP8X":
            return bits(24, 0, 24) + 1, bits(27, 0, 24) + 1
    return None


def _check_size(size: tuple[int, int], kind: str, bytes_a_pixel: float) -> None:
    width, height = size
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise PhotoError(f"more than {MAX_MEGAPIXELS} megapixels; save a smaller copy")
    if width * height * bytes_a_pixel > _DECODED_BYTES:
        most = int(_DECODED_BYTES / bytes_a_pixel / 1_000_000)
        raise PhotoError(f"a {kind} of more than {most} megapixels; save a smaller copy")
    if max(size) > MAX_ASPECT * min(size):
        raise PhotoError(f"{width} by {height} pixels is too thin to be a photo of dice")


def _jpeg_bytes_a_pixel(image: "Image.Image") -> float:
    """A progressive JPEG is held whole, at two bytes a sample. Others shrink as they are read."""
    if not image.info.get("progressive"):
        return 0
    samples = [across * down for _, across, down, _ in getattr(image, "layer", [])]
    return float(2 * sum(samples) / max([*samples, 1]))


def _what_else(header: bytes) -> str:
    if header[4:8] == b"ftyp" and header[8:12] in _HEIC_BRANDS:
        return (
            "HEIC cannot be read; export it as JPEG "
            "(on an iPhone: Settings, Camera, Formats, Most Compatible)"
        )
    return "not a JPEG, PNG or WebP picture" if header else "the file is empty"


def _shrunk(image: "Image.Image") -> "Image.Image":
    """The picture in RGB, upright and no larger than `LONGEST_SIDE`."""
    from PIL import Image, ImageOps

    if image.format in _BYTES_A_PIXEL:
        _check_size(image.size, image.format, _BYTES_A_PIXEL[image.format])
    else:
        _check_size(image.size, "progressive JPEG", _jpeg_bytes_a_pixel(image))
    scale = min(1.0, LONGEST_SIDE / max(image.size))
    width, height = (round(side * scale) for side in image.size)
    # A JPEG decodes several times faster at a half or a quarter of its size.
    image.draft(None, (width, height))
    image.load()

    # It is converted a strip at a time, because there is no room for a second copy of it.
    small = Image.new("RGB", (width, height))
    stretch = image.height / height
    step = max(1, int(_STRIP_PIXELS / image.width / stretch))
    for top in range(0, height, step):
        bottom = min(top + step, height)
        strip = image.crop((0, round(top * stretch), image.width, round(bottom * stretch)))
        small.paste(_as_rgb(strip).resize((width, bottom - top), Image.Resampling.BOX), (0, top))
    small.info = image.info
    image.close()
    ImageOps.exif_transpose(small, in_place=True)
    return small


def _as_rgb(image: "Image.Image") -> "Image.Image":
    from PIL import Image

    if image.mode.startswith("I"):
        # Pillow's own conversion clips 16-bit grey to white.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image.convert("RGB")
