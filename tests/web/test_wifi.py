"""The Wi-Fi that the big screen shows, and who may read its password."""

import pytest

from spuddle.appliance.settings_file import SettingsFile
from spuddle.web.public_routes import qr_svg
from spuddle_hardware.errors import HardwareError
from tests.web.pub import AS_HOST, AWAY, HERE, SECRETS

VENUE = {"name": "The Crown; café", "password": "pint:of;mild"}


def set_wifi(pub, name, password):
    settings = {"wifi_name": name, "wifi_password": password}
    return pub.request("PATCH", "/api/settings", json=settings, headers=AS_HOST)


def test_the_screen_shows_what_the_host_types_with_a_code_that_joins_it(pub):
    screen = pub.connect("/ws/screen", **AS_HOST)
    assert (screen.view["wifi"], pub.get("/wifi.svg", headers=AS_HOST).status_code) == (None, 404)
    set_wifi(pub, **VENUE)
    pub.wait(0.2)
    assert screen.view["wifi"] == VENUE
    assert pub.get("/wifi.svg", headers=AS_HOST).content == qr_svg(
        r"WIFI:T:WPA;S:The Crown\; café;P:pint\:of\;mild;;"
    )
    set_wifi(pub, "Open house", "")
    assert pub.get("/wifi.svg", headers=AS_HOST).content == qr_svg("WIFI:T:nopass;S:Open house;;")


@pytest.mark.parametrize("address", [AWAY, HERE])
def test_the_password_reaches_no_phone_program_or_screen_that_was_not_let_in(pub, address):
    screen = pub.connect("/ws/screen", address)
    assert not screen.view["wifi_withheld"]
    set_wifi(pub, **VENUE)
    pub.wait(0.2)
    assert screen.view["wifi_withheld"]
    sent = [*pub.phone("Ann", address).frames, *screen.frames, pub.get("/api/view", address).text]
    assert "mild" not in "".join(sent)
    assert pub.get("/wifi.svg", address).status_code == 401


def test_a_screen_that_is_let_in_shows_the_password_but_is_not_the_owner(pub):
    set_wifi(pub, **VENUE)
    by_pin = pub.request("POST", "/api/pin", json={"pin": SECRETS.pin, "screen": True})
    as_the_kiosk = pub.get(f"/screen?key={SECRETS.screen_pass}")
    for reply in (by_pin, as_the_kiosk):
        let_in = {"cookie": reply.headers["set-cookie"].partition(";")[0]}
        assert pub.connect("/ws/screen", **let_in).view["wifi"] == VENUE
        assert pub.get("/wifi.svg", headers=let_in).status_code == 200
        assert pub.get("/api/settings", headers=let_in).status_code == 401


@pytest.mark.parametrize(("name", "password"), [("é" * 17, ""), ("a\nb", ""), ("Crown", "mild")])
def test_what_no_network_could_have_is_refused_without_quoting_the_password(pub, name, password):
    refusal = set_wifi(pub, name, password)
    assert refusal.status_code == 400
    assert "mild" not in refusal.text


def test_a_name_may_hold_a_joined_emoji_and_end_in_a_space(pub):
    name = "Snug \N{WOMAN}\N{ZERO WIDTH JOINER}\N{COOKING} "
    assert set_wifi(pub, name, " potatoes ").status_code == 200
    saved = SettingsFile(pub.folder).settings
    assert (saved.wifi_name, saved.wifi_password) == (name, " potatoes ")


def test_the_hotspot_is_shown_while_it_is_up(pub, monkeypatch):
    def shown(address):
        pub._url = f"http://{address}"
        pub.run(pub.app.state.server.look_at_the_network())
        pub.wait(0.2)
        assert screen.view["join"] == f"http://{address}/play"
        return screen.view["wifi"]

    def no_answer():
        raise HardwareError("NetworkManager did not answer")

    screen = pub.connect("/ws/screen", **AS_HOST)
    monkeypatch.setattr("spuddle_hardware.wifi.hotspot", no_answer)
    assert shown("10.42.0.1") is None
    set_wifi(pub, **VENUE)
    monkeypatch.setattr("spuddle_hardware.wifi.hotspot", lambda: ("Spuddle", "abcd2345"))
    assert shown("10.42.0.1") == {"name": "Spuddle", "password": "abcd2345"}
    assert shown("192.0.2.1") == VENUE
