"""A real `spuddle sim` on a loopback port, for the tests and benchmarks that need sockets."""

import re
import subprocess
import sys
from pathlib import Path


class Sim:
    """On the clock of `tests.quick_sim`, unless it is to be timed."""

    def __init__(self, folder, *options, timed=False):
        self.module = "spuddle" if timed else "tests.quick_sim"
        self.folder, self.options, self.port = folder, options, 0
        self.start()

    def start(self):
        """Also after `kill`, on the same port and data."""
        command = [sys.executable, "-m", self.module, "sim", "--no-browser", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--data-dir", str(self.folder), *self.options]
        self.process = subprocess.Popen(
            command,
            cwd=Path(__file__).parents[1],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        for line in self.process.stdout:
            if found := re.search(r"is at (http://\S+:(\d+))/", line):
                self.url, self.port = found[1], int(found[2])
            if found := re.search(r"/host +PIN (\d+)", line):
                self.pin = found[1]
                return
        raise RuntimeError(f"spuddle sim ended with status {self.process.wait()}")

    def skip(self, seconds):
        print(seconds, file=self.process.stdin, flush=True)

    def kill(self):
        """A power cut."""
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
