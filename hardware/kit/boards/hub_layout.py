"""Where the hub's parts and tracks go. Header pins are named by their place on the header."""

from kit.boards.layout import SUPPLY_WIDTH, VIA, Layout, Legend, Place
from kit.circuits.pinouts import AMPLIFIER
from kit.dimensions import HUB, HUB_JACKS, HUB_PI_HEADER, HUB_POWER_JACK, HUB_TERMINALS

RING_TRACK_WIDTH = 4.0
PI_5V_WIDTH = 1.2
PAD_COLOURS = ("red", "blue", "yellow", "pink", "white", "green")

_DOWN = 270
_BETWEEN_ROWS = 59.69
TERMINALS = {
    "GO": ("J11", ("GO", "GND")),
    "OFF": ("J12", ("OFF", "GND")),
    "LIGHT": ("J10", ("+", "-")),
    "RINGS": ("J9", ("DIN", "GND", "5V")),
}


def hub_layout() -> Layout:
    board = Layout(HUB)
    x, y = board.centre(HUB_PI_HEADER)
    board.places["J7"] = Place(x - 24.13, y + 1.27, 90, mark=(102, 59.7))
    board.legends += [
        Legend("SPUDDLE HUB", 19, 57, 2.2),
        Legend("rev 1", 19, 60.5),
        Legend("PADS: NOT ETHERNET", 108, 48, 1.6),
        Legend("PIN 1", 45.7, 68),
    ]
    for section in (_jacks, _pad_lines, _terminals, _rings, _light, _sound, _buttons):
        section(board)
    return board


def _jacks(board: Layout) -> None:
    for n, (body, colour) in enumerate(zip(HUB_JACKS, PAD_COLOURS, strict=True), 1):
        x, jack, guard = body.x, f"J{n}", f"D{n}"
        board.places[jack] = board.jack(body, (x, 4))
        board.places[guard] = Place(x - 1.905, 22, 90, mark=(x + 2.6, 21))
        for column in range(5):
            board.places[f"R{n}{column + 1}"] = Place(x + 3.175 * (column - 2), 28, _DOWN)
        board.legends.append(Legend(f"{n} {colour.upper()}", x, 41.5, 1.4))

        board.top(f"{jack}.8", (x - 4.445, 17.5), (x - 2.855, 19.09), f"{guard}.6", f"{guard}.1")
        board.top(f"{guard}.1", f"R{n}1.1")
        board.top(f"{jack}.6", f"{guard}.5", width=SUPPLY_WIDTH)
        board.bottom(f"{jack}.6", f"R{n}2.1", width=SUPPLY_WIDTH)
        board.top(f"{jack}.4", (x + 0.635, 17.5), (x - 0.955, 19.09), f"{guard}.4")
        board.bottom(f"{jack}.4", f"R{n}3.1")
        board.top(f"{jack}.2", (x + 3.175, 20.5), (x + 0.325, 23.35), f"{guard}.3")
        board.top(f"{guard}.3", (x + 1.7, 23.35), f"R{n}5.1")
        board.top(f"{guard}.2", (x - 1.905, 24.5), (x - 0.635, 25.77), VIA, f"{jack}.5", width=0.4)
        board.top(f"R{n}3.2", f"R{n}4.2")

    # Three buses run beneath the resistors, with a via up to each.
    for ends, y in ((("2.2", "4.1"), 30.8), (("1.2",), 33.1), (("5.2",), 35.4)):
        taps = [f"R{n}{end}" for n in range(1, len(HUB_JACKS) + 1) for end in ends]
        vias = [(board.places[tap.split(".")[0]].x, y) for tap in taps]
        width = SUPPLY_WIDTH if len(ends) > 1 else 0.3
        board.top(taps[0], vias[0], VIA, *vias[1:], width=width)
        for tap, via in zip(taps[1:], vias[1:], strict=True):
            board.top(tap, via, VIA, width=width)


def _pad_lines(board: Layout) -> None:
    gap = _BETWEEN_ROWS
    board.top("J7.15", (62.23, gap), (62.23, 52), (22.86, 52), "R13.2")
    board.top("J7.16", (63.5, 50), (41.91, 50), "R23.2")
    board.top("J7.17", (64.77, gap), (64.77, 48), (57.785, 48), "R32.2", width=SUPPLY_WIDTH)
    board.top("J7.18", (66.04, 46), (60.96, 46), "R33.2")
    board.top("J7.22", (71.12, 49), (80.01, 49), "R43.2")
    board.top("J7.29", (82.55, gap), (82.55, 46), VIA, (73.66, 46), "R41.2")
    board.top("J7.31", (85.09, gap), (85.09, 46), (86.36, 44.73), "R45.2")
    board.top("J7.37", (92.71, gap), (92.71, 50), (99.06, 43.65), "R53.2")
    board.bottom("J7.13", (59.69, gap), (59.69, 52), (118.11, 52), "R63.2")
    board.bottom("J7.1", (38.735, 60.96), "R22.2", width=SUPPLY_WIDTH)
    # These ground pins are hemmed in by the tracks above.
    for pin, x in ((14, 60.96), (20, 68.58), (30, 81.28), (34, 86.36)):
        board.top(f"J7.{pin}", (x, 56.3), VIA, width=0.6)


def _terminals(board: Layout) -> None:
    for name, (ref, ways) in TERMINALS.items():
        x, y = board.centre(HUB_TERMINALS[name])
        first = x - 2.54 * (len(ways) - 1)
        board.places[ref] = Place(first, y + 0.3, mark=(x, y - 9.4))
        board.legends += [Legend(way, first + 5.08 * n, y - 6.6) for n, way in enumerate(ways)]


def _rings(board: Layout) -> None:
    x, y = board.centre(HUB_POWER_JACK)
    trunk = x + 9.92
    board.places |= {
        "J8": Place(x, y + 6.5, 180, mark=(147.5, 12)),
        "F1": Place(x, 21, mark=(144.6, 28)),
        "D7": Place(trunk, 35, 180, mark=(142, 39.8)),
        "C2": Place(142.24, 46.5, 180, mark=(139.7, 43.6)),
        "U1": Place(134.62, 51.06),
        "C1": Place(trunk, 77, 180, mark=(147, 70.2)),
        "R1": Place(127, 53.6, _DOWN),
        "R2": Place(135.89, 72, _DOWN),
    }
    board.legends.append(Legend("5 V ONLY\ncentre +", 152.5, 15.5, 1.0))
    board.top("J8.1", "F1.1", (x, 24.4), width=RING_TRACK_WIDTH)
    board.top(
        "F1.2",
        "D7.1",
        (trunk, 46.5),
        "C1.1",
        (trunk, 85),
        (146.05, 88.57),
        "J9.3",
        width=RING_TRACK_WIDTH,
    )
    board.top("U1.14", "C2.1", (trunk, 46.5), width=0.8)
    board.bottom("J7.19", (69.85, _BETWEEN_ROWS), (69.85, 53.6), "R1.1", "U1.2")
    board.top("U1.3", (131.5, 56.14), (131.5, 67.61), "R2.1")
    board.top("R2.2", "J9.1")


def _light(board: Layout) -> None:
    board.places |= {
        "R3": Place(116.84, 64, _DOWN),
        "R4": Place(113.03, 64, _DOWN),
        "Q1": Place(121.92, 79, mark=(124.46, 74.2)),
        "F2": Place(109, 88, mark=(111.5, 92)),
    }
    board.bottom("J7.32", (83.82, 55.2), (116.84, 55.2), "R3.1")
    board.top("R4.2", "R3.2", "Q1.1")
    board.top("Q1.2", (124.46, 82), (127, 84.54), "J10.2", width=PI_5V_WIDTH)
    board.top("F2.2", "J10.1", width=PI_5V_WIDTH)


def _sound(board: Layout) -> None:
    board.places["J13"] = Place(73.66, 76.2, _DOWN, mark=(78.5, 76.2))
    board.legends += [
        Legend(name, 73.66 - 2.54 * n, 80.5, turn=90) for n, name in enumerate(AMPLIFIER)
    ]
    board.legends.append(Legend("AMPLIFIER\nmatch its labels", 66, 90))
    board.top("J7.7", (53.34, 70), (63.5, 70), "J13.5")
    board.top("J7.12", (59.69, _BETWEEN_ROWS), (59.69, 67.5), (71.12, 67.5), "J13.2")
    board.top("J7.35", (88.9, 70), (73.66, 70), "J13.1")
    board.top("J7.40", (96, 60.44), (96, 72.5), (78, 72.5), VIA, (68.58, 72.5), "J13.3")
    board.top("J7.4", "J7.2", (41.91, 58.42), (41.91, 76.2), "J13.7", width=PI_5V_WIDTH)
    board.bottom("J13.7", (58.42, 83.3), (104.3, 83.3), "F2.1", width=PI_5V_WIDTH)


def _buttons(board: Layout) -> None:
    board.places |= {
        "R6": Place(16.51, 72, _DOWN),
        "R5": Place(20.32, 72, _DOWN),
        "R7": Place(35.56, 72, _DOWN),
    }
    board.top("R12.2", (19.685, 48), (16.51, 51.175), "R6.1", width=SUPPLY_WIDTH)
    board.bottom("J7.11", (58.42, 66), (20.32, 66), "R5.1", (18.415, 73.905), "R6.2")
    board.top("J7.5", (50.8, 72), VIA, "R7.1")
    board.top("R5.2", "J11.1")
    board.top("R7.2", "J12.1")
