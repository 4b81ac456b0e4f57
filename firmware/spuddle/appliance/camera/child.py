"""The camera process's loop: pickled requests on its input, and answers on its output."""

import gc
import os
import pickle
import signal
import sys
from contextlib import suppress

from spuddle.appliance.memory import give_back_free_memory


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C the console ends this process.
    os.umask(0o077)  # The taught dice are as private as the rest of the data folder.
    requests, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a camera's library prints would otherwise be taken for an answer.
    # Hardware transforms make Windows slow to open a webcam. OpenCV reads this as it loads.
    os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
    gc.disable()  # Importing makes many objects that last, and little to collect.
    from spuddle.appliance.camera.messages import Sight
    from spuddle.appliance.camera.worker import CameraWorker

    gc.freeze()
    gc.enable()
    with suppress(EOFError, pickle.UnpicklingError, ConnectionError), answers:
        worker = CameraWorker(*pickle.load(requests))
        while True:
            pickle.dump(answer := worker.answer(*pickle.load(requests)), answers)
            answers.flush()
            if isinstance(answer, Sight) and answer.tray:
                give_back_free_memory()  # Reading a roll frees about 10 MB.
