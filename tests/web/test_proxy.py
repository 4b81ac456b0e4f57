"""Through a real Caddy. Each client calls from a loopback address of its own."""

import asyncio
import json
import sys

import httpx
import pytest
from websockets.asyncio.client import connect

from tests.proxy import behind_caddy

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with behind_caddy(tmp_path_factory.mktemp("proxy")) as proxied:
        yield proxied


def visitor(proxied, address):
    transport = httpx.HTTPTransport(verify=proxied.trust, local_address=address)
    return httpx.Client(base_url=proxied.url, transport=transport, timeout=60)


def join(proxied, browser, name):
    """The threaded client of websockets 17 sometimes deadlocks over TLS, so this uses the other."""
    cookies = {"cookie": "; ".join(f"{key}={value}" for key, value in browser.cookies.items())}
    url = f"wss://localhost:{proxied.port}/ws/phone"
    options = {"ssl": proxied.trust, "origin": proxied.url, "proxy": None, "open_timeout": 60}

    async def first_reply():
        async with (
            asyncio.timeout(60),
            connect(url, additional_headers=cookies, **options) as phone,
        ):
            await phone.send(json.dumps({"type": "join", "name": name}))
            while (heard := json.loads(await phone.recv()))["type"] == "view":
                pass
        return heard

    return asyncio.run(first_reply())


def test_a_phone_joins_with_the_code_that_the_host_s_screen_shows(proxied):
    with visitor(proxied, "127.0.0.11") as host, visitor(proxied, "127.0.0.12") as phone:
        unlocked = host.post("/api/pin", json={"pin": proxied.sim.pin})
        screen = host.get("/api/view").json()
        assert screen["join"] == f"{proxied.url}/play"
        assert phone.get("/api/view").status_code == 401
        assert "room code" in join(proxied, phone, "Ann")["error"]

        let_in = phone.post("/api/room", json={"code": screen["room_code"]})
        assert join(proxied, phone, "Ann")["type"] == "identity"
        assert all("; Secure" in reply.headers["set-cookie"] for reply in (unlocked, let_in))


def test_nobody_is_the_owner_by_address(proxied):
    disguise = {"x-forwarded-for": "127.0.0.1", "x-forwarded-host": "localhost"}
    with visitor(proxied, "127.0.0.1") as here:
        assert here.get("/api/settings", headers=disguise).status_code == 401
        assert here.get(f"{proxied.sim.url}/api/settings").status_code == 401


def test_each_client_has_its_own_guesses_and_cannot_forge_more(proxied):
    def guess(client, pin, claimed):
        forged = dict.fromkeys(("x-forwarded-for", "x-real-ip"), claimed)
        return client.post("/api/pin", json={"pin": pin}, headers=forged).status_code

    with visitor(proxied, "127.0.0.21") as guesser, visitor(proxied, "127.0.0.22") as host:
        replies = [guess(guesser, "wrong", f"127.0.0.{22 + n}") for n in range(6)]
        assert replies == [401] * 5 + [429]
        assert guess(host, proxied.sim.pin, "127.0.0.21") == 204


def test_only_a_proxy_on_this_machine_is_believed(proxied):
    with visitor(proxied, "127.0.0.31") as neighbour:
        url, wrong = f"{proxied.sim.url}/api/pin", {"pin": "wrong"}
        forged = ({"x-forwarded-for": f"127.0.0.{40 + n}"} for n in range(6))
        replies = [neighbour.post(url, json=wrong, headers=each).status_code for each in forged]
        assert replies == [401] * 5 + [429]
