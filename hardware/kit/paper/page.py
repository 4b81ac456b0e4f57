"""One page of a PDF, drawn on in millimetres from the bottom left of an A4 sheet."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from reportlab.lib import pagesizes, units  # type: ignore
from reportlab.pdfbase import pdfmetrics, ttfonts  # type: ignore
from reportlab.pdfgen.canvas import Canvas  # type: ignore

from kit import fonts
from kit.dice import lettering

Rgb = tuple[float, float, float]

BLACK, WHITE, GREY, CUT = (0, 0, 0), (1, 1, 1), (0.4, 0.4, 0.4), (0.72, 0.72, 0.72)
LEFT, MIDDLE, TOP = 18.0, 105.0, 245.0
"""Everything stays low enough to fit US Letter too."""
PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}


class Page:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def write(
        self, x: float, y: float, words: str, height: float, ink: Rgb = BLACK, *, left: bool = False
    ) -> None:
        """Centred on x unless `left`. `y` is the baseline, and `height` that of a capital."""
        self._canvas.setFont("kit", height / lettering.CAPITAL)
        self._canvas.setFillColorRGB(*ink)
        (self._canvas.drawString if left else self._canvas.drawCentredString)(x, y, words)

    def write_turned(
        self, x: float, y: float, words: str, height: float, degrees: float, ink: Rgb = BLACK
    ) -> None:
        """Centred on x and y, and turned anticlockwise."""
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(degrees)
        self.write(0, -height / 2, words, height, ink)
        self._canvas.restoreState()

    def line(
        self, points: Sequence[tuple[float, float]], width: float = 0.25, *, dashed: bool = False
    ) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        self._canvas.saveState()
        self._canvas.setStrokeColorRGB(*BLACK)
        self._canvas.setLineWidth(width)
        self._canvas.setDash([2, 2] if dashed else [])
        self._canvas.drawPath(path)
        self._canvas.restoreState()

    def tile(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Rgb = WHITE,
        corner: float = 1.2,
    ) -> None:
        """Centred on x and y, with a line to cut along."""
        self._canvas.setFillColorRGB(*fill)
        self._canvas.setStrokeColorRGB(*CUT)
        self._canvas.setLineWidth(0.1)
        self._canvas.roundRect(x - width / 2, y - height / 2, width, height, corner, fill=1)

    def bar(self, x: float, y: float, width: float, height: float) -> None:
        self._canvas.setFillColorRGB(*BLACK)
        self._canvas.rect(x - width / 2, y - height / 2, width, height, stroke=0, fill=1)

    def shape(self, x: float, y: float, outline: Sequence[tuple[float, float]], fill: Rgb) -> None:
        first, *rest = ((x + dx, y + dy) for dx, dy in outline)
        path = self._canvas.beginPath()
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        path.close()
        self._canvas.setFillColorRGB(*fill)
        self._canvas.drawPath(path, stroke=0, fill=1)

    def ruler(self) -> None:
        """Shows whether the printer has scaled the page."""
        self.bar(LEFT + 50, 16, 100, 0.2)
        for tick in range(0, 101, 10):
            self.bar(LEFT + tick, 17, 0.2, 2)
        self.write(
            LEFT + 104, 16, "Print at actual size: this line is 100 mm.", 2.2, GREY, left=True
        )


@contextmanager
def page(file: Path, paper: str, title: str, advice: str) -> Iterator[Page]:
    pdfmetrics.registerFont(ttfonts.TTFont("kit", str(fonts.HEAVY)))
    canvas = Canvas(str(file), PAPERS[paper], invariant=True, initialFontName="kit")
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.translate((PAPERS[paper][0] - pagesizes.A4[0]) / 2, 0)
    canvas.scale(units.mm, units.mm)
    sheet = Page(canvas)
    sheet.write(LEFT, TOP + 16, title, 5.5, left=True)
    sheet.write(LEFT, TOP + 9, advice, 2.4, GREY, left=True)
    yield sheet
    canvas.save()
