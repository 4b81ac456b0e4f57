"""Run as a program with the lowest priority, it makes the guest's idle time pass quickly.

The guest's clock counts instructions, but it follows the host's clock while the processor sleeps.
This keeps the processor awake with instructions that do nothing, which QEMU counts and skips. So a
wait of three minutes is still three minutes to the guest, and only some seconds to the host.
"""

import ctypes
import mmap
import time
from pathlib import Path

_NOTHING, _RETURN = b"\x90", b"\xc3"
_INSTRUCTIONS = 500_000  # They make one millisecond.


def _is_waiting_for_the_disk():
    return b"procs_blocked 0\n" not in Path("/proc/stat").read_bytes()


code = mmap.mmap(-1, _INSTRUCTIONS + 1, prot=mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC)
code.write(_NOTHING * _INSTRUCTIONS + _RETURN)
pass_a_millisecond = ctypes.CFUNCTYPE(None)(ctypes.addressof(ctypes.c_char.from_buffer(code)))
while True:
    # The disk works in the host's time, so hurrying then would make it seem very slow.
    if _is_waiting_for_the_disk():
        time.sleep(0.01)
    else:
        for _ in range(20):
            pass_a_millisecond()
