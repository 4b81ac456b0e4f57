"""Runs one check, named as MODULE.FUNCTION. If it fails, the units' logs follow."""

import subprocess
import sys
from importlib import import_module

module, _, name = sys.argv[1].partition(".")
check = getattr(import_module(f"{__package__}.{module}"), name)
try:
    check()
except Exception:
    # The pattern leaves out the QR code.
    subprocess.run(["journalctl", "--lines=40", "--unit=spuddle*", "--grep=[a-z]", "--no-pager"])
    subprocess.run(["sync"])  # The disk is kept, for whoever looks into the failure.
    raise
print(f"Proved: {check.__doc__}")
