import pytest

from spuddle.web import limits
from spuddle.web.connection import NEEDS_PIN
from tests.web.pub import AS_HOST, AWAY, ELSEWHERE, HERE, ON_THE_NETWORK, SECRETS, SITE

HOSTS = [
    ("POST", "/api/teams"),
    ("POST", "/api/teams/sheet"),
    ("GET", "/api/nights"),
    ("GET", "/api/nights/1/results.csv"),
    ("GET", "/api/league"),
    ("GET", "/api/league.csv"),
    ("GET", "/api/cards/team1.svg"),
    *(("GET", f"/api/season{path}") for path in ("", "/date")),
    *(("POST", f"/api/season/{to}") for to in ("screen", "teams", "mends")),
    ("GET", "/api/setup"),
    ("GET", "/api/setup/backup"),
    *(("POST", f"/api/setup/{to}") for to in ("steps/x", "answer", "stop", "restart", "restore")),
]
OWNERS = [
    ("GET", "/api/settings"),
    ("PATCH", "/api/settings"),
    ("POST", "/api/inspect"),
    ("POST", "/api/lessons"),
    ("DELETE", "/api/lessons"),
    ("GET", "/api/history/changes"),
    *(("POST", f"/api/history/{to}") for to in ("rename", "forget", "undo")),
]
OTHER_SITES = ["http://other.test", f"http://{SITE}:81", f"http://{SITE}.other.test", "null", "//["]


def guess(pub, pin, address=AWAY):
    return pub.request("POST", "/api/pin", address, json={"pin": pin})


def let_in(pub, routes, address, headers=None):
    replies = (pub.request(*route, address, headers=headers) for route in routes)
    return {reply.status_code != 401 for reply in replies}


def test_every_api_route_is_public_on_purpose_or_tested_here(pub):
    assert pub.get("/api/none").status_code == 404  # by when every route has been loaded
    public = {"/api/view", "/api/check", "/api/room", "/api/pin", "/api/pin/task", "/api/pin/claim"}
    public |= {"/api/season/phone", "/api/photo"}  # each asks for a token itself
    at_home = ("games", "games/{number}", "players", "player", "daily")  # see test_history.py
    public |= {f"/api/history/{path}" for path in at_home}
    paths = {route.path for route in pub.app.routes if route.path.startswith("/api/")} - public
    named = {p.format(number=1, kind="csv", team="team1", step="x") for p in paths}
    assert named == {path for _, path in HOSTS + OWNERS if path.startswith("/api/")}


def test_the_host_needs_the_pin_even_at_the_console(pub):
    for address in (HERE, AWAY):
        assert let_in(pub, HOSTS, address) == {False}
        assert let_in(pub, HOSTS, address, {"cookie": "spuddle-host=guess"}) == {False}
        assert let_in(pub, HOSTS, address, AS_HOST) == {True}
        socket = pub.connect("/ws/host", address)
        assert (socket.closed_with, socket.frames) == (NEEDS_PIN, [])


def test_settings_calibration_and_pads_need_the_pin_from_another_machine(pub):
    assert let_in(pub, OWNERS, HERE) == let_in(pub, OWNERS, AWAY, AS_HOST) == {True}
    assert pub.connect("/ws/box", HERE).view == pub.connect("/ws/box", **AS_HOST).view
    assert pub.connect("/ws/box", ON_THE_NETWORK, host=f"{ON_THE_NETWORK}:80").frames
    disguises = [
        (AWAY, {"host": AWAY}),
        (AWAY, {}),
        (AWAY, {"host": "localhost", "x-forwarded-for": HERE}),
        (HERE, {"host": "other.test"}),  # a site that points its own name at this machine
        (HERE, {"forwarded": f"for={AWAY}"}),  # a proxy on this machine
        (HERE, {"x-forwarded-for": AWAY}),
        (HERE, {"x-forwarded-for": HERE}),
        (HERE, {"x-real-ip": AWAY}),
    ]
    for address, headers in disguises:
        assert let_in(pub, OWNERS, address, headers) == {False}
        socket = pub.connect("/ws/box", address, **headers)
        assert (socket.closed_with, socket.frames) == (NEEDS_PIN, [])


@pytest.mark.filterwarnings("error")
def test_the_pin_earns_a_cookie_that_scripts_and_other_sites_cannot_use(pub):
    cookie = guess(pub, "246 810").headers["set-cookie"]
    assert cookie.startswith(AS_HOST["cookie"])
    assert "HttpOnly" in cookie
    assert "SameSite=strict" in cookie
    assert "set-cookie" not in guess(pub, "000000").headers


def test_guesses_at_the_pin_run_out_for_that_address_alone(pub):
    assert [guess(pub, "000000").status_code for _ in range(6)] == [401] * 5 + [429]
    assert guess(pub, SECRETS.pin).status_code == 429
    assert [guess(pub, SECRETS.pin, ELSEWHERE).status_code for _ in range(9)] == [204] * 9
    pub.wait(21)
    assert guess(pub, SECRETS.pin).status_code == 204


def test_guesses_through_a_proxy_run_out_and_do_not_lock_out_the_owner(pub):
    def proxied(number):
        headers = {"x-forwarded-for": f"192.0.2.{number}"}
        return pub.request("POST", "/api/pin", HERE, json={"pin": "000000"}, headers=headers)

    assert [proxied(number).status_code for number in range(6)] == [401] * 5 + [429]
    assert guess(pub, SECRETS.pin, HERE).status_code == 204


def test_changing_address_does_not_buy_endless_guesses(pub):
    replies = [guess(pub, "000000", f"192.0.2.{n}").status_code for n in range(70)]
    assert replies.count(401) == limits.ALL_PIN_GUESSES.burst
    assert guess(pub, SECRETS.pin, HERE).status_code == 204


@pytest.mark.parametrize("origin", OTHER_SITES)
def test_another_site_can_send_no_command_and_open_no_socket(pub, origin):
    headers = AS_HOST | {"origin": origin}
    for route in [*HOSTS, *OWNERS, ("POST", "/api/pin")]:
        assert pub.request(*route, headers=headers).status_code == 403
    for path in ("/ws/phone", "/ws/screen", "/ws/host", "/ws/box"):
        assert not pub.connect(path, **headers).accepted
        assert pub.connect(path, **AS_HOST, origin=f"http://{SITE}").frames


def test_another_site_can_neither_frame_a_page_nor_run_a_script_in_it(pub):
    policy = pub.get("/api/view").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'self'" in policy
