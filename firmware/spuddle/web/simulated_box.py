"""The socket behind the simulator's page: fingers and throws in; light, sound and pictures out."""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from starlette.websockets import WebSocket

from spuddle.appliance.simulation import Simulation
from spuddle.room.command import BOX, Command
from spuddle.rounds.refusals import Refused, Why
from spuddle.rounds.round import MAX_WORD
from spuddle.rounds.seats import Colour
from spuddle.rounds.tray import GAP
from spuddle.web import limits, messages
from spuddle.web.connection import NEEDS_PIN, Connection
from spuddle.web.server import Server
from spuddle.web.sounds import Sounds
from spuddle.web.worker import Worker
from spuddle.words import fold
from spuddle_hardware.rings import Frame
from spuddle_hardware.wiring import KEY_LABELS

RINGS, PICTURE = b"R", b"P"


class SimulatedBox:
    """Make it on the loop: the rings and the camera call back from their own threads."""

    def __init__(self, server: Server, simulator: Simulation) -> None:
        self._server, self._simulator = server, simulator
        self._loop = asyncio.get_running_loop()
        self._worker = Worker("simulator")
        self._latest: dict[bytes, bytes] = {}
        sounds = Sounds(server.boxes)
        simulator.speaker.on_play, simulator.speaker.on_stop = sounds.play, sounds.stop

    async def serve(self, socket: WebSocket) -> None:
        server, simulator = self._server, self._simulator
        await socket.accept()
        if not server.secrets.is_owner(socket):
            return await socket.close(NEEDS_PIN)
        connection = Connection(socket, server.runner.now, self._view)
        fingers = _Fingers(simulator)
        layout = simulator.rings.layout
        connection.send(
            type="box", tray=simulator.tray, ring=layout.ring.tolist(), turn=layout.turn.tolist()
        )
        for tag, data in (self._latest | {RINGS: simulator.rings.seen.tobytes()}).items():
            connection.stream(tag, data)

        async def obey(message: messages.Message | Command, envelope: messages.Envelope) -> None:
            match message:
                case messages.Key() | messages.Button():
                    fingers.move(message)
                case messages.Throw():
                    await self._worker.run(simulator.throw, message.mishap)
                case messages.Nudge():
                    await self._worker.run(simulator.nudge)
                case messages.Lay():
                    await self._worker.run(simulator.lay, _as_dice(message.word))
                case messages.Drag(x, y, to_x, to_y):
                    await self._worker.run(simulator.drag, (x, y), (to_x, to_y))
                case messages.Plug():
                    await self._worker.run(self._plug, message.part, message.plugged)
                case Command():
                    await server.runner.ask(message, BOX, envelope.step)

        try:
            with server.listed_in(server.boxes, connection):
                self._relay_while_watched()
                return await connection.run(messages.FROM_BOX, obey, limits.KEYS)
        finally:
            fingers.let_go()
            self._relay_while_watched()

    def _view(self) -> dict[str, object]:
        return {**vars(self._server.runner.audiences.box), "join": self._server.join_url}

    def _relay_while_watched(self) -> None:
        """Frames and pictures cost nothing while no page is open."""
        watched, poller = self._server.boxes, self._simulator.console.devices.camera_poller
        self._simulator.rings.on_frame = partial(self._relay, RINGS) if watched else None
        poller.on_picture = partial(self._relay, PICTURE) if watched else None

    def _relay(self, tag: bytes, data: Frame | bytes) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._stream, tag, bytes(data))

    def _stream(self, tag: bytes, data: bytes) -> None:
        self._latest[tag] = data
        for connection in self._server.boxes:
            connection.stream(tag, data)

    def _plug(self, part: Colour | str, plugged: bool) -> None:
        pads, speaker = self._simulator.pads, self._simulator.speaker
        if isinstance(part, Colour):
            pads.plug(part.place) if plugged else pads.unplug(part.place)
        elif part == "speaker":
            speaker.plug() if plugged else speaker.unplug()
        else:
            self._simulator.plug_camera(plugged)


def _as_dice(typed: str) -> str:
    """A space is a gap, and "?" is a wild face."""
    if not (word := fold(typed).replace(" ", GAP)):
        raise Refused(Why.NO_WORD)
    if len(word) > MAX_WORD:
        raise Refused(Why.LONG_WORD, most=MAX_WORD)
    if not re.fullmatch("[a-z_?]+", word):
        raise Refused(Why.NOT_LETTERS)
    return word


class _Fingers:
    """Keeps one page's presses, so that a tab closed in mid-press leaves no key down."""

    def __init__(self, simulator: Simulation) -> None:
        self._pads = simulator.pads
        self._down: set[messages.Key | messages.Button] = set()

    def move(self, message: messages.Key | messages.Button) -> None:
        key = replace(message, down=False)
        if message.down == (key in self._down):
            return
        self._down ^= {key}
        if isinstance(message, messages.Button):
            self._pads.press_button() if message.down else self._pads.release_button()
        else:
            move = self._pads.press if message.down else self._pads.release
            move(message.pad.place, KEY_LABELS.index(message.key))

    def let_go(self) -> None:
        for key in list(self._down):
            self.move(key)
