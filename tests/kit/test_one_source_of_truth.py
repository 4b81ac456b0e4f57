"""The firmware, the wiring drawings and both kinds of board agree, and a slip in any is caught."""

from dataclasses import replace

import pytest

from kit.boards.hub_layout import PAD_COLOURS, hub_layout
from kit.boards.pad_layout import pad_layout
from kit.circuits.agreement import disagreements
from kit.circuits.hub import hub, signals
from kit.circuits.netlist import GND, net_of
from kit.circuits.pad import pad
from kit.circuits.pinouts import CABLE, CABLE_PAIRS, REGISTER_INPUTS
from kit.harness import harnesses
from kit.parameters import Parameters
from spuddle.box.keys import Keys
from spuddle.room.pads import Press
from spuddle.rounds.seats import COLOURS, Colour
from spuddle_hardware import wiring
from spuddle_hardware.pads import Pads
from spuddle_hardware.sim.pads import SimulatedPads

VALUES = Parameters()
HUB, PAD = hub(VALUES), pad(VALUES)
SINGLE_PINS = [
    name
    for name, pin in vars(wiring).items()
    if isinstance(pin, int) and name not in ("PADS", "KEYS")
]
FREE_PIN = 16


def swapped(circuit, ref, one, other):
    pins = circuit[ref].pins
    return circuit | {ref: replace(circuit[ref], pins=pins | {one: pins[other], other: pins[one]})}


def test_the_circuits_follow_the_firmware():
    assert disagreements(HUB, PAD) == []


def test_the_tracks_follow_the_circuits():
    assert hub_layout().misroutes(HUB) == []
    assert pad_layout().misroutes(PAD) == []


def test_no_pin_has_two_jobs():
    used = [*signals().values(), *wiring.CLAIMED_UNUSED]
    assert len(set(used)) == len(used)


@pytest.mark.parametrize("name", SINGLE_PINS)
def test_a_pin_moved_in_the_firmware_is_caught(name, monkeypatch):
    monkeypatch.setattr(wiring, name, FREE_PIN)
    assert disagreements(HUB, PAD)[0].startswith(name)
    assert hub_layout().misroutes(hub(VALUES))


def test_pads_reordered_in_the_firmware_are_caught(monkeypatch):
    monkeypatch.setattr(wiring, "PAD_DATA", wiring.PAD_DATA[::-1])
    assert disagreements(HUB, PAD)[0] == "PAD_DATA[0] is GPIO27, but pad U1.9 is wired to GPIO22"


def test_keys_reordered_in_the_firmware_are_caught(monkeypatch):
    monkeypatch.setattr(wiring, "KEY_LABELS", (*wiring.KEY_LABELS[:6], "NO", "JOKER"))
    assert "KEY_LABELS puts NO on pad U1.5" in disagreements(HUB, PAD)[0]


def test_a_miswired_jack_is_caught():
    assert "jack 3" in disagreements(swapped(HUB, "J3", 2, 8), PAD)[0]
    assert "PAD_CLOCK" in disagreements(HUB, swapped(PAD, "J1", 2, 4))[0]


def test_joined_supplies_are_caught():
    joined = HUB | {"F2": replace(HUB["F2"], pins={1: "+5V", 2: "RING_5V"})}
    assert disagreements(joined, PAD) == ["the rings' supply is joined to the Pi's 5 V"]


@pytest.mark.parametrize("ref", [ref for ref, part in PAD.items() if part.kind == "key"])
def test_a_key_on_the_board_does_what_is_printed_beside_it(ref):
    chip_pin = next(pin for pin, net in PAD["U1"].pins.items() if net == net_of(PAD, f"{ref}.1"))
    chips, keys = SimulatedPads(), Keys()
    pads = Pads(chips.pin_factory)
    pads.scan(0)
    chips.press(1, REGISTER_INPUTS.index(chip_pin))
    chips.release(1, REGISTER_INPUTS.index(chip_pin))
    commands = [c for tick in range(50) for c in keys.read(pads.scan(tick / 200), tick / 200)]
    pads.close()

    layout = pad_layout()
    x, y = layout.places[ref].mark
    printed = min(layout.legends, key=lambda legend: abs(legend.x - x) + abs(legend.y - y)).text
    assert [c for c in commands if isinstance(c, Press)] == [Press(Colour.BLUE, printed)]


def test_the_jacks_are_marked_with_the_seats_colours():
    assert list(PAD_COLOURS) == list(COLOURS)


def test_every_line_of_the_cable_is_twisted_with_a_ground():
    assert sorted(pin for pair in CABLE_PAIRS for pin in pair) == list(range(1, 9))
    assert all(CABLE[striped - 1] == GND != CABLE[solid - 1] for striped, solid in CABLE_PAIRS)


def drawn(name):
    """The labels at the two ends of each wire in a drawing."""
    harness = harnesses(VALUES)[name]

    def labels(end):
        ((plug, pins),) = end.items()
        described = harness.connectors[plug]
        numbers = described.get("pins", range(1, len(described["pinlabels"]) + 1))
        return [dict(zip(numbers, described["pinlabels"], strict=True))[pin] for pin in pins]

    return {
        wire
        for start, _, end in harness.connections
        for wire in zip(labels(start), labels(end), strict=True)
    }


def test_the_ribbon_is_drawn_with_the_firmwares_pins():
    gpios = {wire for wire in drawn("ribbon") if wire[0].startswith("GPIO")}
    assert gpios == {(f"GPIO{bcm}", net) for net, bcm in signals().items()}


def test_the_terminals_are_drawn_to_the_right_wires():
    assert drawn("rings") == {("DIN", "DIN"), ("5V", "5V"), (GND, GND)}
    assert dict(hub(VALUES)["J9"].pins) == {1: "RING_OUT", 2: GND, 3: "RING_5V"}
    assert drawn("box") >= {("LIGHT_HIGH", "+"), ("LIGHT_LOW", "-"), ("GO_WIRE", "NO")}


def test_the_rings_are_drawn_in_the_firmwares_sizes(monkeypatch):
    monkeypatch.setattr(wiring, "RING_COUNTS", (45, 35, 24, 12))
    plugs = harnesses(VALUES)["rings"].connectors
    assert "Ring 45" in plugs
    assert plugs["Ring 35"]["notes"].endswith("24, 12")
