"""A phone that takes over a dead phone's seat gets the seat, and not the player."""

import pytest

from spuddle.testing import Refused


def take_over(box, dead):
    """The first game that the box has played is ended while a stranger has that seat."""
    bob = box.phone("Bob")
    box.phone("Di")
    bob.go()
    dead.disconnect()
    bob.send("free", seat=dead.id)
    (stranger := box.phone()).send("claim", seat=dead.id)
    box.host().send("end-game")
    return stranger


def test_once_it_has_left_the_seat_it_joins_as_a_newcomer(spuddle_box):
    stranger = take_over(spuddle_box, ann := spuddle_box.phone("Ann"))
    assert stranger.id == ann.id
    stranger.send("leave")
    stranger.disconnect()
    stranger.reconnect()
    stranger.send("join", name="Ann")
    assert stranger.id != ann.id
    own = stranger.id
    stranger.send("leave")
    stranger.send("join", name="Ann")
    assert stranger.id == own


def test_in_the_seat_it_cannot_become_another_player_of_the_dead_phone(spuddle_box):
    shared = spuddle_box.phone()
    shared.daily("2027-01-01", "Eve")
    shared.send("join", name="Ann")
    stranger = take_over(spuddle_box, shared)
    with pytest.raises(Refused) as refusal:
        stranger.send("join", name="Eve")
    assert refusal.value.code == "name-taken"
    stranger.send("join", name="Cy")
    assert stranger.id == shared.id
