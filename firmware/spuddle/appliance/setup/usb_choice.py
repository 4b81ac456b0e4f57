"""The part of setup's Pads step in which each USB number pad is given its colour."""

from collections.abc import Collection

from spuddle.appliance.hardware import Hardware
from spuddle.appliance.setup.prompter import Prompter, Question, StepFailed
from spuddle.rounds.seats import COLOURS
from spuddle_hardware.usb_pads import LOOK_SECONDS

_SCAN_SECONDS = 0.01
_SETTLE_SECONDS = 2 * LOOK_SECONDS


async def choose_usb_pads(
    prompter: Prompter, hardware: Hardware, kit_pads: Collection[int], patience: float
) -> None:
    """Colours that have no pad of the kit's are given out first."""
    usb, before = hardware.header.usb, hardware.settings.usb_pads
    if not (before or usb.has_devices):
        return
    counts = [str(count) for count in range(len(COLOURS) + 1)]
    while (
        typed := await prompter.answer(Question.USB_PADS, str(len(before)))
    ).strip() not in counts:
        prompter.tell(f"Give a number from 0 to {len(COLOURS)}.")
    pads = sorted(range(len(COLOURS)), key=lambda pad: pad in kit_pads)[: int(typed)]

    chosen: dict[str, int] = {}
    usb.listening = bool(pads)
    try:
        await _scan_for(hardware, _SETTLE_SECONDS)
        for pad in pads:
            usb.offered.clear()
            prompter.offer_usb_pad(pad)
            chosen[await _next_offer(hardware, chosen, patience)] = pad
    finally:
        usb.listening = False
    await hardware.save({"usb_pads": [f"{COLOURS[pad]} {name}" for name, pad in chosen.items()]})
    await _scan_for(hardware, _SETTLE_SECONDS)


async def _next_offer(hardware: Hardware, chosen: dict[str, int], patience: float) -> str:
    usb, end = hardware.header.usb, hardware.now() + patience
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
