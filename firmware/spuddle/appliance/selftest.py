"""Tests every part of a box, between games or with no console running."""

import shutil
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress
from pathlib import Path

import numpy as np

from spuddle.appliance import advice, data_folder
from spuddle.appliance.advice import Part, part
from spuddle.appliance.camera.process import CameraProcess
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
    yield "rings", await _or_its_fault(_rings(hardware))
    yield "speaker", await _speaker(hardware)
    yield "light", part(hardware.header.pins_fault, "switched on")
    async with hardware.camera() as camera:
        yield "camera", await _or_its_fault(_camera(hardware, camera))
        yield "reader", await _reader(hardware, camera)
    yield "store", await _or_its_fault(hardware.run(_store, hardware.file.folder))
    yield "settings", part("; ".join(hardware.file.problems))
    address = hardware.chips.address()
    yield "network", part(None if address else advice.NO_NETWORK, f"at {address}")
    yield "power", await _or_its_fault(_power(hardware))  # Everything has drawn on it by now.


async def _or_its_fault(check: Awaitable[Part]) -> Part:
    try:
        return await check
    except (HardwareError, BadInput) as fault:
        return part(fault)


async def _pads(hardware: Hardware) -> Part:
    for _ in range(SCANS):
        hardware.scan()
        await hardware.wait(0.01)
    return advice.on_pads(hardware.header, expected=hardware.settings.has_pads)


async def _rings(hardware: Hardware) -> Part:
    """The LEDs cannot answer, so on a real box only an eye can finish this check."""
    rings = hardware.header.rings(hardware.settings.layout, hardware.settings.brightness)
    try:
        for colour in np.eye(3, dtype=np.uint8) * 128:
            rings.show(np.tile(colour, (rings.layout.size, 1)))
            await hardware.wait(0.7)
    finally:
        with suppress(HardwareError):  # Closing them would close a running console's port.
            rings.show(np.zeros((rings.layout.size, 3), np.uint8))
    remedy = advice.ring_remedy(hardware.header)
    if fault := hardware.header.wled.fault:
        return part(f"{fault}: {remedy}")
    return Part(True, f"sent red, green, then blue; if you saw otherwise, {remedy}")


async def _speaker(hardware: Hardware) -> Part:
    with hardware.speaker(hardware.settings.sound_card) as speaker:
        speaker.play(Cue.WIN.clip, 0.5)
        await hardware.wait(Cue.WIN.clip.seconds)
        if speaker.fault:
            return advice.on_speaker(speaker.fault)
    return Part(True, f"played a fanfare; if you heard nothing, {advice.SPEAKER_WIRES}")


async def _camera(hardware: Hardware, camera: CameraProcess) -> Part:
    seen = await hardware.settled_picture(camera)
    if seen.warnings:
        return part(" ".join([*seen.warnings, f"If the tray is unlit, {advice.TRAY_LIGHT_WIRES}"]))
    return Part(True, "gives a clear picture")


async def _reader(hardware: Hardware, camera: CameraProcess) -> Part:
    try:
        read = (await hardware.run(camera.worker.try_the_reader, DRAWN_ROLL, 0)).faces
    except HardwareError as error:  # A damaged model ends the camera's process.
        return part(f"cannot read ({error}): install Spuddle again")
    if read != (drawn := "".join(sorted(DRAWN_ROLL))):
        return part(
            f"read the test picture of {drawn} as {read or 'no dice'}: install Spuddle again"
        )
    return Part(True, f"read all {len(drawn)} dice in a test picture")


def _store(folder: Path) -> Part:
    data_folder.prepare(folder)
    games = sum(1 for _ in stored_games(folder))
    if (free := shutil.disk_usage(folder).free) < LEAST_FREE_BYTES:
        return part(f"{folder}: only {free // 10**6} MB are free: make room on the card")
    return Part(True, f"{games} stored games read back, and {free // 10**6:,} MB free")


async def _power(hardware: Hardware) -> Part:
    await hardware.run(hardware.chips.check_power)
    return Part(True, "steady since the start")
