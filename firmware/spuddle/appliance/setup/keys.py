"""Has every key pressed, to find those that are dead or crossed."""

from spuddle.appliance import advice
from spuddle.appliance.bench import Bench
from spuddle.appliance.header import NoPads
from spuddle.appliance.setup.maker import Maker, Question, StepFailed
from spuddle_hardware.pads import ButtonChange, KeyChange, PadState
from spuddle_hardware.wiring import KEY_LABELS, KEYS

PATIENCE = 30.0
"""Seconds to wait for the next key."""
_SCAN_SECONDS = 0.01


def try_keys(maker: Maker, bench: Bench) -> None:
    pads = bench.header.pads
    if isinstance(pads, NoPads):
        raise StepFailed(pads.fault)
    _presses(bench, None, wanted=KEYS, patience=0.3)  # for the jacks to settle
    plugged = [pad for pad, state in enumerate(pads.states) if state == PadState.PLUGGED]
    bench.save({"has_pads": bool(plugged) or maker.agrees(Question.HAS_PADS)})
    found = advice.on_pads(pads, expected=bench.settings.has_pads)
    if not found.ok:
        raise StepFailed(found.detail)
    maker.tell(f"{found.detail}.")

    faults = []
    for pad in plugged:
        maker.press(pad)
        faults += _faults(pad, _presses(bench, pad, wanted=KEYS, patience=PATIENCE))
    if plugged:
        maker.press(None)
        if not _presses(bench, None, wanted=1, patience=PATIENCE):
            faults.append(f"Go was not felt: {advice.GO_WIRES}")
    if faults:
        raise StepFailed("; ".join(faults))


def _presses(bench: Bench, pad: int | None, wanted: int, patience: float) -> list[int]:
    """The keys of one pad, in the order of their first presses. Go is key 0 of no pad."""
    pressed: list[int] = []
    end = bench.now() + patience
    while len(set(pressed)) < wanted and bench.now() < end:
        for event in bench.scan():
            if isinstance(event, KeyChange) and event.down and event.pad == pad:
                pressed.append(event.key)
                end = event.at + patience
            elif isinstance(event, ButtonChange) and event.down and pad is None:
                pressed.append(0)
        bench.wait(_SCAN_SECONDS)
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
