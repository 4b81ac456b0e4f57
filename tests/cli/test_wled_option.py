"""`--wled` on a real `spuddle sim`, aimed at a socket on loopback."""

import socket

import pytest

from spuddle.appliance.settings_file import SettingsFile
from tests.running import Sim


def test_the_simulator_sends_its_rings_and_does_not_save_the_address(tmp_path):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as controller:
        controller.bind(("127.0.0.1", 0))
        controller.settimeout(60)
        with Sim(tmp_path, "--wled", "{}:{}".format(*controller.getsockname())):
            assert len(controller.recv(2000)) == 10 + 3 * 241
    assert SettingsFile(tmp_path).settings.wled == ""


@pytest.mark.parametrize("command", ["sim", "run"])
def test_a_bad_address_is_refused(spuddle, command):
    assert spuddle(command, "--port", "0", "--wled", "127.0.0.1:0").refused("--wled must be")
