"""`tests.quick_sim` with everything loaded once, for `tests.running.Sim` to start copies of."""

import gc
import sys
from datetime import date
from importlib import import_module
from subprocess import Popen

from spuddle.appliance.camera import child, process
from spuddle.formats import daily
from spuddle.words import shipped_words, solve
from tests import quick_sim
from tests.forked import Forked

for name in ("cli.app", "web.serving", "appliance.camera.worker"):
    import_module(f"spuddle.{name}")
for words in (shipped_words(), shipped_words().everyday):
    solve("AT", words)  # builds its index
daily.par(date.today())  # which every lobby shows
gc.freeze()


def run(command):
    sys.orig_argv, sys.argv = command, command[2:]  # a restart runs the command afresh
    process.Popen = _first_camera
    quick_sim.main()


def _first_camera(*_, **__):
    process.Popen = Popen  # by the time that another is wanted, there are threads
    return Forked("fork", child.serve)
