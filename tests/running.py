"""A real `spuddle sim` on a loopback port, for the tests and benchmarks that need sockets."""

import multiprocessing
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests import forked

ROOT = Path(__file__).parents[1]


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
        if self.module == "tests.quick_sim" and forked.AVAILABLE:
            multiprocessing.set_forkserver_preload(["tests.loaded_sim"])
            job = _run_loaded, command, dict(os.environ)
            self.process = forked.Forked("forkserver", *job, encoding="utf-8")
        else:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            self.process = subprocess.Popen(command, cwd=ROOT, encoding="utf-8", **pipes)
        for line in self.process.stdout:
            if found := re.search(r"is at ((http://\S+:(\d+))/\?key=(\w+))", line):
                self.link, self.url, self.port, self.key = (
                    found[1],
                    found[2],
                    int(found[3]),
                    found[4],
                )
            if found := re.search(r"/host +PIN (\d+)", line):
                self.pin = found[1]
                return
        raise RuntimeError(f"spuddle sim ended with status {self.process.wait()}")

    def as_owner(self, path):
        """The owner's link, but to another page."""
        return f"{self.url}{path}?key={self.key}"

    def owner_headers(self):
        with httpx.Client(trust_env=False, timeout=60) as browser:
            return {"Cookie": browser.get(self.link).headers["set-cookie"].partition(";")[0]}

    def wait_for_the_camera(self):
        while not httpx.get(f"{self.url}/healthz", trust_env=False, timeout=60).json()["ok"]:
            time.sleep(0.2)

    def skip(self, seconds):
        print(seconds, file=self.process.stdin, flush=True)

    def stop_skipping(self):
        """From now on a spoken turn or a vote takes its time, unless `skip` moves the clock."""
        self.skip("stop")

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


def _run_loaded(command, environment):
    from tests import loaded_sim

    os.chdir(ROOT)
    os.environ.update(environment)
    loaded_sim.run(command)
