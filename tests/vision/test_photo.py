import io
import struct
import sys
import zlib

import numpy as np
import pytest
from PIL import Image

from spuddle_vision import PhotoError, load_photo

ORIENTATION = 0x0112


def photo():
    """Grey, with a red corner and a black one to show which way is up."""
    image = Image.new("RGB", (96, 64), (150, 150, 150))
    image.paste((200, 30, 30), (0, 0, 32, 32))
    image.paste((0, 0, 0), (64, 32, 96, 64))
    return image


def assert_looks_like(path, image):
    expected = np.asarray(image.convert("RGB"))[:, :, ::-1].astype(int)
    assert np.abs(load_photo(path) - expected).mean() < 4


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("roll.jpg", "RGB"),
        ("Zoë's dés.JPEG", "L"),
        ("roll.jpg", "CMYK"),
        ("roll.png", "RGBA"),
        ("roll.png", "LA"),
        ("roll.png", "P"),
        ("roll.png", "1"),
        ("roll.webp", "RGB"),
    ],
)
def test_photos_read_alike_however_they_are_saved(tmp_path, name, mode):
    photo().convert(mode).save(tmp_path / name)
    assert_looks_like(tmp_path / name, photo().convert(mode))


@pytest.mark.parametrize("name", ["roll.jpg", "roll.png", "roll.webp"])
def test_a_phone_held_sideways_gives_an_upright_picture(tmp_path, name):
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    photo().transpose(Image.Transpose.ROTATE_90).save(tmp_path / name, exif=exif)
    assert_looks_like(tmp_path / name, photo())


def test_sixteen_bit_grey_is_not_clipped(tmp_path):
    grey = photo().convert("L")
    Image.fromarray(np.asarray(grey).astype(np.uint16) * 257).save(tmp_path / "deep.png")
    assert_looks_like(tmp_path / "deep.png", grey)


def test_transparent_parts_are_white(tmp_path):
    Image.new("RGBA", (8, 8)).save(tmp_path / "clear.png")
    assert load_photo(tmp_path / "clear.png").min() == 255


def test_the_content_decides_the_format_and_not_the_name(tmp_path):
    photo().save(tmp_path / "roll.heic", "JPEG")
    assert_looks_like(tmp_path / "roll.heic", photo())


@pytest.mark.parametrize(
    "options",
    [{"format": "JPEG"}, {"format": "JPEG", "progressive": True}, {"format": "PNG"}],
    ids=str,
)
def test_48_megapixels_are_shrunk(tmp_path, options):
    large = photo().resize((8064, 6048), Image.Resampling.NEAREST)
    large.save(tmp_path / "large", compress_level=1, **options)
    assert_looks_like(tmp_path / "large", photo().resize((2048, 1536), Image.Resampling.NEAREST))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to a limit")
def test_a_small_picture_whose_metadata_unpacks_to_gigabytes_is_refused(tmp_path):
    start, rest = saved("JPEG")[:2], saved("JPEG")[2:]
    (tmp_path / "roll.jpg").write_bytes(start + b"\xff\xe5\0\2" * 20_000_000 + rest)
    with pytest.raises(PhotoError, match="too much memory"):
        load_photo(tmp_path / "roll.jpg")
    assert len(bytes(500_000_000)), "the limit is lifted afterwards"


def saved(kind, **options):
    file = io.BytesIO()
    photo().save(file, kind, **options)
    return file.getvalue()


def webp_claiming(side, **options):
    """One of each of WebP's three kinds of header, by its options."""
    file = bytearray(saved("WEBP", **options))
    start, sides = {
        b"VP8 ": (26, struct.pack("<HH", side, side)),
        b"VP8L": (21, struct.pack("<I", (side - 1) * (1 + 2**14))),
        b"VP8X": (24, (side - 1).to_bytes(3, "little") * 2),
    }[bytes(file[12:16])]
    file[start : start + len(sides)] = sides
    return bytes(file)


def progressive_jpeg_claiming(side):
    file = saved("JPEG", progressive=True, subsampling=0)
    return file.replace(struct.pack(">HH", 64, 96), struct.pack(">HH", side, side), 1)


def png_claiming(side, height=None):
    header = b"IHDR" + struct.pack(">II", side, height or side) + saved("PNG")[24:29]
    return saved("PNG")[:12] + header + struct.pack(">I", zlib.crc32(header)) + saved("PNG")[33:]


REFUSALS = [
    (b"", "the file is empty"),
    (b"twelve dice", "not a JPEG, PNG or WebP picture"),
    (saved("GIF"), "not a JPEG, PNG or WebP picture"),
    (saved("JPEG")[:-60], "the picture is damaged"),
    (saved("PNG")[:-60], "the picture is damaged"),
    (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC cannot be read; export it as JPEG"),
    (png_claiming(12_000), "more than 120 megapixels"),
    (png_claiming(60_000), "more than 120 megapixels"),
    (png_claiming(7300), "a PNG of more than 52 megapixels"),
    (webp_claiming(10_900), "a WebP of more than 13 megapixels"),
    (webp_claiming(10_900, lossless=True), "a WebP of more than 13 megapixels"),
    (webp_claiming(10_900, xmp=b"tags"), "a WebP of more than 13 megapixels"),
    (progressive_jpeg_claiming(6000), "a progressive JPEG of more than 34 megapixels"),
    (png_claiming(60_000, 1), "60000 by 1 pixels is too thin"),
    (png_claiming(1, 60_000), "1 by 60000 pixels is too thin"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_bad_file_is_refused_by_name(tmp_path, content, cause):
    (tmp_path / "roll.jpg").write_bytes(content)
    with pytest.raises(PhotoError, match=f"roll.jpg: {cause}"):
        load_photo(tmp_path / "roll.jpg")


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "film.jpg").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(PhotoError, match="larger than 100 MB"):
        load_photo(tmp_path / "film.jpg")


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(PhotoError, match="no such file"):
        load_photo(tmp_path / "lost.jpg")
    with pytest.raises(PhotoError, match="not a file"):
        load_photo(tmp_path)
