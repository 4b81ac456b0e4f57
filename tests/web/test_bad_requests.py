import gc

import pytest

from spuddle.web import limits
from tests.web.pub import AS_HOST, HERE

BODIES = [
    b"",
    b"{",
    b"\xff\xfe",
    b"[]",
    b"[" * 10_000,
    b'{"pin": 1}',
    b'{"pin": "\\ud800"}',
    b'{"\\ud800": 1}',
    b'{"timer": NaN}',
    b'{"timer": ' + b"9" * 5000 + b"}",
    b'{"sound_card": "\\ud800"}',
    b'{"added_words": ["\\ud800"]}',
    b'{"tray": [[], {}]}',
    b'{"dice": [{"x": Infinity, "y": 0, "face": "A"}]}',
]
URLS = [
    "/nowhere",
    "/api/check",
    "/api/check?word=",
    "/api/check?word=%ff%00",
    "/api/check?word=" + "a" * 700,
    "/api/nights/x/results.csv",
    "/api/nights/" + "9" * 5000 + "/results.csv",
    "/api/nights/1/results.exe",
    "/api/cards/%ff.svg",
    "/sound/%00",
    "/static/%00",
    "/static/%2e%2e/access.py",
    "/static/" + "a" * 5000,
    "/ws/phone",
]


def send_raw(pub, method, path, headers, *events):
    """For what httpx would not send. Returns the status."""
    sent, waiting = [], [*events, {"type": "http.disconnect"}]
    scope = {"type": "http", "method": method, "path": path, "query_string": b""}
    scope |= {"client": (HERE, 50000), "headers": headers}

    async def receive():
        return waiting.pop(0)

    async def send(message):
        sent.append(message)

    pub.run(pub.app(scope, receive, send))
    return sent[0]["status"]


@pytest.mark.parametrize(
    "route", [("POST", "/api/pin"), ("PATCH", "/api/settings"), ("POST", "/api/lessons")]
)
def test_a_malformed_body_gets_a_reason_and_changes_nothing(pub, route, request):
    gc.disable()  # A finaliser that ran deep in the nested body would have no stack left.
    request.addfinalizer(gc.enable)
    options = pub.room.options
    for body in BODIES:
        for kind in ("application/json", "text/plain"):
            reply = pub.request(*route, content=body, headers=AS_HOST | {"content-type": kind})
            assert (reply.status_code, bool(reply.json()["error"])) == (400, True), body[:40]
    assert pub.room.options == options


def test_a_malformed_address_gets_a_reason(pub):
    for url in URLS:
        reply = pub.get(url, headers=AS_HOST)
        assert 400 <= reply.status_code < 500, url[:40]
        assert reply.json()["error"]


@pytest.mark.parametrize(
    "header",
    [
        (b"host", b"["),
        (b"host", b"\xff:x"),
        (b"cookie", b'spuddle-host=\xff"; ;='),
        (b"content-length", b"many"),
        (b"content-length", b"9" * 5000),
        (b"transfer-encoding", b"chunked"),
    ],
)
def test_a_malformed_header_is_refused(pub, header):
    assert 400 <= send_raw(pub, "GET", "/api/settings", [header]) < 500


def test_a_socket_to_any_other_address_is_closed(pub):
    for path in ("/static/play/main.js", "/play", "/api/view", "/ws/nowhere"):
        socket = pub.connect(path)
        assert (socket.accepted, socket.task.done()) == (False, True)


def test_an_upload_that_breaks_off_enters_nobody(pub):
    pub.host().says(type="open")
    headers = [(b"cookie", AS_HOST["cookie"].encode()), (b"content-length", b"99")]
    start = {"type": "http.request", "body": b"Owls\nBa", "more_body": True}
    assert send_raw(pub, "POST", "/api/teams", headers, start) == 400
    assert not pub.room.night.teams


def test_only_the_host_may_send_a_large_body_and_nobody_a_huge_one(pub):
    large = b" " * (limits.MAX_MESSAGE_BYTES + 1)
    assert pub.request("POST", "/api/pin", content=large).status_code == 401
    listed = b"Owls" + b"\n" * limits.MAX_MESSAGE_BYTES
    upload = "POST", "/api/teams?preview=true"
    assert pub.request(*upload, content=listed, headers=AS_HOST).status_code == 200
    reply = pub.request(*upload, content=b"x" * (limits.MAX_UPLOAD_BYTES + 1), headers=AS_HOST)
    assert reply.status_code == 413
    assert "1,000,000 bytes" in reply.json()["error"]
