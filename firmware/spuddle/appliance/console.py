"""The loop that owns the state. Each command is decided, committed, applied, then published."""

import asyncio
import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import filterfalse

from spuddle.appliance.absent import NoPads
from spuddle.appliance.camera.poller import LOOKS_A_SECOND, CameraPoller
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.saver import Saver
from spuddle.appliance.settings_file import SettingsFile
from spuddle.box.keys import Keys
from spuddle.box.lights import Lights
from spuddle.box.sound import Sound
from spuddle.room.command import BOX, CONSOLE, Command, Order, Sender
from spuddle.room.decide import decide, resume
from spuddle.room.dice import Seen
from spuddle.room.flow import Tick, deadline
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.room.seating import Connected
from spuddle.room.upkeep import Announce
from spuddle.rounds.refusals import Refused
from spuddle.rounds.stages import Stage
from spuddle.runner.clock import Clock
from spuddle.store.log import Store
from spuddle.store.past_games import recall
from spuddle.views.audiences import Audiences
from spuddle.views.wording.prompts import Ask
from spuddle.words import solve
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.pads import PadEvent, Pads
from spuddle_hardware.rings import Frame, Rings
from spuddle_hardware.speaker import Speaker
from spuddle_hardware.tray_light import TrayLight


@dataclass(frozen=True)
class Devices:
    pads: Pads | NoPads
    rings: Rings
    speaker: Speaker
    camera: CameraProcess
    light: TrayLight | None


@dataclass(frozen=True)
class Pace:
    """Times a second."""

    scans: int = 100
    frames: int = 50
    looks: int = LOOKS_A_SECOND

    @property
    def idle(self) -> "Pace":
        """For an empty lobby, which may last all day. Its glow changes five times a second."""
        return Pace(min(self.scans, 30), min(self.frames, 5), min(self.looks, 2))


USUAL_PACE = Pace()
IDLE_AFTER = 3.0
REST_AFTER = 600.0
RESTING_GLOW = 0.4
_Queued = tuple[Order, asyncio.Future[None] | None]
"""An order, and the reply that its sender is waiting for, if it is."""


class Console:
    def __init__(
        self,
        devices: Devices,
        clock: Clock,
        store: Store,
        settings: SettingsFile,
        seed: int,
        pace: Pace,
    ) -> None:
        self.devices, self.clock, self.store = devices, clock, store
        self.camera_poller = CameraPoller(devices.camera)
        self.listeners: list[Callable[[], None]] = []
        self.rings_fault: str | None = None
        self.boot_faults: dict[str, str] = {}
        """What was found wrong at power-on, by the part's name."""
        self.boot_lights: Callable[[float], Frame | None] = lambda now: None
        """A frame to show in place of the game's."""
        self.intercept: Callable[[PadEvent | Seen], bool] = lambda event: False
        """For a step of setup. Whatever it returns True for is kept from the game."""
        self.stepped_at = clock.now()
        """When the loop last came round."""

        chosen = settings.settings
        empty = Room(chosen, chosen.words, chosen.dice_to_roll, seed)
        if last_game := store.last_game():  # a demo has none, and recalls nobody
            empty = replace(empty, memory=recall(store))
        self.room = resume(empty, last_game, store.last_night(), clock.now())
        self.audiences = Audiences(self.room)

        self._full_pace = self._pace = pace
        self._stirred_at, self._resting = clock.now(), False
        self._queue: deque[_Queued] = deque([(Order(Tick(), CONSOLE, clock.now()), None)])
        self.saver = Saver(store, settings, clock, self.tell)
        self._keys, self._lights = Keys(), Lights(devices.rings.layout)
        self.sound = Sound(devices.speaker)
        self._frame: Frame | None = None
        self._frame_due = clock.now()
        self._speaker_fault: str | None = None
        self._send_frame = clock.on_demand(self._write_rings)

        self.sound.change(self.audiences.table, clock.now())
        for problem in settings.problems:
            self.tell(Announce(News.BAD_SETTING, detail=problem))
        clock.every(lambda: 1 / self._pace.scans, self._scan)
        clock.every(lambda: 1 / self._pace.looks, self._look)

    def stir(self) -> None:
        """From any thread: someone is using the box, so it runs at full pace with its lamp on."""
        self._stirred_at = self.clock.now()
        if self._pace is not self._full_pace:
            self._pace, self._frame_due = self._full_pace, self._stirred_at
            self.clock.wake()

    def tell(self, command: Command, sender: Sender = CONSOLE, at: float | None = None) -> None:
        """From any thread. A command that is refused is dropped."""
        self._queue.append((Order(command, sender, self.clock.now() if at is None else at), None))
        self.clock.wake()

    async def ask(self, command: Command, sender: Sender, step: int | None = None) -> None:
        """Returns once the command is stored and published, or raises `Refused`."""
        reply = asyncio.get_running_loop().create_future()
        self._queue.append((Order(command, sender, self.clock.now(), step), reply))
        self.clock.wake()
        await reply

    async def run(self, seconds: float = math.inf) -> None:
        end = self.clock.now() + seconds
        while True:
            await self.step()
            if self.clock.now() >= end:
                return
            due = deadline(self.room)
            await self.clock.wait(min(end, self._frame_due, math.inf if due is None else due))

    async def step(self) -> None:
        now = self.stepped_at = self.clock.now()
        # Presses go first: one scanned before the fourth beat counts, however late we are.
        orders = [self._queue.popleft() for _ in range(len(self._queue))]
        if (due := deadline(self.room)) is not None and due <= now:
            orders.append((Order(Tick(), CONSOLE, now), None))
        if orders:
            await self._obey(orders)
        if (now := self.clock.now()) >= self._frame_due:
            self._perform(now)

    def close(self) -> None:
        self.clock.stop()
        self.saver.catch_up()
        self.sound.close()
        for device in (self.devices.camera, self.devices.pads, self.devices.rings):
            device.close()
        self.devices.speaker.close()
        self.store.close()

    async def _obey(self, orders: list[_Queued]) -> None:
        room = self.room
        for order, reply in orders:
            if order.sender != CONSOLE or isinstance(order.command, Connected):
                self.stir()
            try:
                room = decide(room, order)
            except Refused as refusal:
                if reply and not reply.done():
                    reply.set_exception(refusal)

        await self.saver.save(room)
        if room.game_events or room.night_events:
            room = replace(room, game_events=(), night_events=())
        if room is not self.room:
            before, self.room, self.audiences = self.audiences, room, Audiences(room)
            if self.audiences.table != before.table:  # or an extra frame would give away a draft
                self.stir()
                self.sound.change(self.audiences.table, self.clock.now())
                self._perform(self.clock.now())
            for listener in self.listeners:
                listener()
            if room.stage in (Stage.ROLL, Stage.THINK) and room.step != before.room.step:
                for words in (room.words, room.words.everyday):
                    solve("AT", words)  # builds its index now, rather than at the reveal
        for _, reply in orders:
            if reply and not reply.done():
                reply.set_result(None)

    def _perform(self, now: float) -> None:
        view = self.audiences.table
        frame = self.boot_lights(now)
        if frame is not None or deadline(self.room):
            self._stirred_at = now
        self._slow_down(now - self._stirred_at, view.prompt.ask == Ask.JOIN)
        glow = RESTING_GLOW if self._resting else 1
        self._frame = self._lights.frame(view, now, glow) if frame is None else frame
        self._send_frame()
        self.sound.tick(now)
        if now >= self._frame_due:
            period = 1 / self._pace.frames
            self._frame_due += period * (1 + (now - self._frame_due) // period)
        if (fault := self.devices.speaker.fault) and not self._speaker_fault:
            self.tell(Announce(News.NO_SPEAKER, detail=fault))
        self._speaker_fault = fault

    def _slow_down(self, unused_for: float, empty: bool) -> None:
        resting = unused_for > REST_AFTER
        idle = resting or (empty and unused_for > IDLE_AFTER)
        self._pace = self._full_pace.idle if idle and not self.sound.speaking else self._full_pace
        if resting != self._resting and self.devices.light:
            self.devices.light.switch(on=not resting)
        self._resting = resting

    def _write_rings(self) -> None:
        assert self._frame is not None
        try:
            self.devices.rings.show(self._frame)
            self.rings_fault = None
        except HardwareError as error:
            self.rings_fault = str(error)

    def _scan(self) -> None:
        now = self.clock.now()
        if events := self.devices.pads.scan(now):
            self.stir()
        for command in self._keys.read(filterfalse(self.intercept, events), now):
            self.tell(command, BOX, now)

    def _look(self) -> None:
        if self._resting:
            self.camera_poller.rest()
        elif (seen := self.camera_poller.look(self.clock.now())) and not self.intercept(seen):
            self.tell(seen)
