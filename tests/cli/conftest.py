import gc
import json
import signal
import sys
from dataclasses import dataclass

import pytest

from spuddle.cli import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def refused(self, *causes):
        """Exit 2, with one line that names each cause."""
        assert (self.status, self.err.count("\n")) == (2, 1), self
        assert all(str(cause) in self.err for cause in causes), self.err
        return True


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("SPUDDLE_DATA_DIR", str(tmp_path / "data"))
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


@pytest.fixture
def spuddle(data, monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["spuddle", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code or 0, *capsys.readouterr())

    # A console that is refused part-way expects its process to end, and so puts nothing back.
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    thresholds = gc.get_threshold()
    yield run
    gc.enable()
    gc.set_threshold(*thresholds)
    for number, handler in handlers.items():
        signal.signal(number, handler)
