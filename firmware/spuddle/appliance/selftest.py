"""Tests every part of a box, between games or with no console running."""

import shutil
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from spuddle.appliance import advice, data_folder
from spuddle.appliance.advice import Part, part
from spuddle.appliance.chips import Chips
from spuddle.appliance.hardware import Hardware, without_a_console
from spuddle.appliance.settings_file import SettingsFile
from spuddle.box.cues import Cue
from spuddle.inputs import BadInput
from spuddle.store.log import stored_games
from spuddle_hardware.errors import HardwareError

SCANS = 30
LEAST_FREE_BYTES = 20_000_000
DRAWN_ROLL = "STAREINGLOPD"


def selftest(chips: Chips, settings: SettingsFile) -> dict[str, Part]:
    async def collect(hardware: Hardware) -> dict[str, Part]:
        return {name: found async for name, found in checks(hardware)}

    return without_a_console(chips, settings, collect)


async def checks(hardware: Hardware) -> AsyncIterator[tuple[str, Part]]:
    yield "pads", await _pads(hardware)
    yield "rings", await _rings(hardware)
    yield "speaker", await _speaker(hardware)
    yield "light", part(hardware.header.light_fault, "switched on")
    yield "camera", await _camera(hardware)
    yield "reader", await hardware.with_opencv(_reader)
    yield "store", await hardware.run(_store, hardware.file.path.parent)
    yield "settings", part("; ".join(hardware.file.problems), "all allowed")
    yield (
        "network",
        part(None if (at := hardware.chips.address()) else advice.NO_NETWORK, f"at {at}"),
    )
    yield "power", await hardware.run(_power, hardware.chips)  # Everything has drawn on it by now.


async def _pads(hardware: Hardware) -> Part:
    for _ in range(SCANS):
        hardware.scan()
        await hardware.wait(0.01)
    return advice.on_pads(hardware.header.pads, expected=hardware.settings.has_pads)


async def _rings(hardware: Hardware) -> Part:
    """The LEDs cannot answer, so on a real box only an eye can finish this check."""
    rings = hardware.header.rings(hardware.settings)
    try:
        for colour in np.eye(3, dtype=np.uint8) * 128:
            rings.show(np.tile(colour, (rings.layout.size, 1)))
            await hardware.wait(0.7)
    except HardwareError as error:
        return part(str(error))
    finally:
        with suppress(HardwareError):  # Closing them would close a running console's port.
            rings.show(np.zeros((rings.layout.size, 3), np.uint8))
    return Part(True, f"sent red, green, then blue; if you saw otherwise, {advice.RING_WIRES}")


async def _speaker(hardware: Hardware) -> Part:
    with hardware.speaker(hardware.settings.sound_card) as speaker:
        speaker.play(Cue.WIN.clip, 0.5)
        await hardware.wait(Cue.WIN.clip.seconds)
        if speaker.fault:
            return advice.on_speaker(speaker.fault)
    return Part(True, f"played a fanfare; if you heard nothing, {advice.SPEAKER_WIRES}")


async def _camera(hardware: Hardware) -> Part:
    try:
        seen = await hardware.settled_picture()
    except HardwareError as error:
        return part(str(error))
    if seen.warnings:
        return part(" ".join([*seen.warnings, f"If the tray is unlit, {advice.TRAY_LIGHT_WIRES}"]))
    return Part(True, "gives a clear picture")


def _reader() -> Part:
    from spuddle_hardware.sim.camera import SimulatedCamera  # Both of these load OpenCV.
    from spuddle_vision import Reader

    tray = SimulatedCamera(seed=1)
    tray.lay(DRAWN_ROLL)
    try:
        read = "".join(sorted(die.face for die in Reader().read(tray.capture(0)).dice))
    except Exception as error:  # A damaged model fails in OpenCV's own ways.
        return part(f"cannot read ({error}): install Spuddle again")
    if read != (drawn := "".join(sorted(DRAWN_ROLL))):
        return part(f"read a drawn {drawn} as {read or 'no dice'}: install Spuddle again")
    return Part(True, f"read all {len(drawn)} dice of a drawn roll")


def _store(folder: Path) -> Part:
    try:
        data_folder.prepare(folder)
        games = sum(1 for _ in stored_games(folder))
    except BadInput as error:
        return part(str(error))
    if (free := shutil.disk_usage(folder).free) < LEAST_FREE_BYTES:
        return part(f"{folder}: only {free // 10**6} MB are free: make room on the card")
    return Part(True, f"{games} stored games read back, and {free // 10**6:,} MB free")


def _power(chips: Chips) -> Part:
    try:
        chips.check_power()
    except HardwareError as error:
        return part(str(error))
    return Part(True, "steady since the start")
