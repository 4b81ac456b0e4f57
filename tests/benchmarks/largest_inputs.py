"""Makes files that lie just inside each stated limit, and small files that claim to be huge."""

import io
import json
import struct
import zipfile
import zlib
from itertools import cycle, islice, product, repeat
from string import ascii_lowercase

import numpy as np
from PIL import Image
from xlsxwriter import Workbook

from tests.vision.rolls import rolled

PHONE = (8064, 6048)  # These are the pixels of a 48-megapixel camera.


def photo(size, kind, mode="RGB", **options):
    roll = Image.fromarray(rolled("STAREINGLOPD")).convert(mode)
    return saved(roll.resize(size, Image.Resampling.NEAREST), kind, **options)


def blank(size, kind, mode="RGB", **options):
    return saved(Image.new(mode, size), kind, **options)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def sideways():
    exif = Image.Exif()
    exif[0x0112] = 6
    return exif


def png_with(chunks):
    plain = blank((64, 64), "PNG")
    return plain[:33] + chunks + plain[33:]


def png_chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def jpeg_with(segments):
    plain = blank((64, 64), "JPEG")
    return plain[:2] + segments + plain[2:]


def repeating_exif(tags=5000, size=900_000):
    """Every tag quotes the same large value."""
    entries = b"".join(struct.pack("<HHII", 1000 + tag, 7, size, 8) for tag in range(tags))
    return b"II*\0" + struct.pack("<IH", 8, tags) + entries + bytes(size)


def tiled_dice():
    roll = np.asarray(Image.fromarray(rolled("STAREINGLOPD")).resize((256, 256)))
    return saved(Image.fromarray(np.tile(roll, (8, 8))), "JPEG")


def padded(picture, size):
    return picture + bytes(size - len(picture))


PHOTOS_TO_READ = {
    "48 MP JPEG": lambda: photo(PHONE, "JPEG", exif=sideways()),
    "48 MP progressive JPEG": lambda: photo(PHONE, "JPEG", progressive=True),
    "48 MP PNG": lambda: photo(PHONE, "PNG", compress_level=1, exif=sideways()),
    "52 MP PNG with transparency": lambda: photo((8320, 6240), "PNG", "RGBA", compress_level=1),
    "52 MP PNG with a palette": lambda: photo((8320, 6240), "PNG", "P", compress_level=1),
    "52 MP PNG of 16-bit grey": lambda: blank((8320, 6240), "PNG", "I;16"),
    "120 MP JPEG in CMYK": lambda: photo((12640, 9480), "JPEG", "CMYK"),
    "16 MP JPEG, too small to decode at half size": lambda: photo((4090, 4090), "JPEG", "CMYK"),
    "13 MP WebP": lambda: photo((4160, 3120), "WEBP", method=0),
    "13 MP lossless WebP": lambda: photo((4160, 3120), "WEBP", "RGBA", lossless=True, method=0),
    "100 MB JPEG": lambda: padded(photo(PHONE, "JPEG"), 100_000_000),
    "100 MB PNG": lambda: padded(photo(PHONE, "PNG", compress_level=1), 100_000_000),
    "768 dice": tiled_dice,
    "one pixel": lambda: blank((1, 1), "PNG"),
    "a wide strip": lambda: blank((2048, 64), "PNG"),
    "a tall strip": lambda: blank((1, 32), "PNG"),
}
PHOTOS_TO_READ_OR_REFUSE = {
    "10900 by 10900 WebP": lambda: blank((10900, 10900), "WEBP", lossless=True, method=0),
    "10900 by 10900 PNG": lambda: blank((10900, 10900), "PNG", "RGBA"),
    "10900 by 10900 progressive JPEG": lambda: blank(
        (10900, 10900), "JPEG", "CMYK", progressive=True
    ),
    "60000 by 1 PNG": lambda: blank((60000, 1), "PNG"),
    "1 by 50,000,000 PNG": lambda: blank((1, 50_000_000), "PNG", "1"),
    "100 MB WebP": lambda: padded(photo((4160, 3120), "WEBP", method=0), 100_000_000),
    "PNG whose EXIF repeats itself": lambda: png_with(png_chunk(b"eXIf", repeating_exif())),
    "PNG with a 99 MB chunk": lambda: png_with(png_chunk(b"prVt", bytes(99_000_000))),
    "JPEG of empty segments": lambda: jpeg_with(b"\xff\xe5\0\2" * 4_900_000),
}


def lessons(count):
    file = io.BytesIO()
    patches = np.random.default_rng(1).integers(0, 255, (count, 80, 80), np.uint8)
    faces = np.array(list(islice(cycle(ascii_lowercase.upper()), count)), "U2")
    np.savez_compressed(file, version=1, faces=faces, patches=patches)
    return file.getvalue()


def lessons_claiming(count):
    header = io.BytesIO()
    shape = {"descr": "|u1", "fortran_order": False, "shape": (count, 80, 80)}
    np.lib.format.write_array_header_1_0(header, shape)
    with zipfile.ZipFile(io.BytesIO(lessons(1))) as sound:
        parts = {name: [sound.read(name)] for name in sound.namelist()}
    return zipped(parts | {"patches.npy": [header.getvalue()]})


def zipped(parts):
    """Each part is given in pieces, so that it is never whole in memory."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, pieces in parts.items():
            with archive.open(name, "w") as part:
                for piece in pieces:
                    part.write(piece)
    return file.getvalue()


def archive_of(lines, **files):
    return zipped({"spuddle.json": [b'{"version": 2}'], "streams.jsonl": lines, **files})


def archive_line(kind, rows):
    return json.dumps({"kind": kind, "rows": rows}, separators=(",", ":")).encode() + b"\n"


def archives_to_refuse(size):
    def endless(piece, size=size):
        return repeat(piece * (1_000_000 // len(piece)), size // 1_000_000)

    def line_of(piece):
        return archive_of([b'{"kind":"game","rows":[', *endless(piece, 63_000_000), b"0]}"])

    empty_teams = filled("{},", 999_000, '{"teams":[', "{}]}").decode()
    return {
        "500 MB on one line": lambda: archive_of(endless(b" ")),
        "500 MB of empty lines": lambda: archive_of(endless(b"\n")),
        "500 MB of settings": lambda: archive_of([], **{"settings.toml": endless(b"#")}),
        "500 MB of manifest": lambda: zipped({"spuddle.json": endless(b"[")}),
        "a line of empty lists": lambda: line_of(b"[],"),
        "a line of empty events": lambda: line_of(b'[1,"begun","{}"],'),
        "an event of empty teams": lambda: archive_of(
            [archive_line("night", [[1, "listed", empty_teams]])]
        ),
    }


def words(count, letters):
    endings = map("".join, product(ascii_lowercase, repeat=min(letters, 5)))
    return [word.rjust(letters, "z") for word in islice(endings, count)]


def filled(piece, size, start="", end=""):
    return (start + piece * ((size - len(start + end)) // len(piece.encode())) + end).encode()


def workbook(sheets, rows, columns, last_column=None, text="x"):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for number in range(sheets):
            sheet = book.add_worksheet(f"Sheet {number}" if number else "Teams")
            sheet.write(0, 0, "Team")
            for row in range(1, rows):
                sheet.write(row, 0, f"Owls {row % 300}")
                sheet.write_row(row, last_column or 1, [text] * (columns - 1))
    return file.getvalue()


def team_rows(rows, columns, heading="Paid"):
    lines = (f"Owls {row % 300}" + ",x" * (columns - 1) for row in range(rows - 1))
    return "\n".join(["Team" + f",{heading}" * (columns - 1), *lines]).encode()


TEAM_LISTS_TO_READ = {
    "5,000 rows in 1 MB": lambda: team_rows(5000, 95),
    "lines of 20,000 characters": lambda: team_rows(49, 9990, "x"),
    "100,000 lines": lambda: b"Team\nOwls" + b"\n" * 99_990,
    "workbook of 60 sheets": lambda: workbook(60, 1000, 1),
    "workbook of 200,000 elements": lambda: workbook(1, 5000, 19),
    "workbook of 2,000,000 characters": lambda: workbook(1, 5000, 2, text="x" * 390),
    "workbook filled in its last column": lambda: workbook(7, 5000, 2, last_column=16_383),
}
WORD_LISTS = {
    "8 MB of different words": lambda: "\n".join(words(1_333_333, 5)).encode(),
    "8 MB of one short word": lambda: filled("at\n", 8_000_000),
    "8 MB of one accented word": lambda: filled("Éa\n", 8_000_000),
    "8 MB on one line": lambda: filled("at ", 8_000_000),
    "8 MB of blank lines": lambda: filled("\n", 8_000_000, "1", "at"),
    "8 MB in one word": lambda: filled("a", 8_000_000, "at\n"),
}
_PLAYERS = '{"players": [{"name": "Ann"}, {"name": "Bo"}], "rounds": ['
WRITTEN_GAMES = {
    "1 MB of rounds": lambda: filled('{"dice":[]},', 1_000_000, _PLAYERS, '{"dice":[]}]}'),
    "1 MB of rolls of 100 dice": lambda: filled(
        '{"dice":[' + '"A",' * 99 + '"T"],"words":{"Ann":"at"}},',
        1_000_000,
        _PLAYERS,
        '{"dice":[]}]}',
    ),
    "1 MB of faults in one round": lambda: (
        _PLAYERS + json.dumps(dict.fromkeys(words(110_000, 4), 0), separators=",:") + "]}"
    ).encode(),
    "1 MB of faults": lambda: filled("0,", 1_000_000, _PLAYERS, "0]}"),
}


def longest_house_words():
    longest = words(4000, 45)
    lists = {"added_words": longest[:2000], "banned_words": longest[2000:]}
    return "".join(f"{name} = {json.dumps(each)}\n" for name, each in lists.items()).encode()


def settings_to_read_or_refuse(size):
    return {
        "one dotted key": lambda: filled("a.", size, end="a = 1"),
        "nested lists": lambda: filled("[", size, "timer = "),
        "unknown settings": lambda: "".join(f"{w}=1\n" for w in words(size // 8, 5)).encode(),
        "bad house words": lambda: filled("1,", size, "added_words = [", "]"),
    }
