"""Draws the console that is made from shop parts, and what plugs into what."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from kit import fonts
from kit.callouts import INK, Callout, label
from kit.paper.badges import INKS
from spuddle.rounds.seats import COLOURS, Colour

_SIZE, _SCALE = (1200, 720), 3
_TABLE, _DARK, _GREY, _CARD, _AMBER = "#e6d6bd", "#343a46", "#8b909a", "#f7f3ea", "#f0891a"
_CALLOUTS = (
    Callout("Webcam, looking\nstraight down", (400, 50), (265, 85)),
    Callout("Clamp arm", (80, 40), (110, 75)),
    Callout("33 cm or more", (410, 185), (330, 215)),
    Callout("Dark tray and dice", (170, 440), (190, 372)),
    Callout("Speaker", (610, 185), (610, 262)),
    Callout("Raspberry Pi", (400, 470), (480, 385)),
    Callout("Powered USB hub", (800, 450), (650, 480)),
    Callout("Rings under\nthe paper dial", (1090, 55), (1040, 160)),
    Callout("WLED controller,\nreached by Wi-Fi", (720, 90), (790, 325)),
    Callout("5 V supply", (1080, 440), (950, 432)),
    Callout("Number pads", (250, 695), (164, 654)),
    Callout("Card hoods", (930, 695), (990, 610)),
)


class _Drawing:
    def __init__(self) -> None:
        self.picture = Image.new("RGB", (_SIZE[0] * _SCALE, _SIZE[1] * _SCALE), _TABLE)
        self._draw = ImageDraw.Draw(self.picture)

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        corners = [_SCALE * n for n in (x, y, x + width, y + height)]
        self._draw.rounded_rectangle(corners, 4 * _SCALE, fill, INK, _SCALE)

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self._draw.ellipse(self._round(x, y, radius), fill, INK, _SCALE)

    def space(self, x: float, y: float, radius: float, seat: Colour, fill: str) -> None:
        start = 60 * seat.place - 120
        self._draw.pieslice(self._round(x, y, radius), start, start + 60, fill, INK, _SCALE)

    def line(self, *xy: float, fill: str = _DARK, width: int = 3) -> None:
        self._draw.line([_SCALE * n for n in xy], fill, width * _SCALE, "curve")

    def write(self, x: float, y: float, words: str, size: int, fill: str = INK) -> None:
        font = ImageFont.truetype(fonts.HEAVY, size * _SCALE)
        self._draw.text((x * _SCALE, y * _SCALE), words, fill, font, "mm")

    def _round(self, x: float, y: float, radius: float) -> list[float]:
        return [_SCALE * n for n in (x - radius, y - radius, x + radius, y + radius)]


def shop_picture(file: Path) -> None:
    drawing = _Drawing()
    for part in (_camera, _pads, _pi, _rings):
        part(drawing)
    label(drawing.picture, _CALLOUTS, _SCALE)
    shrunk = drawing.picture.resize(_SIZE, Image.Resampling.LANCZOS)
    shrunk.quantize(128, Image.Quantize.FASTOCTREE).save(file, optimize=True)


def _colour(seat: Colour) -> str:
    return "#" + bytes(round(255 * level) for level in INKS[seat]).hex()


def _camera(drawing: _Drawing) -> None:
    drawing.line(240, 70, 55, 70, 45, 90, 45, 405, 440, 405, 470, 380)
    drawing.line(65, 385, 65, 110, 105, 78, 240, 78, fill=_GREY, width=10)
    drawing.box(48, 365, 40, 30, _DARK)
    drawing.disc(240, 102, 12, _GREY)
    drawing.box(205, 66, 70, 36, _DARK)
    drawing.box(125, 360, 230, 28, _DARK)
    for place, face in enumerate("SPUDDLE"):
        drawing.box(143 + 28 * place, 337, 23, 23, "white")
        drawing.write(154.5 + 28 * place, 349, face, 15)
    for edge in (125, 355):
        drawing.line(240, 114, edge, 335, fill=_GREY, width=1)
    drawing.line(330, 114, 330, 330, fill=_AMBER, width=2)
    for y in (114, 330):
        drawing.line(322, y, 338, y, fill=_AMBER, width=2)


def _pads(drawing: _Drawing) -> None:
    for seat in COLOURS:
        x, socket = 110 + 172 * seat.place, 545 + 20 * seat.place
        bend = 505 + 9 * min(seat.place, 5 - seat.place)
        drawing.line(socket, 490, socket, bend, x + 45, bend, x + 45, 550)
        drawing.box(x, 545, 90, 118, _DARK)
        for row, keys in enumerate((" /*-", "789+", "456", "123", "0")):
            for column, key in enumerate(keys):
                fill = _colour(seat) if key == " " else "white" if key in "234567+0" else _GREY
                width, height = 39 if key == "0" else 18, 40 if key == "+" else 18
                drawing.box(x + 5 + 21 * column, 551 + 22 * row, width, height, fill)
                drawing.write(x + 14 + 21 * column, 560 + 22 * row, key, 12)
        drawing.box(x + 68, 617, 18, 40, "white")
        drawing.write(x + 77, 637, "Go", 10)
        if seat.place >= len(COLOURS) // 2:
            drawing.box(x - 8, 540, 106, 100, _CARD)
            drawing.disc(x + 45, 585, 22, _colour(seat))


def _pi(drawing: _Drawing) -> None:
    drawing.line(560, 385, 595, 385, 595, 470)
    drawing.line(560, 355, 610, 355, 610, 320)
    drawing.box(460, 330, 105, 70, "#1a8047")
    drawing.box(490, 350, 28, 28, _GREY)
    drawing.box(575, 250, 70, 75, _DARK)
    drawing.disc(610, 290, 24, _GREY)
    drawing.box(530, 466, 130, 28, _GREY)


def _rings(drawing: _Drawing) -> None:
    for offset, wire in enumerate(("#d22", "#2a4", INK)):
        drawing.line(830, 335 + 8 * offset, 900, 335 + 8 * offset, 940, 290 + 8 * offset, fill=wire)
    drawing.line(795, 365, 795, 395, 900, 395, 920, 425)
    drawing.box(910, 410, 55, 42, _DARK)
    drawing.box(750, 318, 90, 50, _CARD)
    drawing.write(795, 345, "WLED", 16)
    drawing.disc(1000, 245, 135, "white")
    for ring in range(7):
        for seat in COLOURS:
            is_covered = (ring * 2 + seat.place * ring + seat.place) % 4 == 1
            fill = _AMBER if not ring else _colour(seat) if is_covered else _CARD
            drawing.space(1000, 245, 124 - 15 * ring, seat, fill)
    drawing.disc(1000, 245, 19, _CARD)
