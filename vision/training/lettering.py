"""The marks on a die's faces, as distance fields, which can be made bolder or thinner."""

from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from spuddle_vision.views import Floats, Grey
from training.strokes import CHANCES, Q_TAILS, SHAPES, Stroke
from training.typefaces import BUILT_IN, has_glyph, open_font

FIELD = 128
CAP = 56
"""A capital is this many pixels high in a field."""
PIPS = tuple("123456")
STRANGE_MARKS = ("Th", "He", "An", "In", "Er", "#", "&", "@")

_MIDDLE = FIELD // 2
_TOP, _FOOT = _MIDDLE - CAP // 2, _MIDDLE + CAP // 2
_PIP_PLACES = {
    "1": (4,),
    "2": (0, 8),
    "3": (0, 4, 8),
    "4": (0, 2, 6, 8),
    "5": (0, 2, 4, 6, 8),
    "6": (0, 2, 3, 5, 6, 8),
}
_SCORED = {1: "AEILNORSTU", 2: "DG", 3: "BCMP", 4: "FHVWY", 5: "K", 8: "JX", 10: "QZ"}
_ENGLISH_SCORES = {letter: score for score, letters in _SCORED.items() for letter in letters}
_UNDERLINED = ("", "", "", "MWNZ", "MWNZ", "MWZ", "MWZ", "MW")


@dataclass(frozen=True)
class Lettering:
    """How one set of dice is lettered. Lengths are in capitals, but `height` is in dice."""

    font: str
    height: float = 0.55
    width: float = 1.0
    boldness: float = 0.0
    underlined: str = "MWNZ"
    underline: tuple[float, float, float] = (0.1, 0.11, 0.9)
    """It has a gap, a thickness, and a share of the letter's width. A share of 0 makes a dot."""
    reshaped: str = ""
    variant: int = 0
    squareness: float = 0.0
    """At 0 round letters are as drawn, and at 1 they have the corners of an old television."""
    waist: float = 0.0
    """How far the middle of each letter is moved up."""
    lean: float = 0.0
    """How far the top of a letter lies to the right of its foot."""
    score: tuple[float, float, float] | None = None
    """A small number in a corner, as on tiles: how far across and down, and how high, in dice."""
    shift: tuple[float, float] = (0.0, 0.0)
    """How far the letter is from the middle, in dice."""

    def stamp(
        self, rng: Generator, mark: str, centre: Floats, axes: Floats, shape: tuple[int, ...]
    ) -> Floats:
        """The distance into the ink at each pixel of a picture, which is negative outside it.

        The face lies at `centre`, and the columns of `axes` are one die across and one die down.
        """

        def placed(field: Floats, place: Floats, height: float) -> Floats:
            step = axes * (self.width, 1) * (height / CAP)
            corner = centre + axes @ place - step.sum(axis=1) * (FIELD - 1) / 2
            matrix = np.column_stack([step, corner])
            stamped: Floats = cv2.warpAffine(field, matrix, shape[::-1], borderValue=-40)
            stamped *= abs(np.linalg.det(step)) ** 0.5
            return stamped

        raised = 0.06 * rng.random() if mark in self.underlined else 0
        ink = placed(self._marked(mark), rng.normal(self.shift, 0.012) - (0, raised), self.height)
        if self.score and mark not in PIPS:
            usual = _ENGLISH_SCORES.get(mark) if rng.random() < 0.6 else None
            # The space keeps a digit from being drawn as pips.
            number, _, _ = _field(self.font, f"{usual or int(rng.integers(1, 11))} ", 2)
            ink = np.maximum(ink, placed(number, np.array(self.score[:2]), self.score[2]))
        return ink

    def _marked(self, mark: str) -> Floats:
        shape = None
        if mark in self.reshaped or mark == "QU":
            shape = self.variant % (len(SHAPES[mark]) if mark in SHAPES else len(Q_TAILS))
        field, left, right = _field(self.font, mark, shape)
        if mark in PIPS:
            return field
        squareness = self.squareness * (mark in "OQCGS")
        field = _bent(field, (right - left) / 2, squareness, self.waist, self.lean)
        field = field + np.float32(self.boldness * CAP)
        if mark in self.underlined:
            gap, thickness, share = (length * CAP for length in self.underline)
            half = max(thickness * 0.6, (right - left) * share / CAP / 2)
            down = _FOOT + max(0, self.boldness * CAP) + gap + thickness / 2
            pixels = np.arange(FIELD, dtype=np.float32)
            bar = np.minimum(
                half - np.abs(pixels - _MIDDLE), thickness / 2 - np.abs(pixels - down)[:, None]
            )
            field = np.maximum(field, bar.astype(np.float32))
        return field


def random_lettering(rng: Generator, fonts: tuple[str, ...]) -> Lettering:
    font = fonts[rng.integers(len(fonts))]
    stem = _stem(font) / CAP
    _, left, right = _field(font, "H", None)
    # A narrow letter that is made too bold fills in.
    wanted = np.clip(stem * rng.uniform(0.75, 1.4), 0.07, min(0.27, 0.35 * (right - left) / CAP))
    underlined = _UNDERLINED[rng.integers(len(_UNDERLINED))]
    share = 0.0 if rng.random() < 0.1 else rng.uniform(0.6, 1.05)
    return Lettering(
        font,
        height=rng.uniform(0.4, 0.62 if underlined else 0.7),
        width=float(np.exp(rng.normal(0.01 if rng.random() < 0.95 else 0.17, 0.05))),
        boldness=float(wanted - stem) / 2,
        underlined=underlined,
        underline=(rng.uniform(0.05, 0.17), rng.uniform(0.06, 0.17) if share else 0.18, share),
        reshaped="".join(letter for letter, chance in CHANCES.items() if rng.random() < chance),
        variant=int(rng.integers(len(Q_TAILS))),
        squareness=rng.uniform(0.3, 1) if rng.random() < 0.15 else 0,
        waist=rng.normal(0, 0.035),
        lean=rng.uniform(0, 0.22) if rng.random() < 0.03 else 0,
        score=(0.3, 0.3, 0.15) if rng.random() < 0.06 else None,
    )


def tile_lettering(rng: Generator, lettering: Lettering) -> Lettering:
    """Tiles mostly have a score and no underline, and their letters may be narrow or huge."""
    lettering = replace(lettering, score=None)
    if rng.random() < 0.8:
        lettering = replace(lettering, underlined="")
    if rng.random() < 0.72:
        _, left, right = _field(lettering.font, "H", None)
        corner = (rng.uniform(0.2, 0.37), rng.uniform(0.22, 0.36) * rng.choice([1] * 11 + [-1]))
        return replace(
            lettering,
            height=rng.uniform(0.4, 0.6),
            width=rng.uniform(0.72 if right - left > 0.65 * CAP else 0.95, 1.05),
            boldness=min(lettering.boldness, rng.uniform(-0.015, 0.025)),
            score=(*corner, rng.uniform(0.13, 0.24)),
            shift=(rng.uniform(-0.09, 0.01), rng.uniform(-0.07, 0.03)),
        )
    return lettering if lettering.underlined else replace(lettering, height=rng.uniform(0.45, 0.85))


def _bent(field: Floats, half_width: float, squareness: float, waist: float, lean: float) -> Floats:
    pixels = np.arange(FIELD, dtype=np.float32) - (FIELD - 1) / 2
    across = np.minimum((pixels / half_width) ** 2, 1)
    down = np.minimum((pixels / (CAP / 2)) ** 2, 1)[:, None]
    columns = pixels * (1 - 0.13 * squareness * down) + lean * pixels[:, None]
    rows = pixels[:, None] * (1 - 0.13 * squareness * across) + waist * CAP * (1 - down)
    x, y = ((part + (FIELD - 1) / 2).astype(np.float32) for part in (columns, rows))
    return cv2.remap(field, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)


@cache
def _field(font: str, mark: str, shape: int | None) -> tuple[Floats, float, float]:
    ink = _ink(font, mark, shape)
    inside = cv2.distanceTransform(ink, cv2.DIST_L2, 5)
    outside = cv2.distanceTransform(1 - ink, cv2.DIST_L2, 5)
    distance = np.where(ink, inside - 0.5, 0.5 - outside) / 2
    left, _, width, _ = cv2.boundingRect(ink)
    field = cv2.resize(distance, (FIELD, FIELD), interpolation=cv2.INTER_AREA)
    return field, left / 2, (left + width) / 2


@cache
def _stem(font: str) -> float:
    return 2 * float(_field(font, "I", None)[0][_MIDDLE].max()) + 0.5


def _ink(font: str, mark: str, shape: int | None) -> Grey:
    """The mark at twice the field's size, centred, with 1 for ink."""
    ink = np.zeros((2 * FIELD, 2 * FIELD), np.uint8)
    if mark in PIPS:
        for place in _PIP_PLACES[mark]:
            cv2.circle(
                ink, (FIELD + (place % 3 - 1) * 52, FIELD + (place // 3 - 1) * 52), 19, 1, -1
            )
        return ink
    if shape is not None and mark == "Q":
        ink = _ink(font, "O", None)
        radii = np.array(cv2.boundingRect(ink)[2:]) / 2
        _draw(ink, font, Q_TAILS[shape], radii, FIELD)
        return ink
    if shape is not None and mark in SHAPES:
        for stroke in SHAPES[mark][shape]:
            _draw(ink, font, stroke, 2 * CAP, 2 * _TOP)
        ink[: 2 * _TOP - 2] = ink[2 * _FOOT + 2 :] = 0
        return ink
    if not has_glyph(font, mark[0]):
        font = BUILT_IN
    size = 200 * 2 * CAP / -open_font(font, 200).getbbox("H", anchor="ls")[1]
    scale = 1.0
    if len(mark.strip()) > 1:
        scale = (0.68, 0.78, 0.88)[(shape or 0) % 3]
    text = "Qu" if mark == "QU" and shape not in (3, 9) else mark
    image = Image.new("L", (3 * FIELD, 2 * FIELD))
    face = open_font(font, round(size * scale))
    ImageDraw.Draw(image).text((60, FIELD + CAP * scale), text, 255, face, anchor="ls")
    drawn = (np.asarray(image) > 127).astype(np.uint8)
    left, _, width, _ = cv2.boundingRect(drawn)
    fitted = min(width, int(2.6 * CAP))
    start = FIELD - fitted // 2
    ink[:, start : start + fitted] = cv2.resize(drawn[:, left : left + width], (fitted, 2 * FIELD))
    return ink


def _draw(ink: Grey, font: str, stroke: Stroke, scale: Floats | float, top: int) -> None:
    points = np.array(stroke) * scale + (FIELD, top)
    cv2.polylines(ink, [points.astype(np.int32)], False, 1, int(1.8 * _stem(font)))
