"""Keeps a laptop and its display from sleeping. The hold ends with our process, however it ends."""

import ctypes
import os
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen

_CONTINUOUS, _SYSTEM_AND_DISPLAY = 0x8000_0000, 0x3  # These are Windows' ES_ flags.


class Awake:
    def __init__(self) -> None:
        self._held = False
        self._holder: Popen[bytes] | None = None

    def hold(self, wanted: bool) -> None:
        """Windows keeps the hold for the calling thread, so always call it from the same one."""
        if wanted == self._held:
            return
        self._held = wanted
        if sys.platform == "win32":
            flags = _CONTINUOUS | (_SYSTEM_AND_DISPLAY if wanted else 0)
            ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(flags))
        elif self._holder:
            self._holder.communicate()
            self._holder = None
        elif wanted and (command := _inhibitor()):
            with suppress(OSError):  # Not every Linux has systemd.
                # The hold lasts as long as `cat`, which ends when our end of its input closes.
                self._holder = Popen([*command, "cat"], stdin=PIPE, stderr=DEVNULL)


def _inhibitor() -> list[str]:
    if sys.platform == "darwin":
        return ["caffeinate", "-d", "-i"]
    if os.environ.get("XDG_CURRENT_DESKTOP"):  # A machine with no desktop does not doze off.
        return ["systemd-inhibit", "--what=idle:sleep", "--who=Spuddle", "--why=A game is on"]
    return []
