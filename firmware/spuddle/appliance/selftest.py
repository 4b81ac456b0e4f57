"""Tests every part of a box, between games or with no console running."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from spuddle.appliance import advice, data_folder
from spuddle.appliance.advice import part
from spuddle.appliance.bench import Bench
from spuddle.appliance.chips import Chips
from spuddle.appliance.header import open_header
from spuddle.appliance.settings_file import SettingsFile
from spuddle.box.cues import Cue
from spuddle.inputs import BadInput
from spuddle.store.log import stored_games
from spuddle.web.ports import Part
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.metering import SETTLE_SECONDS
from spuddle_hardware.rings import Rings

SCANS = 30
LEAST_FREE_BYTES = 20_000_000
DRAWN_ROLL = "STAREINGLOPD"


def selftest(chips: Chips, settings: SettingsFile) -> dict[str, Part]:
    with open_header(chips) as header:
        header.require_free()
        return dict(checks(Bench(chips, header, settings)))


def checks(bench: Bench) -> Iterator[tuple[str, Part]]:
    yield "pads", _pads(bench)
    yield "rings", _rings(bench)
    yield "speaker", _speaker(bench)
    yield "light", part(bench.header.light_fault, "switched on")
    yield "camera", _camera(bench)
    yield "reader", bench.with_opencv(_reader)
    yield "store", _store(bench.file.path.parent)
    yield "settings", part("; ".join(bench.file.problems), "all allowed")
    yield "network", part(None if (at := bench.chips.address()) else advice.NO_NETWORK, f"at {at}")
    yield "power", _power(bench.chips)  # last, once everything has drawn on it


def _pads(bench: Bench) -> Part:
    for _ in range(SCANS):
        bench.scan()
        bench.wait(0.01)
    return advice.on_pads(bench.header.pads, expected=bench.settings.has_pads)


def _rings(bench: Bench) -> Part:
    """The LEDs cannot answer, so on a real box only an eye can finish this check."""
    settings = bench.settings
    rings = Rings(bench.header.spi, settings.layout, settings.max_amps, settings.brightness)
    try:
        for colour in np.eye(3, dtype=np.uint8) * 128:
            rings.show(np.tile(colour, (rings.layout.size, 1)))
            bench.wait(0.7)
    except HardwareError as error:
        return part(str(error))
    finally:
        with suppress(HardwareError):  # closing them would close a running console's port
            rings.show(np.zeros((rings.layout.size, 3), np.uint8))
    return Part(True, f"sent red, green, then blue; if you saw otherwise, {advice.RING_WIRES}")


def _speaker(bench: Bench) -> Part:
    with bench.speaker(bench.settings.sound_card) as speaker:
        speaker.play(Cue.WIN.clip, 0.5)
        bench.wait(Cue.WIN.clip.seconds)
        if speaker.fault:
            return advice.on_speaker(speaker.fault)
    return Part(True, f"played a fanfare; if you heard nothing, {advice.SPEAKER_WIRES}")


def _camera(bench: Bench) -> Part:
    try:
        with bench.camera() as camera:
            bench.watch(camera, SETTLE_SECONDS + 1, for_roll=False)
            seen = bench.inspect(camera)
    except HardwareError as error:
        return part(str(error))
    if seen.warnings:
        return part(" ".join([*seen.warnings, f"If the tray is unlit, {advice.TRAY_LIGHT_WIRES}"]))
    return Part(True, "gives a clear picture")


def _reader() -> Part:
    from spuddle_hardware.sim.camera import SimulatedCamera  # both of these load OpenCV
    from spuddle_vision import Reader

    tray = SimulatedCamera(seed=1)
    tray.lay(DRAWN_ROLL)
    try:
        read = "".join(sorted(die.face for die in Reader().read(tray.capture(0)).dice))
    except Exception as error:  # a damaged model fails in OpenCV's own ways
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
