"""A process that starts with its modules loaded, which is most of the cost of starting one."""

import io
import multiprocessing
import os
import sys

AVAILABLE = sys.platform == "linux"  # macOS's own libraries do not survive a fork


class Forked:
    """Runs `job` with its input and output on pipes, and stands in for a `Popen`.

    `method` is "fork" to copy this process, or "forkserver" to copy one that has no threads.
    """

    def __init__(self, method, job, *args, encoding=None):
        context = multiprocessing.get_context(method)
        (its_input, stdin), (stdout, its_output) = context.Pipe(False), context.Pipe(False)
        ends = its_input, its_output, stdin, stdout
        self._process = context.Process(target=_run, args=(ends, job, args), daemon=True)
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill
        kind = "t" if encoding else "b"
        self.stdin = os.fdopen(os.dup(stdin.fileno()), f"w{kind}", encoding=encoding)
        self.stdout = os.fdopen(os.dup(stdout.fileno()), f"r{kind}", encoding=encoding)
        self.stderr = io.BytesIO()  # The job writes to this process's own.
        for end in ends:
            end.close()

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self._process.exitcode


def _run(ends, job, args):
    multiprocessing.current_process().daemon = False  # or it could have no child of its own
    for number, end in enumerate(ends[:2]):
        os.dup2(end.fileno(), number)
    for end in ends:
        end.close()
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.stdout = os.fdopen(1, "w", buffering=1, encoding="utf-8", closefd=False)
    job(*args)
