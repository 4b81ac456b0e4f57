"""A laptop stays awake for a game, and its screen says what to try when no phone gets in."""

import os
import sys

import pytest

from spuddle.appliance.awake import Awake
from spuddle.web.laptop import PATIENCE_SECONDS, Laptop
from tests.web.pub import HERE, ON_THE_NETWORK


class Holds(list):
    hold = list.append


@pytest.fixture
def laptop(pub):
    laptop = Laptop(pub.app.state.server, lambda: ["http://192.0.2.99:8000"])
    laptop.awake = Holds()
    return laptop


def advice_after(seconds, pub, laptop, screen):
    laptop.look()
    pub.wait(seconds)
    laptop.look()
    pub.app.state.server.renew_invitation()
    pub.wait(0.2)
    return screen.view["unreached"]


def test_the_screen_gives_advice_until_the_first_phone_arrives(pub, laptop):
    screen = pub.connect("/ws/screen", HERE)
    pub.phone(address=HERE)
    pub.phone(address=ON_THE_NETWORK)  # This is the laptop too, by its other address.
    assert advice_after(PATIENCE_SECONDS - 5, pub, laptop, screen) is None
    assert advice_after(10, pub, laptop, screen) == {"others": ["http://192.0.2.99:8000/play"]}
    pub.phone()
    assert advice_after(1, pub, laptop, screen) is None


def test_a_television_that_got_through_proves_the_firewall_open(pub, laptop):
    assert advice_after(PATIENCE_SECONDS + 5, pub, laptop, pub.connect("/ws/screen")) is None


def test_a_console_behind_a_proxy_gives_no_advice(pub):
    laptop = Laptop(pub.app.state.server, None)
    laptop.awake = Holds()
    assert advice_after(PATIENCE_SECONDS + 5, pub, laptop, pub.connect("/ws/screen", HERE)) is None


@pytest.mark.parametrize("guest", [lambda pub: pub.phone(), lambda pub: pub.host()])
def test_only_a_game_with_other_people_keeps_the_laptop_awake(pub, laptop, guest):
    pub.phone(address=HERE)
    laptop.look()
    guest(pub)
    laptop.look()
    assert laptop.awake == [False, True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows needs no program for it")
@pytest.mark.parametrize(
    ("system", "tool"), [("darwin", "caffeinate"), ("linux", "systemd-inhibit")]
)
def test_the_systems_own_program_runs_once_and_until_the_hold_ends(
    tmp_path, monkeypatch, system, tool
):
    log = tmp_path / "log"
    script = f'#!/bin/sh\nfor last; do :; done\n"$last"\necho "ended $last" >>"{log}"\n'
    (tmp_path / tool).write_text(script)
    (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "GNOME")
    monkeypatch.setattr(sys, "platform", system)
    awake = Awake()
    awake.hold(True)
    awake.hold(True)
    assert not log.exists()
    awake.hold(False)
    assert log.read_text() == "ended cat\n"
