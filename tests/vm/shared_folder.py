"""Lays out what the guest finds at /mnt: this checkout, pip's wheels, and films of rolls."""

import shutil
import subprocess
from pathlib import Path

import cv2

from spuddle_hardware.sim.camera import SimulatedCamera
from tests.vm.cache import CHECKOUT
from tests.vm.guest.tray import FRAMES_A_SECOND, ROLLS


def lay_out(folder: Path, wheels: Path) -> None:
    shutil.copytree(wheels, folder / "wheels")
    _copy_checkout(folder / "checkout")
    camera = SimulatedCamera(seed=1)
    _film(camera, folder / "films" / "empty", [0])
    for start, faces in enumerate(ROLLS, 1):
        camera.throw(faces, start)
        moments = [start + frame / FRAMES_A_SECOND for frame in range(FRAMES_A_SECOND)]
        _film(camera, folder / "films" / faces, moments)


def _copy_checkout(folder: Path) -> None:
    """With any changes that are not yet committed."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(command, cwd=CHECKOUT, text=True).split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)


def _film(camera: SimulatedCamera, folder: Path, moments: list[float]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for frame, moment in enumerate(moments):
        cv2.imwrite(str(folder / f"{frame:02}.jpg"), camera.capture(moment))
