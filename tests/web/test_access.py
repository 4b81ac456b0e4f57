import pytest

from spuddle.appliance.access import Secrets
from spuddle.cli.public_url import host_names
from spuddle.inputs import BadInput
from spuddle.web import limits
from spuddle.web.connection import NEEDS_PIN
from tests.web.pub import AS_HOST, AWAY, ELSEWHERE, HERE, ON_THE_NETWORK, SECRETS, SITE, Pub

OWNERS = [
    ("POST", "/api/teams"),
    ("POST", "/api/teams/sheet"),
    ("GET", "/api/nights"),
    ("GET", "/api/nights/1/results.csv"),
    ("GET", "/api/nights/1/column"),
    ("PUT", "/api/pub-picture"),
    ("DELETE", "/api/pub-picture"),
    ("GET", "/api/league"),
    ("GET", "/api/league.csv"),
    ("GET", "/api/cards/team1.svg"),
    *(("GET", f"/api/season{path}") for path in ("", "/date", "/night")),
    *(("POST", f"/api/season/{to}") for to in ("screen", "teams", "mends")),
    ("GET", "/api/setup"),
    ("GET", "/api/setup/backup"),
    ("GET", "/api/setup/report"),
    *(("POST", f"/api/setup/{to}") for to in ("steps/x", "answer", "stop", "restart", "restore")),
    ("GET", "/api/settings"),
    ("PATCH", "/api/settings"),
    ("POST", "/api/inspect"),
    ("POST", "/api/lessons"),
    ("DELETE", "/api/lessons"),
    *(("GET", f"/api/history/{path}") for path in ("players", "player")),
    ("POST", "/api/history/corrections"),
]
OTHER_SITES = ["http://other.test", f"http://{SITE}:81", f"http://{SITE}.other.test", "null", "//["]


def guess(pub, pin, address=AWAY):
    return pub.request("POST", "/api/pin", address, json={"pin": pin})


def let_in(pub, routes, address, headers=None):
    replies = (pub.request(*route, address, headers=headers) for route in routes)
    return {reply.status_code != 401 for reply in replies}


def test_every_api_route_is_public_on_purpose_or_tested_here(pub):
    public = {"/api/view", "/api/check", "/api/room", "/api/pin"}
    public |= {"/api/phone", "/api/season/phone", "/api/photo"}  # each asks for a token itself
    at_home = ("games", "games/{number}", "daily")  # see test_history.py
    public |= {f"/api/history/{path}" for path in at_home}
    paths = {route.path for route in pub.app.routes if route.path.startswith("/api/")} - public
    named = {p.format(number=1, kind="csv", team="team1", step="x") for p in paths}
    assert named == {path for _, path in OWNERS if path.startswith("/api/")}


@pytest.mark.parametrize("address", [HERE, "::1", ON_THE_NETWORK, AWAY])
def test_no_address_makes_anyone_the_owner(pub, address):
    for host in ("localhost", HERE, ON_THE_NETWORK):
        for headers in ({"host": host}, {"host": host, "cookie": "spuddle-host=guess"}):
            assert let_in(pub, OWNERS, address, headers) == {False}
            for path in ("/ws/host", "/ws/box"):
                socket = pub.connect(path, address, **headers)
                assert (socket.closed_with, socket.frames) == (NEEDS_PIN, [])
    assert let_in(pub, OWNERS, address, AS_HOST) == {True}
    assert pub.connect("/ws/box", address, **AS_HOST).view


def test_the_link_makes_a_browser_the_owner_and_leaves_the_address_bar(pub):
    reply = pub.get(f"/host?key={SECRETS.link_key}")
    assert (reply.status_code, reply.headers["location"]) == (303, "/host")
    assert reply.headers["set-cookie"].startswith(AS_HOST["cookie"])


def test_the_key_on_a_browsers_command_line_is_good_only_once(pub):
    link = f"/?key={SECRETS.new_one_use_key()}"
    assert pub.get(link).headers["set-cookie"].startswith(AS_HOST["cookie"])
    assert "set-cookie" not in pub.get(link).headers


def test_a_link_from_an_earlier_start_shows_the_page_and_earns_nothing(pub):
    earlier = Secrets(SECRETS.pin, SECRETS.key)
    for key in (earlier.link_key, "", SECRETS.pin, "%ff"):
        reply = pub.get(f"/?key={key}")
        assert (reply.status_code, reply.headers.get("set-cookie")) == (200, None)


@pytest.fixture
def potato(tmp_path, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Potato.office.test")
    with Pub(tmp_path) as pub:
        yield pub


def test_the_console_answers_to_addresses_and_to_its_own_names(potato):
    addresses = [f"{ON_THE_NETWORK}:8000", "[::1]:8000", "[2001:db8::1]", "localhost:8000"]
    own = ["potato", "POTATO.local.:80", "potato-2.local", "potato.lan", "potato.fritz.box"]
    for host in (*addresses, *own, "potato.home.arpa", "potato.office.test", f"{SITE}:81"):
        assert potato.get("/api/view", headers={"host": host}).status_code == 200, host


@pytest.mark.parametrize(
    "name",
    ["other.test", "potato.other.test", "potato.local.other.test", "127.0.0.1.test", "potato.com"],
)
def test_a_page_that_points_its_own_name_at_the_console_gets_nothing(potato, name):
    headers = {"host": f"{name}:8000", "origin": f"http://{name}:8000"}
    for path in ("/play", "/api/view", "/static/play/main.js", f"/?key={SECRETS.link_key}"):
        reply = potato.get(path, HERE, headers=headers)
        assert (reply.status_code, reply.headers.get("set-cookie")) == (403, None)
        assert f"--allow-host {name}" in reply.json()["error"]
    for path in ("/ws/phone", "/ws/screen", "/ws/host", "/ws/box"):
        assert not potato.connect(path, HERE, **headers, **AS_HOST).accepted


def test_a_further_name_may_be_pasted_from_the_address_bar():
    typed = ["Games.test", " http://games.test:8000/ ", "games.test."]
    assert host_names(typed) == ["games.test"] * 3
    for bad in ("", "*", "*.test", "a b", "a.test,b.test", "games.test/play"):
        with pytest.raises(BadInput, match="--allow-host"):
            host_names([bad])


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


def test_guesses_through_a_proxy_run_out_and_leave_the_owner_the_link(pub):
    def proxied(number):
        headers = {"x-forwarded-for": f"192.0.2.{number}"}
        return pub.request("POST", "/api/pin", HERE, json={"pin": "000000"}, headers=headers)

    assert [proxied(number).status_code for number in range(6)] == [401] * 5 + [429]
    assert "set-cookie" in pub.get(f"/?key={SECRETS.link_key}", HERE).headers


def test_changing_address_does_not_buy_endless_guesses(pub):
    replies = [guess(pub, "000000", f"192.0.2.{n}").status_code for n in range(70)]
    assert replies.count(401) == limits.ALL_PIN_GUESSES.burst
    assert guess(pub, SECRETS.pin, HERE).status_code == 429


@pytest.mark.parametrize("origin", OTHER_SITES)
def test_another_site_can_send_no_command_and_open_no_socket(pub, origin):
    headers = AS_HOST | {"origin": origin}
    for route in [*OWNERS, ("POST", "/api/pin")]:
        assert pub.request(*route, headers=headers).status_code == 403
    for path in ("/ws/phone", "/ws/screen", "/ws/host", "/ws/box"):
        assert not pub.connect(path, **headers).accepted
        assert pub.connect(path, **AS_HOST, origin=f"http://{SITE}").frames


def test_another_site_can_neither_frame_a_page_nor_run_a_script_in_it(pub):
    policy = pub.get("/api/view").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'self'" in policy
