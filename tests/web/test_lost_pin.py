"""A box with nothing but a camera gives its PIN to whoever can move its dice."""

import pytest

from spuddle.appliance.camera.requests import Inspect, Inspection
from tests.table import tray
from tests.web.pub import AWAY, ELSEWHERE, FACES, SECRETS


@pytest.fixture
def lay(pub):
    camera = pub.console.devices.camera
    usual = camera.ask

    def lay(faces):
        seen = Inspection(b"", tray(faces).dice, None, (), ())
        camera.ask = lambda request: seen if isinstance(request, Inspect) else usual(request)

    lay(FACES)
    return lay


def task(pub, address=AWAY):
    return pub.request("POST", "/api/pin/task", address).json()


def claim(pub, ticket, address=AWAY):
    return pub.request("POST", "/api/pin/claim", address, json={"ticket": ticket}).json()


def test_the_pin_is_given_once_for_the_right_dice(pub, lay):
    ours = task(pub)
    assert claim(pub, ours["ticket"]) == {"error": f"The camera sees {' '.join(sorted(FACES))}."}
    lay(ours["faces"])
    assert "Start again" in claim(pub, "a guess", ELSEWHERE)["error"]
    assert "sees 4 dice" in task(pub, ELSEWHERE)["error"]
    assert claim(pub, ours["ticket"]) == {"pin": SECRETS.pin}
    assert "Start again" in claim(pub, ours["ticket"])["error"]


def test_a_task_ends_with_time_or_when_another_is_set(pub, lay):
    theirs, ours = task(pub, ELSEWHERE), task(pub)
    lay(theirs["faces"])
    assert "Start again" in claim(pub, theirs["ticket"], ELSEWHERE)["error"]
    lay(ours["faces"])
    pub.clock.jump(181)
    assert "Start again" in claim(pub, ours["ticket"])["error"]


def test_tries_are_few_and_none_is_allowed_in_a_game(pub, lay):
    assert ["ticket" in task(pub, ELSEWHERE) for _ in range(6)] == [True] * 5 + [False]
    ours = task(pub)
    pub.party("Owls", "Bats")
    lay(ours["faces"])
    assert "during a game" in claim(pub, ours["ticket"])["error"]
