"""Judges a part, and names the likely cause of a fault and the wire to look at."""

from dataclasses import dataclass

from spuddle.appliance.header import Header
from spuddle.rounds.seats import COLOURS
from spuddle.store.log import Store
from spuddle_hardware import wiring
from spuddle_hardware.pad_events import PadState
from spuddle_hardware.pads import Pads
from spuddle_hardware.usb_pads import CAPS

NO_PAD = (
    "plug in a USB number pad and take the Pads step; on the printed kit, plug in a pad, or check "
    f"the hub's ribbon, its 3.3 V, LOAD (GPIO{wiring.PAD_LOAD}) and CLOCK (GPIO{wiring.PAD_CLOCK})"
)
GO_WIRES = f"on the printed kit, check Go's two wires, from GPIO{wiring.GO_BUTTON} and ground"
RING_WIRES = (
    "give the WLED controller's address in the Rings step; on the printed kit, check the rings' "
    "own 5 V and fuse, the common ground, and the data wire from "
    f"GPIO{wiring.RING_DATA} to the first ring's DIN"
)
WLED_ADVICE = (
    "check that the controller is on and on this network, its address, its count of LEDs, and "
    "the data wire to the first ring's DIN"
)
NO_USB_PAD = "plug each USB pad into the socket that it had in setup, or take the Pads step again"
SPEAKER_WIRES = (
    "check that the speaker or television is plugged in and turned up; on the printed kit, "
    f"check the speaker's two wires, and the amplifier's 5 V, BCLK (GPIO{wiring.I2S_BIT_CLOCK}), "
    f"LRC (GPIO{wiring.I2S_WORD_CLOCK}), DIN (GPIO{wiring.I2S_DATA}) and "
    f"SD (GPIO{wiring.AMPLIFIER_ENABLE})"
)
TRAY_LIGHT_WIRES = (
    "light it with a lamp from one side; on the printed kit, check the tray light's two wires and "
    f"its MOSFET, whose gate is on GPIO{wiring.TRAY_LIGHT}"
)
NO_NETWORK = "not on a network: plug in the router's cable, or join its Wi-Fi at /setup"


@dataclass(frozen=True)
class Part:
    ok: bool
    detail: str


def part(fault: Exception | str | None, working: str = "working") -> Part:
    return Part(not fault, str(fault or working))


def in_jacks(header: Header) -> list[int]:
    """The kit's pads that are plugged in."""
    states = header.kit_pads.states if header.kit_pads else []
    return [pad for pad, state in enumerate(states) if state == PadState.PLUGGED]


def on_pads(header: Header, *, expected: bool) -> Part:
    usb, chosen = header.usb, header.usb.chosen()
    if not (header.kit_pads or chosen):
        return part(header.pins_fault)
    plugged = len({*in_jacks(header), *usb.plugged})
    faults = _kit_faults(header.kit_pads) if header.kit_pads else []
    faults += [f"a key is stuck: {usb_key(pad, key)}" for pad, key in usb.stuck_keys]
    if usb.fault and len(usb.plugged) < len(chosen):
        faults.append(usb.fault)
    elif expected and not plugged:
        faults.append(NO_USB_PAD if chosen else NO_PAD)
    return Part(not faults, "; ".join([f"{plugged} of {wiring.PADS} plugged in", *faults]))


def _kit_faults(pads: Pads) -> list[str]:
    faults = [
        f"{pad_name(pad)} reads all low: look for a short from DATA (GPIO{wiring.PAD_DATA[pad]}) "
        "to ground in its cable, or a pad with no 3.3 V"
        for pad, state in enumerate(pads.states)
        if state == PadState.SHORTED
    ]
    faults += [f"a key is stuck: {key_wires(pad, key)}" for pad, key in pads.stuck_keys]
    if pads.go_is_stuck:
        faults.append(f"Go is stuck down: {GO_WIRES}")
    return faults


def on_rings(header: Header, spi_fault: str | None) -> Part:
    if not header.wled.address:
        return part(spi_fault, "frames are going out, but the LEDs cannot answer")
    fault = header.wled.fault
    unseen = "frames are going out to WLED, but only looking can tell whether they arrive"
    return part(fault and f"{fault}: {WLED_ADVICE}", unseen)


def ring_remedy(header: Header) -> str:
    return WLED_ADVICE if header.wled.address else RING_WIRES


def on_speaker(fault: str | None) -> Part:
    remedy = "choose a sound card at /setup, and check this user is in the group audio"
    # The amplifier's card is there whether or not its chip is, and no card can hear a speaker.
    unheard = "its sound card is open, but only listening can tell whether a speaker is on it"
    return part(fault and f"{fault}: {remedy}", unheard)


def on_store(store: Store) -> Part:
    if store.fault:
        return part(
            f"not saving ({store.fault}). Keep the console on until that is put right, or "
            "download tonight's results first"
        )
    sound = "working" if store.checked else "saving, and still checking older games"
    return part("; ".join(filter(None, [store.loss, store.backup_fault])), store.recovery or sound)


def key_wires(pad: int, key: int) -> str:
    return (
        f"check the {wiring.KEY_LABELS[key]} switch of {pad_name(pad)}, and its wire to D{key} "
        "of the 74HC165"
    )


def usb_key(pad: int, key: int) -> str:
    label = wiring.KEY_LABELS[key]
    return f"check the {CAPS.get(label, label)} key of {COLOURS[pad].title()}'s USB pad"


def silent_pad(pad: int) -> str:
    return (
        f"no key of {pad_name(pad)} was felt: check that it is in that jack, and the LOAD wire "
        f"(GPIO{wiring.PAD_LOAD}) of its cable"
    )


def pad_name(pad: int) -> str:
    return f"{COLOURS[pad].title()}'s pad (jack {pad + 1})"
