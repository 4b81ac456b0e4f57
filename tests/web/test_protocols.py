"""Connections that never reach a route. The clock and most transports are fakes."""

import asyncio
import socket
from unittest.mock import Mock

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.frames import Close, Frame, Opcode

from spuddle.web import limits
from spuddle.web.connection import FLOODING
from spuddle.web.protocols import Deadlines, Http, Socket, Turns
from spuddle.web.serving import listen
from tests.web.pub import AWAY, ELSEWHERE, SITE

GET = f"GET /healthz HTTP/1.1\r\nHost: {SITE}\r\n\r\n".encode()
UPGRADE = (
    f"GET /ws/screen HTTP/1.1\r\nHost: {SITE}\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
).encode()


class Wire(asyncio.Transport):
    """A client that reads nothing, so only `abort` is rid of it."""

    def __init__(self, pub, protocol, address):
        super().__init__({"peername": (address, 50000), "sockname": ("192.0.2.1", 80)})
        self.pub, self.protocol, self.heard = pub, protocol, b""
        self.closing = self.cut_off = False
        self.pause_reading = self.resume_reading = Mock()
        self._run(protocol.connection_made, self)

    def sends(self, data):
        self._run(self.protocol.data_received, data)
        return self

    def write(self, data):
        self.heard += data

    def set_protocol(self, protocol):
        self.protocol = protocol

    def is_closing(self):
        return self.closing

    def close(self):
        self.closing = True

    def abort(self):
        self.closing = self.cut_off = True
        self.pub.loop.call_soon(self.protocol.connection_lost, None)

    def _run(self, work, argument):
        async def run():
            work(argument)
            for _ in range(30):
                await asyncio.sleep(0)

        self.pub.loop.run_until_complete(run())


@pytest.fixture
def connect(pub):
    deadlines, turns, state = Deadlines(), Turns(), ServerState()
    config = uvicorn.Config(
        pub.app,
        ws=lambda **options: Socket(deadlines, turns, Turns(), **options),
        ws_ping_interval=None,
        log_config=None,
    )

    def connect(address=AWAY):
        options = {"config": config, "server_state": state, "app_state": {}, "_loop": pub.loop}
        return Wire(pub, Http(deadlines, turns, **options), address)

    return connect


def frames(opcode, count, fin=True):
    return Frame(opcode, b"", fin).serialize(mask=True) * count


def test_a_connection_that_asks_for_nothing_is_dropped_however_it_trickles(pub, connect):
    silent, trickling, screen = connect(), connect(), connect().sends(UPGRADE)
    for byte in GET[: limits.STALLED_SECONDS - 1]:
        trickling.sends(bytes([byte]))
        pub.wait(1)
    assert (silent.cut_off, trickling.cut_off) == (False, False)
    pub.wait(1.4)
    assert (silent.cut_off, trickling.cut_off, screen.closing) == (True, True, False)


def test_a_request_has_a_minute_and_a_socket_has_all_night(pub, connect):
    unfinished = connect().sends(b"POST /api/pin HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n")
    unread, screen = connect().sends(GET), connect().sends(UPGRADE)
    pub.wait(limits.REQUEST_SECONDS - 1)
    assert not unfinished.cut_off
    pub.wait(2)
    assert (unfinished.cut_off, unread.cut_off, screen.closing) == (True, True, False)


def test_when_connections_run_out_the_greediest_address_loses_its_oldest(connect, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 5)
    screen, slow = connect().sends(UPGRADE), connect(ELSEWHERE)
    greedy = [connect() for _ in range(20)]
    assert [wire.cut_off for wire in greedy] == [True] * 16 + [False] * 4
    assert not screen.closing
    assert b"200 OK" in slow.sends(GET).heard
    assert b"200 OK" in connect().sends(GET).heard


def test_a_refused_socket_that_never_hangs_up_is_dropped(pub, connect):
    refused = connect().sends(UPGRADE.replace(b"screen", b"host"))
    pub.wait(limits.STALLED_SECONDS + 1)
    assert refused.cut_off


@pytest.mark.parametrize(
    "flood",
    [
        frames(Opcode.PING, 5000),
        frames(Opcode.PONG, 5000),
        frames(Opcode.TEXT, 1, fin=False) + frames(Opcode.CONT, 5000, fin=False),
    ],
    ids=["pings", "pongs", "fragments"],
)
def test_frames_that_are_no_message_count_as_a_flood(pub, connect, flood):
    wire = connect().sends(UPGRADE).sends(frames(Opcode.PING, 10))
    assert wire.heard.endswith(b"\x8a\0" * 10)
    wire.sends(flood)
    assert wire.heard.endswith(Close(FLOODING, "").serialize())
    assert wire.heard.count(b"\x8a\0") < 1000
    pub.wait(1.2)
    assert wire.cut_off
    assert not pub.app.state.server.screens


def test_a_reply_is_sent_without_waiting_to_fill_a_packet():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
