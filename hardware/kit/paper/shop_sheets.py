"""The sheets for the console that is made from shop parts."""

from math import cos, radians, sin
from pathlib import Path

from kit.case.layout import WINDOW_INSET
from kit.case.parameters import ring_radii
from kit.paper.badges import INKS, outline
from kit.paper.page import BLACK, GREY, LEFT, MIDDLE, TOP, page
from kit.paper.sheets import badge
from spuddle.rounds.seats import COLOURS
from spuddle.rules import SPACES
from spuddle_hardware.usb_pads import CAPS

HOOD_WIDTH, HOOD_DEPTH, HOOD_HEIGHT = 96, 110, 64
_TAB, _CABLE = 14, 10
_DIAL_Y, _DIAL_RADIUS, _BADGE_RADIUS = 135, 96, 91.3
_SLICE = 360 / len(COLOURS)


def key_labels(file: Path, paper: str) -> None:
    advice = "A row for each number pad. The keys 2 to 7 keep their own numbers."
    with page(file, paper, "Spuddle number pads", advice) as sheet:
        for seat in COLOURS:
            y = TOP - 17 - 36.5 * seat.place
            for column, (label, cap) in enumerate(CAPS.items()):
                x = LEFT + 8 + 22 * column
                sheet.tile(x, y, 13, 13)
                height = 2.4 if len(label) > 2 else 4.4
                sheet.write(x, y - height / 2, label, height)
                sheet.write(x, y - 11, f"on {cap}", 2.2, GREY)
            for x, size, place in ((80, 13, "on Num Lock"), (120, 26, "on the hood")):
                badge(sheet, LEFT + x, y, seat, size, corner=1.2)
                sheet.write(LEFT + x, y - size / 2 - 4.5, place, 2.2, GREY)
            sheet.write(LEFT + 146, y - 1.2, seat.title(), 2.4, GREY, left=True)
        sheet.ruler()


def hood(file: Path, paper: str) -> None:
    """The player's hand goes in at the left edge of the sheet."""
    advice = "Print one on card for each pad. Cut along the line, and fold down at the dashes."
    with page(file, paper, "Spuddle hood", advice) as sheet:
        front, fold, middle = LEFT, LEFT + HOOD_DEPTH, 136
        end, roof, edge = fold + HOOD_HEIGHT, HOOD_WIDTH / 2, HOOD_WIDTH / 2 + HOOD_HEIGHT
        half = [(front, 0), (front, edge), (fold, edge), (fold + _TAB, edge - 6)]
        half += [(fold + _TAB, roof + 6), (fold, roof), (end, roof), (end, _CABLE / 2)]
        half += [(end - 2 * _CABLE, _CABLE / 2), (end - 2 * _CABLE, 0)]
        for side in (1, -1):
            sheet.line([(x, middle + side * y) for x, y in half])
            sheet.line([(x, middle + side * roof) for x in (front, fold)], dashed=True)
            y = middle + side * (roof + HOOD_HEIGHT / 2)
            sheet.write((front + fold) / 2, y, "Side", 3, GREY)
            sheet.write_turned(fold + _TAB / 2, y, "Glue inside the back", 2.4, 90, GREY)
        sheet.line([(fold, middle - edge), (fold, middle + edge)], dashed=True)
        sheet.write((front + fold) / 2, middle, "Roof", 3, GREY)
        sheet.write_turned(front + 6, middle, "Your hand goes in here", 2.4, -90, GREY)
        sheet.write_turned(fold + 20, middle, "Back, with a slot for the cable", 2.4, 90, GREY)
        sheet.ruler()


def dial(file: Path, paper: str) -> None:
    def at(radius: float, degrees: float) -> tuple[float, float]:
        """Degrees run clockwise from 12 o'clock."""
        return MIDDLE + radius * sin(radians(degrees)), _DIAL_Y + radius * cos(radians(degrees))

    advice = "Print it on thin white paper, cut it out, and lay it on the rings."
    with page(file, paper, "Spuddle dial", advice) as sheet:
        leds = [radius - WINDOW_INSET for radius in ring_radii()]
        edges = [radius + 5 for radius in leds[: len(SPACES) + 2]]
        sheet.tile(MIDDLE, _DIAL_Y, 2 * _DIAL_RADIUS, 2 * _DIAL_RADIUS, corner=_DIAL_RADIUS)
        for radius in edges:
            sheet.line([at(radius, degrees) for degrees in range(0, 361, 2)], 0.7)
        for seat in COLOURS:
            degrees = _SLICE * seat.place
            sheet.line([at(edges[end], degrees + _SLICE / 2) for end in (0, -1)], 0.7)
            for size, ink in ((8.4, BLACK), (7, INKS[seat])):
                sheet.shape(*at(_BADGE_RADIUS, degrees), outline(seat, size), ink)
            for space, radius in zip(sorted(SPACES, reverse=True), leds[1:], strict=False):
                sheet.write_turned(*at(radius, degrees), str(space), 5.6, 180 - degrees)
        sheet.ruler()
