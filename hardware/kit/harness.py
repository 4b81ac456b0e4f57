"""The wires between the boards, as WireViz descriptions."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from kit.boards.hub_layout import TERMINALS
from kit.circuits.hub import hub
from kit.circuits.netlist import GND, Circuit
from kit.circuits.pinouts import CABLE, CABLE_PAIRS, HEADER_GPIO
from kit.parameters import Parameters
from kit.stripboard.board import Stripboard, hole_name
from kit.stripboard.placements import hub_stripboard, pad_stripboard
from spuddle_hardware import wiring

_T568B = ("WHOG", "OG", "WHGN", "BU", "WHBU", "GN", "WHBN", "BN")
_COLOURS = dict(zip(CABLE, _T568B, strict=True)) | {GND: "BK"}

Pin = int | str


@dataclass
class Harness:
    connectors: dict[str, dict[str, Any]] = field(default_factory=dict)
    cables: dict[str, dict[str, Any]] = field(default_factory=dict)
    connections: list[list[dict[str, list[Pin]]]] = field(default_factory=list)

    def plug(self, name: str, kind: str, *labels: str, **more: object) -> None:
        pins = {"pinlabels": list(labels)} if labels else {"style": "simple", "show_name": True}
        self.connectors[name] = {"type": kind, "show_pincount": False, **pins, **more}

    def on_board(self, circuit: Circuit, ref: str, board: str = "Hub") -> str:
        """A board's connector, labelled from its netlist."""
        pins = dict(sorted(circuit[ref].pins.items()))
        self.plug(f"{board} {ref}", circuit[ref].value, *pins.values(), pins=list(pins))
        return f"{board} {ref}"

    def run(
        self, name: str, start: str, end: str, wires: Iterable[tuple[Pin, str, Pin]], **more: object
    ) -> None:
        """Each wire is a pin of `start`, a colour and a pin of `end`."""
        starts, colours, ends = map(list, zip(*wires, strict=True))
        self.cables[name] = {"colors": colours, "show_wirecount": False, **more}
        numbers: list[Pin] = list(range(1, len(colours) + 1))
        self.connections.append([{start: starts}, {name: numbers}, {end: ends}])


def harnesses(values: Parameters) -> dict[str, Harness]:
    """By the path of each one's drawing."""
    circuit = hub(values)
    return {
        "camera": _camera(),
        "ribbon": _ribbon(circuit),
        "rings": _rings(circuit, values),
        "box": _box(circuit),
        "pad-cable": _pad_cable(values),
        "stripboard/pad-jack": _jack_leads(pad_stripboard(values)),
        "stripboard/hub-jacks": _jack_leads(hub_stripboard(values)),
        "stripboard/hub-power": _power_leads(hub_stripboard(values), values),
    }


def _camera() -> Harness:
    wires = Harness()
    wires.plug("Raspberry Pi", "4 or 5", "CAMERA", "USB-A", "USB-C")
    for pin, (name, kind, lead, colour, note) in enumerate(
        (
            ("Camera", "Module 3, standard lens", "Flat cable", "WH", "A Pi 5 needs 22 to 15 way"),
            ("Tray light", "5 V white strip", "Its USB lead", "GY", "Always on in this stage"),
            ("Pi supply", "3 A; 5 A for a Pi 5", "Its lead", "BK", "Plug in last"),
        ),
        1,
    ):
        wires.plug(name, kind)
        wires.run(lead, "Raspberry Pi", name, [(pin, colour, 1)], notes=note)
    return wires


def _ribbon(circuit: Circuit) -> Harness:
    wires, used = Harness(), dict(sorted(circuit["J7"].pins.items()))
    labels = [f"GPIO{HEADER_GPIO[pin]}" if pin in HEADER_GPIO else net for pin, net in used.items()]
    wires.plug("Raspberry Pi", "40-pin header", *labels, pins=list(used))
    wires.run(
        "Ribbon",
        "Raspberry Pi",
        wires.on_board(circuit, "J7"),
        [(pin, "RD" if pin == 1 else "GY", pin) for pin in used],
        type="40 way, straight through",
        show_wirenumbers=False,
        notes="Only the wires in use are drawn",
    )
    return wires


def _rings(circuit: Circuit, values: Parameters) -> Harness:
    wires, thin = Harness(), f"{values.feeder_awg:g} AWG"
    first, second, *rest = wiring.RING_COUNTS
    terminal = wires.on_board(circuit, "J9")
    # A builder sees the words that are printed on the board, and not the names of its nets.
    wires.connectors[terminal]["pinlabels"] = list(TERMINALS["RINGS"][1])
    wires.plug("Splice", "Soldered, sleeved", "GND", "5V")
    trunk = [(2, "BK", 1), (3, "RD", 2)]
    wires.run("Trunk", terminal, "Splice", trunk, gauge=f"{values.trunk_awg:g} AWG", length=0.4)
    for count, note in (
        (first, "DOUT goes to the\nnext ring's DIN"),
        (second, f"Likewise, on through\n{', '.join(map(str, rest))}"),
    ):
        ring = f"Ring {count}"
        wires.plug(ring, "WS2812B", "DIN", "GND", "5V", "DOUT", notes=note)
        feeder = [(1, "BK", 2), (2, "RD", 3)]
        wires.run(f"Feeder to {count}", "Splice", ring, feeder, gauge=thin, length=0.15)
    wires.run("Data", terminal, f"Ring {first}", [(1, "GN", 1)], gauge=thin)
    return wires


def _box(circuit: Circuit) -> Harness:
    wires = Harness()
    for ref, name, kind, labels, colour in (
        ("J11", "Go", "Arcade button", ("NO", "COM"), "YE"),
        ("J12", "Off", "Push button", ("NO", "COM"), "BU"),
        ("J10", "Light", "5 V strip, USB plug cut off", ("+", "-"), "RD"),
    ):
        wires.plug(name, kind, *labels)
        pair = [(1, colour, 1), (2, "BK", 2)]
        wires.run(f"{name} lead", wires.on_board(circuit, ref), name, pair)
    wires.plug("Amplifier", "Module in Hub J13", "+", "-", notes="Neither is ground")
    wires.plug("Speaker", "40 mm, 4 or 8 ohm", "+", "-")
    wires.run("Speaker lead", "Amplifier", "Speaker", [(1, "RD", 1), (2, "BK", 2)])
    return wires


def _pad_cable(values: Parameters) -> Harness:
    wires = Harness()
    wires.plug("Hub", f"Jacks 1 to {wiring.PADS}", *CABLE)
    wires.plug("Pad", "J1", *CABLE)
    wires.run(
        "Patch cable",
        "Hub",
        "Pad",
        [(pin, colour, pin) for pin, colour in enumerate(_T568B, 1)],
        type="Cat 5e, straight through",
        length=values.cable_metres,
        notes="Not Ethernet\nPairs: " + ", ".join(f"{a} and {b}" for a, b in CABLE_PAIRS),
    )
    return wires


def _jack_leads(board: Stripboard) -> Harness:
    wires = Harness()
    jacks = [ref for ref, part in board.circuit.items() if part.kind == "jack"]
    lines = list(dict.fromkeys(CABLE))
    holes = [
        ", ".join(hole_name(board.pins[f"{jack}.{CABLE.index(line) + 1}"]) for jack in jacks)
        for line in lines
    ]
    name = " to ".join(dict.fromkeys((jacks[0], jacks[-1])))
    grounds = [n for n, line in enumerate(CABLE, 1) if line == GND]
    note = f"Join {', '.join(map(str, grounds))} with bare wire"
    wires.plug(name, "Jack, glued on its back", *CABLE, notes=note)
    wires.plug("Holes", f"Stripboard {board.name}", *holes)
    leads = [(CABLE.index(line) + 1, _COLOURS[line], n) for n, line in enumerate(lines, 1)]
    wires.run("Flying leads", name, "Holes", leads)
    return wires


def _power_leads(board: Stripboard, values: Parameters) -> Harness:
    wires, gauge = Harness(), f"{values.trunk_awg:g} AWG"
    wires.plug("J8", "Barrel jack", "Centre", "Sleeve")
    wires.plug("F1", f"In-line holder, {board.circuit['F1'].value}", "Blade")
    holes = (hole_name(board.pins[pin]) for pin in ("F1.2", "J8.2"))
    wires.plug(
        "Holes", "Stripboard hub", *holes, notes="Solder wire along both\nstrips, as far as J9"
    )
    wires.run("Supply", "J8", "F1", [(1, "RD", 1)], gauge=gauge)
    wires.run("Fused", "F1", "Holes", [(1, "RD", 1)], gauge=gauge)
    wires.run("Return", "J8", "Holes", [(2, "BK", 2)], gauge=gauge)
    return wires
