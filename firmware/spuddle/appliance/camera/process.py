"""Runs the camera and the reader in a process that can be killed when either hangs.

`multiprocessing` would start a third Python, to track resources that we do not share.
"""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Lock, Thread
from typing import IO, TYPE_CHECKING, cast

from spuddle.appliance.camera.messages import Aim, Sight, Source, Webcam
from spuddle_hardware.camera import CameraError, CameraStuck
from spuddle_hardware.errors import HardwareError

if TYPE_CHECKING:  # Importing it would load OpenCV.
    from spuddle.appliance.camera.worker import CameraWorker

STARTING_PATIENCE = 60.0  # It may import OpenCV from a cold SD card, and check a folder of photos.
PATIENCE = 8.0
# Any request may open a webcam again, which can take Windows 12 s. Its driver times each frame.
WEBCAM_PATIENCE = 30.0
LONG_PATIENCE = 60.0  # Learning dice or reading a phone's photo is far more work than a look.
_CHILD = "from spuddle.appliance.camera.child import serve; serve()"


class Remote:
    """Stands in for an object in another process, and has `ask` make each call."""

    def __init__(self, ask: Callable[[str, tuple[object, ...]], object]) -> None:
        self._ask = ask

    def __getattr__(self, method: str) -> Callable[..., object]:
        return lambda *arguments: self._ask(method, arguments)


class CameraProcess:
    """Any thread may call `worker`. A process that died or hung is replaced at the next call."""

    def __init__(self, source: Source, aim: Aim) -> None:
        self.source, self.worker = source, cast("CameraWorker", Remote(self._ask))
        self._aim = aim
        self._lock = Lock()
        self._closed = False
        self._logged: set[bytes] = set()
        self._patience = STARTING_PATIENCE
        self._start()

    @property
    def pid(self) -> int:
        return self._process.pid

    def aim(self, aim: Aim) -> None:
        self._aim = aim
        with suppress(HardwareError):  # The process that replaces this one starts with the aim.
            self.worker.aim(aim)

    def change_source(self, source: Source) -> None:
        with self._lock:
            self.source = source
            self._kill()

    def close(self) -> None:
        self._closed = True
        self._process.kill()  # This also frees a thread that is waiting for an answer.
        with self._lock:
            self._kill()

    def _ask(self, method: str, arguments: tuple[object, ...]) -> object:
        with self._lock:
            if self._closed:
                raise CameraError("the camera is closed")
            if self._requests.closed:
                self._start()
            self._send((method, arguments))
            patience = LONG_PATIENCE if method in ("teach", "read_photo") else self._patience
            try:
                answer = self._answers.get(timeout=patience)
            except Empty:
                answer = CameraStuck("the camera stopped answering")
            self._patience = WEBCAM_PATIENCE if isinstance(self.source, Webcam) else PATIENCE
            if isinstance(answer, CameraStuck):
                self._kill()
            if isinstance(answer, HardwareError):
                raise answer
            if isinstance(answer, Sight):  # The camera works, so its next fault will be news.
                self._logged.clear()
            return answer

    def _start(self) -> None:
        same_modules = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-P", "-c", _CHILD]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=same_modules)
        assert self._process.stdin
        self._requests: IO[bytes] = self._process.stdin
        self._answers: SimpleQueue[object] = SimpleQueue()
        # Only a thread can wait on a pipe with a time limit on every system.
        Thread(target=_collect, args=(self._process.stdout, self._answers), daemon=True).start()
        Thread(
            target=_log_new_lines, args=(self._process.stderr, self._logged), daemon=True
        ).start()
        self._send((self.source, self._aim))
        self._patience = STARTING_PATIENCE

    def _send(self, message: object) -> None:
        with suppress(OSError):  # The process has ended, and `_collect` will say so.
            pickle.dump(message, self._requests)
            self._requests.flush()

    def _kill(self) -> None:
        self._process.kill()
        with suppress(TimeoutExpired):
            self._process.wait(PATIENCE)
        with suppress(OSError):
            self._requests.close()


def _collect(pipe: IO[bytes], answers: SimpleQueue[object]) -> None:
    with pipe, suppress(EOFError, pickle.UnpicklingError, OSError):
        while True:
            answers.put(pickle.load(pipe))
    answers.put(CameraStuck("the camera's process ended"))


def _log_new_lines(pipe: IO[bytes], logged: set[bytes]) -> None:
    """libcamera repeats its warnings at every try, and only their time and thread differ."""
    with pipe, suppress(OSError):
        for line in pipe:
            if (gist := line.translate(None, b"0123456789")) not in logged:
                logged.add(gist)
                os.write(2, line)
