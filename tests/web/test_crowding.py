"""A slow, flooding or greedy client harms no other."""

from spuddle.web import limits
from spuddle.web.connection import FLOODING
from tests.web.pub import AS_HOST, ELSEWHERE, HERE, Pub


def test_a_slow_phone_delays_nobody_and_then_skips_to_the_newest_view(pub):
    _, owls, bats, slow = pub.night("Owls", "Bats", "Sloths")
    pub.roll()
    slow.answers("pod")
    slow.reading.clear()
    since = len(slow.frames)
    owls.answers("star")
    bats.answers("line")
    pub.wait(3)
    assert owls.view["stage"] == bats.view["stage"] == "reveal"
    slow.reading.set()
    pub.settle()
    assert [message["view"]["stage"] for message in slow.heard("view", since)] == [
        "knock",
        "reveal",
    ]


def test_a_phone_that_takes_nothing_is_dropped_and_keeps_its_team(pub):
    host, owls, _ = pub.night("Owls", "Bats")
    owls.reading.clear()
    pub.roll()
    pub.wait(limits.STALLED_SECONDS + 1)
    assert owls.task.done()
    assert [team["id"] for team in host.view["teams"] if team["online"]] == ["team2"]
    assert len(host.view["teams"]) == 2


def test_a_flooding_phone_is_cut_off_while_the_others_play(pub):
    _, owls, bats = pub.night("Owls", "Bats")
    pub.roll()
    since = len(bats.frames)
    owls.sends(*['{"type": "wandered"}'] * 5000)
    assert owls.closed_with == FLOODING
    assert owls.outbox.qsize() >= 5000 - limits.MESSAGES.burst - 1
    assert bats.frames[since:] == []
    assert bats.answers("line") is None


def test_an_answer_is_sent_to_no_other_phone(pub):
    """Or a round would cost the square of its teams."""
    _, owls, bats, _ = pub.night("Owls", "Bats", "Cats")
    pub.roll()
    since = len(bats.frames)
    owls.answers("star")
    assert (owls.view["answered"], bats.frames[since:]) == (True, [])


def test_the_screen_counts_answers_in_batches_and_misses_none(pub):
    _, *phones = pub.night(*(f"Owls {number}" for number in range(20)))
    screen = pub.connect("/ws/screen")
    pub.roll()
    since = len(screen.frames)
    for phone in phones[1:]:
        phone.answers("star")
    pub.wait(0.2)
    assert [m["view"]["night"]["answered"] for m in screen.heard("view", since)] == [19]


def test_a_flood_of_requests_is_refused_for_that_address_alone(pub):
    replies = [pub.get("/healthz").status_code for _ in range(limits.REQUESTS.burst + 1)]
    assert replies == [200] * limits.REQUESTS.burst + [429]
    assert pub.get("/healthz", ELSEWHERE).status_code == 200
    assert pub.get("/healthz", headers=AS_HOST).status_code == 200  # who may print 300 cards
    pub.wait(1)
    assert pub.get("/healthz").status_code == 200


def test_one_address_cannot_fill_the_night_with_teams(pub):
    pub.host().says(type="open")
    refusals = [pub.phone().says(type="join", name=f"Spam {n}") for n in range(31)]
    assert refusals[:30] == [None] * 30
    assert refusals[30] == "too-many-joins"
    assert pub.phone("Owls", ELSEWHERE).view["name"] == "Owls"


def test_sockets_are_limited_but_never_for_the_host(pub, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS_AN_ADDRESS", 3)
    monkeypatch.setattr(limits, "MAX_SOCKETS", 5)
    greedy = [pub.phone() for _ in range(4)]
    assert [phone.accepted for phone in greedy] == [True, True, True, False]
    assert [pub.phone(address=ELSEWHERE).accepted for _ in range(3)] == [True, True, False]
    greedy[0].hangs_up()
    assert pub.phone().accepted
    assert pub.host().accepted
    assert pub.connect("/ws/screen", **AS_HOST).accepted


def test_a_tunnel_has_room_for_a_pub_but_is_limited_too(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CROWD_REQUESTS", limits.Rate(50, 1))
    monkeypatch.setattr(limits, "TUNNEL_JOINS", limits.Rate(35, 1))
    with Pub(tmp_path) as pub:
        pub.host().says(type="open")
        refusals = [pub.phone(address=HERE).says(type="join", name=f"T{n}") for n in range(36)]
        assert [bool(refusal) for refusal in refusals] == [False] * 35 + [True]
        assert [pub.get("/healthz", HERE).status_code for _ in range(15)] == [200] * 14 + [429]
