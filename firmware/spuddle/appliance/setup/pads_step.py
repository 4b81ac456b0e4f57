"""Setup's Pads step, which gives each USB number pad its colour and then tries every key."""

from collections.abc import Collection

from spuddle.appliance import advice
from spuddle.appliance.hardware import Hardware
from spuddle.appliance.setup.prompter import Prompter, Question, StepFailed
from spuddle.rounds.seats import COLOURS
from spuddle_hardware.pad_events import ButtonChange, KeyChange
from spuddle_hardware.usb_pads import CAPS, LOOK_SECONDS
from spuddle_hardware.wiring import KEY_LABELS, KEYS

KEY_PATIENCE = 30.0
_SCAN_SECONDS = 0.01
_JACKS_SETTLE_SECONDS = 0.3
_USB_SETTLE_SECONDS = 2 * LOOK_SECONDS


async def try_keys(prompter: Prompter, hardware: Hardware) -> None:
    header = hardware.header
    await _scan_for(hardware, _JACKS_SETTLE_SECONDS)
    if hardware.settings.usb_pads or header.usb.has_devices:
        await _choose_usb_pads(prompter, hardware)
    on_usb = sorted(header.usb.plugged)
    if not (header.kit_pads or on_usb):
        raise StepFailed(header.pins_fault)
    # Whoever has plugged real pads into a laptop has no need to try those on its screen.
    in_jacks = [] if on_usb and hardware.chips.simulated else advice.in_jacks(header)
    plugged = on_usb + in_jacks
    await hardware.save({"has_pads": bool(plugged) or await prompter.agrees(Question.HAS_PADS)})
    found = advice.on_pads(header, expected=hardware.settings.has_pads)
    if not found.ok:
        raise StepFailed(found.detail)
    prompter.tell(f"{found.detail}.")

    faults = []
    for pad in on_usb:
        caps = " ".join(CAPS.get(label, label) for label in KEY_LABELS)
        prompter.tell(f"On {COLOURS[pad].title()}'s number pad, press {caps}.")
        felt = await _presses(hardware, pad, wanted=KEYS)
        dead = [key for key in range(KEYS) if key not in felt]
        faults += [f"a key was not felt: {advice.usb_key(pad, key)}" for key in dead]
    for pad in in_jacks:
        prompter.press(pad)
        faults += _faults(pad, await _presses(hardware, pad, wanted=KEYS))
    if plugged:
        prompter.press(None)
        if on_usb:
            prompter.tell("On a number pad, Go is Enter.")
        if not await _presses(hardware, None, wanted=1):
            remedy = advice.GO_WIRES if in_jacks else "check the Enter key"
            faults.append(f"Go was not felt: {remedy}")
    if faults:
        raise StepFailed("; ".join(faults))


async def _choose_usb_pads(prompter: Prompter, hardware: Hardware) -> None:
    """Colours that have no pad of the kit's are given out first."""
    usb, in_jacks = hardware.header.usb, advice.in_jacks(hardware.header)
    before = str(len(hardware.settings.usb_pads))
    count = await prompter.good_answer(Question.USB_PADS, before, _count_of_pads)
    pads = sorted(range(len(COLOURS)), key=lambda pad: pad in in_jacks)[:count]

    chosen: dict[str, int] = {}
    keys = f"{CAPS['JOKER']} and then {CAPS['NO']}"
    usb.listening = bool(pads)
    try:
        await _scan_for(hardware, _USB_SETTLE_SECONDS)
        for pad in pads:
            usb.offered.clear()
            prompter.tell(f"On the number pad that will be {COLOURS[pad].title()}'s, press {keys}.")
            chosen[await _next_offer(hardware, chosen)] = pad
    finally:
        usb.listening = False
    await hardware.save({"usb_pads": [f"{COLOURS[pad]} {name}" for name, pad in chosen.items()]})
    await _scan_for(hardware, _USB_SETTLE_SECONDS)


def _count_of_pads(typed: str) -> int:
    if typed not in map(str, range(len(COLOURS) + 1)):
        raise ValueError(f"Give a number from 0 to {len(COLOURS)}.")
    return int(typed)


async def _next_offer(hardware: Hardware, chosen: Collection[str]) -> str:
    usb, end = hardware.header.usb, hardware.now() + KEY_PATIENCE
    while hardware.now() < end:
        await _scan_for(hardware, _SCAN_SECONDS)
        if usb.offered and (name := usb.offered.popleft()) not in chosen:
            return name
        if usb.fault and not usb.is_reading:
            break
    raise StepFailed(
        usb.fault
        or "no new number pad was felt: check its cable, or its receiver and battery. A keyboard "
        "that has been typed on, or that is built in, is never taken"
    )


async def _scan_for(hardware: Hardware, seconds: float) -> None:
    end = hardware.now() + seconds
    while hardware.now() < end:
        await hardware.wait(_SCAN_SECONDS)
        hardware.scan()


async def _presses(hardware: Hardware, pad: int | None, wanted: int) -> list[int]:
    """The keys of one pad, in the order of their first presses. Go is key 0 of no pad."""
    pressed: list[int] = []
    end = hardware.now() + KEY_PATIENCE
    while len(set(pressed)) < wanted and hardware.now() < end:
        for event in hardware.scan():
            if isinstance(event, KeyChange) and event.down and event.pad == pad:
                pressed.append(event.key)
                end = event.at + KEY_PATIENCE
            elif isinstance(event, ButtonChange) and event.down and pad is None:
                pressed.append(0)
        await hardware.wait(_SCAN_SECONDS)
    return list(dict.fromkeys(pressed))


def _faults(pad: int, pressed: list[int]) -> list[str]:
    dead = [key for key in range(KEYS) if key not in pressed]
    if not pressed:
        return [advice.silent_pad(pad)]
    if dead:
        return [f"a key was not felt: {advice.key_wires(pad, key)}" for key in dead]
    return [
        f"{KEY_LABELS[key]} was felt as {KEY_LABELS[felt]}: {advice.key_wires(pad, key)}"
        for key, felt in enumerate(pressed)
        if key != felt
    ]
