"""Keeps a long-running process small."""

import ctypes
import sys


def give_back_free_memory() -> None:
    """glibc would keep what has been freed for as long as the process runs."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
