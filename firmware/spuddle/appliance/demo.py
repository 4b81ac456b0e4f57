"""Bots play a whole game with their fingers on the simulated pads, and eyes on the tray."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from spuddle.appliance.camera.messages import Photos, SimulatedTray
from spuddle.appliance.camera.poller import require, start_camera
from spuddle.appliance.settings_file import SettingsFile
from spuddle.appliance.simulation import Simulation
from spuddle.inputs import BadInput
from spuddle.party import bots
from spuddle.room.command import BOX
from spuddle.room.pads import Matched
from spuddle.room.room import GUARD
from spuddle.rounds.seats import COLOURS, Strength
from spuddle.rounds.stages import Stage
from spuddle.rules import Game, jokers_needed
from spuddle.runner.clock import FastClock
from spuddle.views.table import TableView
from spuddle.views.wording.prompts import Ask
from spuddle_hardware.wiring import KEY_LABELS

PATIENCE = 15.0
THROWS = 25  # The demo gives up after this many throws in a row that show no dice.


class Played(NamedTuple):
    faces: tuple[str, ...]
    words: tuple[str | None, ...]


def play_demo(
    settings: SettingsFile, players: int, seed: int, photos: Path | None
) -> tuple[int, Game, list[Played]]:
    """The stored game's number, the console's verdict on it, and each round's dice and words."""
    # Only the bots at the pads play, with dice that the camera must read. Nothing is saved of this.
    settings.settings = settings.settings.model_copy(update={"bots": 0, "own_dice": False})
    source = Photos(photos) if photos else SimulatedTray(seed)
    with (
        closing(start_camera(source, settings)) as camera,
        closing(Simulation(FastClock(), settings, camera, seed, demo=True)) as box,
    ):
        require(camera)
        demo = Demo(box, players, seed)
        game = asyncio.run(demo.play())
        if fault := box.console.store.fault:
            raise BadInput(fault)
        return box.console.store.game_number, game, demo.rounds


class Demo:
    def __init__(self, simulation: Simulation, players: int, seed: int) -> None:
        self.rounds: list[Played] = []
        self._simulation, self._console = simulation, simulation.console
        self._pads = range(players)
        self._luck = Random(seed)

    async def play(self) -> Game:
        await self._console.rooms.run(0.5)  # This lets the pads be found.
        await self._tap([(pad, "2") for pad in self._pads])
        await self._simulation.press_go()
        while not self._game.result:
            await self._roll()
            await self._play_round()
        return self._game

    @property
    def _view(self) -> TableView:
        return self._console.runner.audiences.table

    @property
    def _game(self) -> Game:
        record = self._console.runner.room.format.game
        assert record
        return record.game

    async def _roll(self) -> None:
        for _ in range(THROWS):
            self._simulation.throw()
            if await self._until(lambda view: view.prompt.ask in (Ask.THINK, Ask.NUDGE)):
                if self._view.prompt.ask == Ask.NUDGE:
                    await self._simulation.press_go()
                return
        raise BadInput(f"the camera found no roll of dice in {THROWS} throws")

    async def _play_round(self) -> None:
        game, faces = self._game, self._view.tray.faces
        known = self._console.runner.room.words
        words = [
            bots.choose(Strength.MEDIUM, game, s, faces, known, self._luck) for s in game.seats
        ]
        presses = []
        for pad, word in enumerate(words):
            keys = [str(len(word)), *["JOKER"] * jokers_needed(word, faces)] if word else ["NO"]
            presses += [(pad, key) for key in keys]
        await self._console.rooms.run(GUARD)
        await self._tap(presses)
        await self._simulation.press_go()
        await self._until(lambda view: view.stage == Stage.SAY)

        clashes = {pad: word for pad, word in enumerate(words) if word and words.count(word) > 1}
        await self._tap([(pad, "NO") for pad in clashes])
        for pad, word in clashes.items():
            self._console.runner.tell(Matched(COLOURS[pad], word), BOX)
        await self._simulation.press_go()
        self.rounds.append(Played(faces, tuple(words)))

    async def _tap(self, presses: Sequence[tuple[int, str]]) -> None:
        for pad, label in presses:
            self._simulation.pads.press(pad, KEY_LABELS.index(label), self._luck.randrange(3))
            self._simulation.pads.release(pad, KEY_LABELS.index(label), self._luck.randrange(3))
        await self._simulation.let_pads_settle()

    async def _until(self, met: Callable[[TableView], bool]) -> bool:
        end = self._console.clock.now() + PATIENCE
        while not met(self._view) and self._console.clock.now() < end:
            await self._console.rooms.run(0.1)
        return met(self._view)
