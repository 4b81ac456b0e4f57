import json
from random import Random

import pytest

from tests.web.pub import AS_HOST

MALFORMED = [
    "",
    "{",
    "null",
    "[]",
    "[" * 5000,
    "{}",
    '{"type": 7}',
    '{"type": "dance"}',
    '{"type": "join", "name": "\\ud800"}',
    '{"type": "join", "name": null}',
    '{"type": "answer", "roll": "1", "word": "star"}',
    '{"type": "answer", "roll": 1, "word": "star", "team": "team2"}',
    '{"type": "correct", "x": NaN}',
    '{"type": "correct", "face": "??!"}',
    json.dumps({"type": "join", "name": "x" * 601}),
    b"\x00\xff",
]


@pytest.mark.parametrize("path", ["/ws/phone", "/ws/screen", "/ws/host", "/ws/box"])
def test_a_malformed_message_is_refused_and_the_socket_stays_open(pub, path):
    host, owls, _ = pub.night("Owls", "Bats")
    pub.roll()
    client = {"/ws/phone": owls, "/ws/host": host}.get(path) or pub.connect(path, **AS_HOST)
    room = pub.room
    for frame in MALFORMED:
        assert client.sends(frame) == "bad-message", frame
        assert 0 < len(client.heard("refused")[-1]["error"]) < 300, frame
    assert pub.room == room
    client.sends("ping")
    assert client.heard("pong")


def test_a_phone_or_a_screen_cannot_give_the_hosts_commands(pub):
    host, owls, _ = pub.night("Owls", "Bats")
    pub.wait(2)
    room = pub.room
    for client in (owls, pub.connect("/ws/screen")):
        assert client.says(**host.action("next"))
        assert client.says(type="remove", teams=["team2"])
        assert client.says(type="go")
        assert client.says(type="leave")
    assert pub.room == room


@pytest.mark.parametrize("in_a_night", [True, False])
def test_early_bad_repeated_and_late_answers_change_nothing(pub, in_a_night):
    owls, bats = pub.night("Owls", "Bats")[1:] if in_a_night else pub.party("Owls", "Bats")

    def refusal(phone, word, roll=1):
        room = pub.room
        why = phone.says(type="answer", roll=roll, word=word)
        assert pub.room == room
        return why

    assert refusal(owls, "star", roll=0)
    pub.roll()
    assert refusal(owls, "a" * 25) == "long-word"
    assert refusal(owls, "<b>") == "not-letters"
    assert refusal(owls, "star", roll=0) == refusal(owls, "star", roll=10**30) == "too-late"
    assert owls.answers("star") is None
    assert refusal(owls, "star") == refusal(owls, "staring") == "already-in"
    while bats.view["stage"] != "reveal":
        pub.wait(1)
    assert refusal(bats, "line") == "too-late"


def test_bad_names_are_refused(pub):
    _, owls, _ = pub.night("Owls", "Bats")
    room, phone = pub.room, pub.phone()
    assert phone.says(type="join", name=" \u200b\n") == "no-name"
    assert phone.says(type="join", name="x" * 61) == "long-name"
    assert owls.says(type="join", name="Owls again") == "already-joined"
    assert pub.room == room


def test_a_double_tap_on_the_hosts_button_acts_once(pub):
    host, *_ = pub.night("Owls", "Bats")
    pub.wait(0.2)
    tap = json.dumps(host.action("next"))
    host.sends(tap, tap)
    pub.wait(0.2)
    assert [message["code"] for message in host.heard("refused")] == ["moved-on"]
    assert host.view["screen"]["night"]["stage"] == "answer"


@pytest.mark.parametrize("seed", range(4))
def test_no_order_of_well_formed_messages_breaks_the_console(pub, seed):
    """`settle` raises any fault in the console or in a socket's handler."""
    luck, stages = Random(seed), set()
    host, *phones = pub.night("Owls", "Bats", "Cats", rolls=2)
    pub.connect("/ws/screen")
    for _ in range(250):
        team = luck.choice(["team1", "team2", "team3", "team4", "nobody"])
        word = luck.choice(["star", "line", "zest", "xqzt", "a", "", "É", "astringently"])
        number, flag = luck.choice([-1, 0, 1, 2, 99, 10**30]), luck.random() < 0.5
        client, message = luck.choice(
            [(host, host.action("next"))] * 9
            + [(p, p.action("answer", word=word)) for p in phones]
            + [(host, {"type": kind}) for kind in ("pause", "add-time", "undo")]
            + [(luck.choice(phones), {"type": kind}) for kind in ("go", "leave", "wandered")]
            + [
                (luck.choice(phones), {"type": "join", "name": word}),
                (host, {"type": "open", "rolls": number}),
                (host, {"type": "enter", "name": word}),
                (host, {"type": "approve", "teams": [team] * luck.randrange(3)}),
                (host, {"type": "remove", "teams": [team] * luck.randrange(3)}),
                (host, {"type": "rename", "team": team, "name": word}),
                (host, {"type": "paper", "team": team, "word": word}),
                (host, {"type": "void", "team": team}),
                (host, {"type": "overrule", "word": word, "allowed": flag, "keep": number == 1}),
                (host, {"type": "correct", "index": number, "face": "QU" if flag else None}),
                (host, {"type": "sudden-death", "place": number}),
                (host, {"type": "final", "on_pads": flag}),
                (host, {"type": "close", "date": luck.choice(["2027-05-03", "soon", "", word])}),
            ]
        )
        client.says(**message)
        pub.wait(0.6)
        stages.add(pub.room.stage)
    assert {"think", "knock", "say"} <= stages
    teams = pub.room.tonight and pub.room.night.teams
    pub.restart()
    assert (pub.room.tonight and pub.room.night.teams) == teams
