"""The pub's own picture, for the big screen and the cards."""

import io
import zlib
from contextlib import suppress
from pathlib import Path

from spuddle import file_names
from spuddle.inputs import BadInput, cause, read_bytes, write_whole

MOST_PIXELS_A_SIDE = 2048
KEPT_PIXELS_A_SIDE = 800
_FORMATS = ("PNG", "JPEG", "WEBP")


class PubPicture:
    """It is held in memory, so that showing it reads no disk. Change it only in a worker."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / file_names.PICTURE
        self._hold(b"")
        with suppress(BadInput):  # Most consoles have no picture.
            self._hold(read_bytes(self._path, max_bytes=file_names.MAX_PICTURE_BYTES))

    def replace(self, upload: bytes) -> None:
        write_whole(self._path, webp := as_small_webp(upload))
        self._hold(webp)

    def remove(self) -> None:
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            raise BadInput(f"The picture could not be removed: {cause(error)}") from error
        self._hold(b"")

    def _hold(self, webp: bytes) -> None:
        self.webp = webp
        self.url = f"/pub-picture.webp?{zlib.crc32(webp):x}" if webp else None


def as_small_webp(upload: bytes) -> bytes:
    """It is drawn afresh, so it is known to be whole and keeps no record of where it was taken."""
    from PIL import Image, ImageOps  # It is slow to import, and most consoles never need it here.

    too_large = BadInput(f"A picture can be up to {MOST_PIXELS_A_SIDE:,} pixels wide and high.")
    try:
        with Image.open(io.BytesIO(upload), formats=_FORMATS) as opened:
            if max(opened.size) > MOST_PIXELS_A_SIDE:
                raise too_large
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise BadInput("That is not a whole PNG, JPEG or WebP picture.") from None
    picture.thumbnail((KEPT_PIXELS_A_SIDE, KEPT_PIXELS_A_SIDE))
    picture.save(webp := io.BytesIO(), "WEBP", quality=90)
    return webp.getvalue()
