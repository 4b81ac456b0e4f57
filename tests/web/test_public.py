"""A console on a public address. Addresses are as uvicorn passes on the proxy's report."""

from datetime import date
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from spuddle.cli.public_url import origin
from spuddle.inputs import BadInput
from spuddle.web import limits
from spuddle.web.connection import NEEDS_PIN
from spuddle.web.public_routes import qr_svg
from tests.web.pub import AS_HOST, AWAY, ELSEWHERE, HERE, SECRETS, Pub
from tests.web.test_access import OWNERS, let_in

URL = "https://quiz.test"
PROXIED = {"host": "quiz.test"}
FRIDAY, SATURDAY = date(2027, 1, 1), date(2027, 1, 2)
IN_THE_ROOM = {"cookie": f"spuddle-room={SECRETS.room_pass(FRIDAY)}"}


@pytest.fixture
def calendar(monkeypatch):
    calendar = SimpleNamespace(day=FRIDAY, today=lambda: calendar.day)
    monkeypatch.setattr("spuddle.web.room_access.date", calendar)
    return calendar


@pytest.fixture
def pub(tmp_path, calendar):
    with Pub(tmp_path, URL) as pub:
        yield pub


def post(pub, path, address=AWAY, headers=PROXIED, **body):
    return pub.request("POST", path, address, json=body, headers=headers)


def joins(pub, name):
    phone = pub.connect("/ws/phone", **IN_THE_ROOM)
    assert phone.says(type="join", name=name) is None
    return phone


def test_a_stranger_sees_nothing_of_the_room_and_can_do_nothing_in_it(pub):
    joins(pub, "Ann").hangs_up()
    for address in (AWAY, HERE):
        for path in ("/api/view", "/join.svg", "/wifi.svg", "/api/view?room=guess"):
            assert pub.get(path, address).status_code == 401
        screen = pub.connect("/ws/screen", address)
        assert (screen.closed_with, screen.frames) == (NEEDS_PIN, [])
        assert pub.get("/healthz", address).json()["parts"] == {}

    phone, seat = pub.phone(), {"seat": "team1"}
    for kind, fields in {"join": {"name": "Bo"}, "free": seat, "claim": seat, "go": {}}.items():
        assert phone.says(type=kind, **fields) == "room-code-first"
    assert phone.view == {"stage": "outside", "needs_room_code": True, "actions": []}


def test_a_stranger_can_read_only_what_is_meant_for_anyone(pub):
    reads = [r.path for r in pub.app.routes if "GET" in (getattr(r, "methods", None) or ())]
    data = [path for path in reads if path.startswith("/api/") or path.endswith(".svg")]
    assert [path for path in data if pub.get(path).status_code != 401] == ["/api/check"]


def test_the_room_code_lets_a_phone_in_however_it_is_typed(pub):
    code = pub.host().view["room_code"]
    assert post(pub, "/api/room", code="WRONG").json() == {"error": "That is not the room code."}
    cookie = post(pub, "/api/room", code=f" {code[:2].lower()}-{code[2:]}").headers["set-cookie"]
    assert cookie.startswith(IN_THE_ROOM["cookie"])
    assert pub.connect("/ws/screen", **IN_THE_ROOM).view["room_code"] == code
    assert let_in(pub, OWNERS, AWAY, IN_THE_ROOM) == {False}


def test_the_screen_s_qr_code_lets_a_phone_in_though_its_neighbour_has_used_up_the_guesses(pub):
    replies = [post(pub, "/api/room", code="WRONG").status_code for _ in range(11)]
    assert replies == [401] * 10 + [429]
    link = f"/play?room={SECRETS.room_pass(FRIDAY)}"
    assert pub.get("/join.svg", headers=AS_HOST).content == qr_svg(URL + link)
    assert pub.get(link).headers["set-cookie"].startswith(IN_THE_ROOM["cookie"])
    assert "set-cookie" not in pub.get("/play?room=guess").headers


def test_a_card_or_a_token_does_without_the_room_code_until_its_team_is_removed(pub):
    host = pub.host()
    host.says(type="open", rolls=2)
    host.says(type="enter", name="Owls")
    ((owls, code),) = host.view["codes"].items()
    assert pub.get(f"/api/cards/{owls}.svg", headers=AS_HOST).content == qr_svg(
        f"{URL}/play#{code}"
    )
    card = pub.phone()
    card.says(type="rejoin", code=code)
    card.hangs_up()
    phone = pub.phone()
    phone.says(type="hello", token=card.identity["token"])
    assert phone.view["name"] == "Owls"
    host.says(type="remove", teams=[owls])
    assert phone.says(type="join", name="Owls again") == "room-code-first"


def test_the_code_changes_each_day_and_the_old_one_cannot_watch_for_the_new(pub, calendar):
    kiosk, television = (pub.connect("/ws/screen", **who) for who in (AS_HOST, IN_THE_ROOM))
    calendar.day = SATURDAY
    pub.app.state.server.renew_invitation()
    pub.wait(0.4)
    assert kiosk.view["room_code"] == SECRETS.room_code(SATURDAY)
    assert television.view["room_code"] == SECRETS.room_code(FRIDAY)
    assert television.closed_with == NEEDS_PIN


def test_neither_midnight_nor_a_power_cut_changes_the_code_of_a_night(pub, calendar):
    pub.host().says(type="open", rolls=2)
    pub.restart()
    calendar.day = SATURDAY
    assert joins(pub, "Owls").view["name"] == "Owls"


def test_a_screen_that_was_let_in_needs_no_code(pub):
    assert pub.connect("/ws/screen", cookie=f"spuddle-screen={SECRETS.screen_pass}").view
    assert pub.connect("/ws/screen", "127.0.0.2", host="127.0.0.2").closed_with == NEEDS_PIN


def test_nobody_is_the_owner_by_address(pub):
    assert let_in(pub, OWNERS, HERE) == {False}
    assert pub.connect("/ws/box", HERE).closed_with == NEEDS_PIN


def test_guesses_from_many_addresses_run_out_and_leave_the_host_four_ways_in(pub):
    replies = [post(pub, "/api/pin", f"192.0.2.{n}", pin="0").status_code for n in range(50)]
    assert replies == [401] * 20 + [429] * 30
    assert "long PIN" in post(pub, "/api/pin", pin=SECRETS.pin).json()["error"]

    assert pub.host().view
    assert post(pub, "/api/pin", pin=SECRETS.long_pin).status_code == 204
    assert post(pub, "/api/pin", AWAY, PROXIED | IN_THE_ROOM, pin=SECRETS.pin).status_code == 204
    assert post(pub, "/api/pin", AWAY, {}, pin=SECRETS.pin).status_code == 204


def test_guesses_at_codes_from_many_addresses_run_out_but_not_for_the_room(pub):
    guesses = pub.app.state.server.code_guesses
    for number in range(limits.ALL_PUBLIC_CODE_GUESSES.burst):
        scope = {"type": "http", "client": (str(number), 0), "headers": [], "query_string": b""}
        assert guesses.take(HTTPConnection(scope))
    assert pub.phone().says(type="rejoin", code="WRONG") == "too-many-codes"
    assert (
        pub.connect("/ws/phone", **IN_THE_ROOM).says(type="rejoin", code="WRONG") == "no-such-code"
    )


def test_an_ipv6_client_is_its_whole_network(pub):
    replies = [post(pub, "/api/pin", f"2001:db8::{n}", pin="0").status_code for n in range(6)]
    assert replies == [401] * 5 + [429]
    assert post(pub, "/api/pin", "2001:db8:1::1", pin="0").status_code == 401


def test_strangers_cannot_take_the_room_s_sockets(pub, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS_AN_ADDRESS", 1)
    monkeypatch.setattr(limits, "MAX_SOCKETS_A_CROWD", 2)
    strangers = [pub.phone(address=f"192.0.2.{n}").accepted for n in (20, 20, 21, 22)]
    assert strangers == [True, False, True, False]
    pub_wifi = [pub.connect("/ws/phone", ELSEWHERE, **IN_THE_ROOM).accepted for _ in range(3)]
    assert pub_wifi == [True, True, False]


def test_a_cookie_is_secure_unless_the_browser_has_come_straight_to_the_console(pub):
    def secure(**headers):
        given = post(pub, "/api/pin", AWAY, headers, pin=SECRETS.pin).headers["set-cookie"]
        return given.endswith("; Secure")

    assert secure(origin=URL)  # from a proxy that rewrites the host
    assert secure(**PROXIED)
    assert "Secure" not in pub.get(f"/?key={SECRETS.link_key}", HERE).headers["set-cookie"]
    assert not secure(origin="http://spuddle.test")
    assert post(pub, "/api/pin", AWAY, {"origin": f"{URL}.other.test"}).status_code == 403


def test_with_no_public_address_there_is_no_code_and_no_secure_cookie(tmp_path):
    with Pub(tmp_path) as pub:
        assert pub.get("/api/view").json()["room_code"] is None
        given = post(pub, "/api/pin", AWAY, {}, pin=SECRETS.pin).headers["set-cookie"]
        assert "Secure" not in given


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" HTTPS://Quiz.test:443/ ", URL),
        ("https://quiz.test:8443", f"{URL}:8443"),
        ("https://[2001:db8::1]", "https://[2001:db8::1]"),
    ],
)
def test_an_address_is_written_as_a_browser_would(typed, meant):
    assert origin(typed) == meant


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((typed, "start with https://") for typed in ("", "quiz.test", "http://quiz.test")),
        *((URL + end, "under a path") for end in ("/play", "?a", "#a")),
        *(
            (f"https://{site}", "name a site")
            for site in ("", "a b", "a:0", "a:70000", "me@a", "é")
        ),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(typed, why):
    with pytest.raises(BadInput, match=why):
        origin(typed)
