"""Ray-traced pictures of the kit, for the README and the guide, written to OUT."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import build123d as cad  # type: ignore[import-not-found, unused-ignore]
import cv2
import manifold3d  # type: ignore[import-not-found, unused-ignore]
import numpy as np
from PIL import Image

from kit.case import dial, pad, shapes, studio
from kit.case import layout as at
from kit.case.assembly import Assembly, assemble
from kit.case.command import arguments
from kit.case.layout import Layout
from kit.case.meshes import Mesh, joined, meshed, thrown
from kit.case.parameters import ring_radii
from kit.case.part_names import name_the_parts
from kit.case.studio import BAIZE, CHARCOAL, INK, IVORY, Prop, Rgb
from kit.case.throws import throw
from kit.dice import lettering
from kit.dimensions import HUB_JACKS, PAD, PAD_JACK, PAD_KEYS
from kit.paper.badges import INKS, outline
from spuddle.rounds.seats import Colour
from spuddle.words import DICE_SETS

_BOARD, _AMBER, _GREY = (0.1, 0.5, 0.28), (1.0, 0.52, 0.08), (0.62, 0.64, 0.68)
_COLOURS: dict[str, Rgb] = {
    **dict.fromkeys(("box", "lid", "tray", "pad-tub"), CHARCOAL),
    **dict.fromkeys(("mast-foot", "mast-top", "lamp", "key-caps"), IVORY),
    **dict.fromkeys(("hub", "Pi", "camera", "pad board"), _BOARD),
    **dict.fromkeys(("markings", "speaker", "off button"), INK),
    "rings": (0.9, 0.9, 0.9),
    "diffuser": (0.72, 0.72, 0.72),
    "ring-holder": _AMBER,
    "Go button": _AMBER,
    "light strip": _AMBER,
    "felt": BAIZE,
}
_LIFTS = {
    **{"hub": 55, "Pi": 55, "speaker": 45, "ring-holder": 115, "rings": 150, "lid": 215},
    **{"diffuser": 275, "markings": 275, "Go button": 275},
    **{"mast-top": 45, "lamp": 95, "light strip": 55, "camera": 45},
    **{"pad board": 30, "key-caps": 50, "pad-hood": 85},
}
_COVERED = {
    Colour.RED: (3, 4, 6),
    Colour.BLUE: (2, 5),
    Colour.YELLOW: (4, 5, 7),
    Colour.PINK: (2, 3, 6),
    Colour.GREEN: (3, 5, 6, 7),
}
_PADS = {Colour.BLUE: (250, 10, 80), Colour.PINK: (20, -245, -10), Colour.GREEN: (-275, 95, -100)}
"""Where each pad in the picture stands, and how far it is turned."""


def main() -> None:
    out, plan = arguments("kit.case.pictures", __doc__)
    assembly = assemble(plan, DICE_SETS["spuddle"])
    _shoot(
        out / "kit-box.png", finished(assembly), (-1200, -640, 960), (-15, 35, 100), 31, (1200, 900)
    )
    _shoot(
        out / "kit-inside.png",
        exploded(assembly),
        (1300, -800, 850),
        (0, 105, 195),
        19.5,
        (800, 900),
    )
    name_the_parts(out / "kit-inside.png")
    _shoot(out / "kit-pad.png", pads(assembly), (230, -520, 400), (8, 0, 52), 30, (900, 560))


def finished(assembly: Assembly) -> Iterator[Prop]:
    plan = assembly.plan
    yield from _console(assembly, {})
    yield from _lights(plan)
    landings = throw(Random(11), len(assembly.dice), plan.die, plan.tray_diameter / 2 - 22)
    for meshes, colour in zip(zip(*assembly.dice, strict=True), (IVORY, INK), strict=True):
        yield Prop(thrown(plan, meshes, landings), colour, 0.5)
    for seat, (x, y, turn) in _PADS.items():
        for prop in _pad(assembly, seat, {}):
            yield replace(prop, mesh=prop.mesh.rotate((0, 0, turn)).translate((x, y, 0)))
        yield _cable(plan, seat)


def exploded(assembly: Assembly) -> Iterator[Prop]:
    return _console(assembly, _LIFTS)


def pads(assembly: Assembly) -> Iterator[Prop]:
    for seat, lifts, x in ((Colour.RED, {}, -80), (Colour.BLUE, _LIFTS, 80)):
        for prop in _pad(assembly, seat, lifts):
            yield replace(prop, mesh=prop.mesh.translate((x, 0, 0)))


def _console(assembly: Assembly, lifts: dict[str, int]) -> Iterator[Prop]:
    for name, mesh in assembly.console.items():
        if name in _COLOURS:
            lifted = mesh.translate((0, 0, lifts.get(name, 0)))
            yield Prop(lifted, _colour(name, lifts), None if name in ("felt", "markings") else 0.55)
    z = assembly.plan.box_height + at.LID - dial.INK + lifts.get("diffuser", 0)
    for seat in Colour:
        yield Prop(meshed(shapes.raised(dial.badge(seat), (z, z + 0.1))), INKS[seat])


def _colour(name: str, lifts: dict[str, int]) -> Rgb:
    """All that shows of a board in its housing is its black sockets."""
    return INK if _COLOURS[name] == _BOARD and not lifts else _COLOURS[name]


def _lights(plan: Layout) -> Iterator[Prop]:
    """A game part-way through, with a third of the timer gone."""

    def lit(seat: Colour, radius: float, colour: Rgb) -> Prop:
        circle = manifold3d.CrossSection.square((10, 0.1)).translate((radius - 5, 0))
        arc = circle.revolve(120, dial.SLICE).rotate((0, 0, 90 - dial.SLICE * (seat.place + 0.5)))
        return Prop(arc.translate((0, 0, plan.box_height + at.LID - dial.INK)), colour, glow=0.55)

    for seat, spaces in _COVERED.items():
        yield from (lit(seat, dial.space_radii()[space], INKS[seat]) for space in spaces)
    for seat in list(Colour)[2:]:
        yield lit(seat, ring_radii()[0] - at.WINDOW_INSET, _AMBER)


def _pad(assembly: Assembly, seat: Colour, lifts: dict[str, int]) -> Iterator[Prop]:
    """With its stickers on, standing on the table at the origin."""
    plan = assembly.plan
    badge = pad.hood_slope(plan) * shapes.raised(shapes.polygon(outline(seat, 36)), (0, 0.1))
    labels = []
    for label, key in PAD_KEYS.items():
        height = lettering.key_height(label)
        words = shapes.raised(shapes.text(label, height), (0, 0.1))
        labels.append(meshed(cad.Pos(key.x, key.y - height / 2, plan.cap_top) * words))
    pieces = [(n, mesh, _colour(n, lifts)) for n, mesh in assembly.pad.items() if n in _COLOURS]
    pieces.append(("pad-hood", assembly.pad["pad-hood"], INKS[seat]))
    pieces += [("pad-hood", meshed(badge), IVORY), ("key-caps", joined(labels), INK)]
    for name, mesh, colour in pieces:
        shift = -PAD.width / 2, -PAD.depth / 2, lifts.get(name, 0) - pad.pad_floor(plan)
        yield Prop(mesh.translate(shift), colour, 0.55)


def _cable(plan: Layout, seat: Colour) -> Prop:
    x, y, turn = _PADS[seat]
    onward = np.array([-np.sin(np.radians(turn)), np.cos(np.radians(turn)), 0])
    start = (x, y, PAD_JACK.height / 2 - pad.pad_floor(plan)) + onward * PAD.depth / 2
    jack = HUB_JACKS[seat.place]
    end = np.array([-at.INSIDE, at.HUB_CORNER[1] + jack.x, plan.board_top + jack.height / 2])
    round_the_box = [(160, -140, 0), (-120, -140, 0), (-190, -100, 0)] if x > 100 else []
    round_the_box += [(-170, -165, 0), (-235, -60, 0)] if y < -200 else []
    path = [start, start + onward * 55, *round_the_box, end - (60, 0, 0), end]
    points = np.array(path, float)
    for _ in range(4):
        # Cutting every corner a few times leaves a smooth curve.
        cut = [p for a, b in pairwise(points) for p in (0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b)]
        points = np.array([points[0], *cut, points[-1]])
    beads = [Mesh.sphere(2.6, 16).translate((px, py, max(pz, 2.6))) for px, py, pz in points]
    return Prop(joined([Mesh.batch_hull(pair) for pair in pairwise(beads)]), _GREY, 0.5)


def _shoot(
    file: Path,
    props: Iterator[Prop],
    eye: Sequence[float],
    target: Sequence[float],
    field_of_view: float,
    size: tuple[int, int],
) -> None:
    settings = {
        "integrator": {"type": "path", "max_depth": 4},
        "lens": studio.lens(eye, target, (0, 0, 1), field_of_view, size),
        "sky": studio.sky((-0.1, -0.8, 1), (1.55, 1.48, 1.35), (0.42, 0.43, 0.46)),
    }
    stage = [studio.shape(prop) for prop in (studio.table((0.74, 0.67, 0.58)), *props)]
    picture = studio.developed(studio.expose(stage, settings, 49))
    smooth = cv2.fastNlMeansDenoisingColored(picture, None, 5, 5, 5, 13)
    Image.fromarray(smooth[..., ::-1]).save(file, optimize=True)


if __name__ == "__main__":
    main()
