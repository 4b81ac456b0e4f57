"""Opening the SPI port, against a strict stand-in for spidev."""

import sys
from types import SimpleNamespace

import pytest

from spuddle_hardware import spi
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.spi import open_spi


class Port:
    __slots__ = ("device", "error", "mode")

    def open(self, bus, device):
        if self.error:
            raise self.error
        self.device = (bus, device)

    def close(self):
        self.device = None


@pytest.fixture
def port(monkeypatch, tmp_path):
    port = Port()
    port.error = None
    monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=lambda: port))
    monkeypatch.setattr(spi, "_BUFFER_SETTING", tmp_path / "bufsiz")
    spi._BUFFER_SETTING.write_text("32768\n")
    return port


def test_a_well_set_up_pi_gives_its_port(port):
    assert open_spi() is port
    assert (port.device, port.mode) == ((0, 0), 0)


def test_the_default_buffer_is_refused_with_its_remedy(port):
    spi._BUFFER_SETTING.write_text("4096\n")
    with pytest.raises(HardwareError, match=r"4096 bytes: add spidev\.bufsiz=32768"):
        open_spi()
    assert port.device is None


@pytest.mark.parametrize(
    ("error", "remedy"),
    [
        (FileNotFoundError(2, "No such file"), "dtparam=spi=on"),
        (PermissionError(13, "No"), "group"),
    ],
)
def test_a_port_that_will_not_open_says_how_to_mend_it(port, error, remedy):
    port.error = error
    with pytest.raises(HardwareError, match=remedy):
        open_spi()


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "spidev", None)
    with pytest.raises(HardwareError, match="python3-spidev"):
        open_spi()
