"""The box switched on with simulated chips, and the hands that play it."""

from random import Random

from spuddle.appliance.camera.messages import Photos, Webcam
from spuddle.appliance.camera.process import CameraProcess
from spuddle.appliance.chips import SimulatedChips
from spuddle.appliance.console import Console
from spuddle.appliance.devices import USUAL_PACE, Pace
from spuddle.appliance.settings_file import SettingsFile
from spuddle.room.room import GUARD
from spuddle.runner.clock import Clock
from spuddle_hardware.sim.pads import SimulatedPads

_GLANCE_SECONDS = 0.02


class ThriftyPace(Pace):
    """When time is not real, scanning pads that nobody is touching would take half of it."""

    frames = 10

    def __init__(self, pads: SimulatedPads) -> None:
        self._pads = pads

    @property
    def scans(self) -> int:
        return 10 if self._pads.settled else 100


class Simulation:
    """A `Console` whose real drivers talk to `pads`, `rings` and `speaker`."""

    def __init__(
        self,
        clock: Clock,
        settings: SettingsFile,
        camera: CameraProcess,
        seed: int,
        pace: Pace | None = None,
        *,
        demo: bool = False,
        shop_parts: bool = False,
        pads_are_drawn: bool = False,
    ) -> None:
        chips = SimulatedChips(settings.settings.layout, camera, shop_parts=shop_parts)
        pace = pace or (USUAL_PACE if clock.is_real else ThriftyPace(chips.pads))
        self.console = Console(
            chips, clock, settings, seed, pace, demo=demo, pads_are_drawn=pads_are_drawn
        )
        self.pads, self.rings, self.speaker = chips.pads, chips.rings, chips.loudspeaker
        self._camera = camera
        self._luck = Random(seed)

    def close(self) -> None:
        self.console.close()

    @property
    def tray(self) -> str:
        """Where the rolls come from."""
        return {Photos: "photos", Webcam: "webcam"}.get(type(self._camera.source), "simulated")

    async def let_pads_settle(self) -> None:
        """Like the next two, this runs the console, so it is only for one that is not running."""
        while not self.pads.settled:
            await self.console.rooms.run(_GLANCE_SECONDS)

    async def wait_until_go_counts(self) -> None:
        """Go is ignored early in each step, in case it was meant for the step before."""
        while self.console.clock.now() < self.console.runner.room.step_began + GUARD:
            await self.console.rooms.run(_GLANCE_SECONDS)

    async def press_go(self, seconds: float = 0) -> None:
        await self.wait_until_go_counts()
        self.pads.press_button(bounces=1)
        await self.let_pads_settle()
        await self.console.rooms.run(seconds)
        self.pads.release_button(bounces=1)
        await self.let_pads_settle()

    def throw(self, mishap: str | None = None, faces: tuple[str, ...] = ()) -> None:
        """Like `nudge` and `plug_camera`, this waits for the camera process."""
        room = self.console.runner.room
        faces = faces or room.own_dice.roll(self._luck, room.options.dice_count)
        self.console.wait_for_camera(
            self._camera.worker.throw, faces, self.console.clock.now(), mishap
        )

    def nudge(self) -> None:
        self.console.wait_for_camera(self._camera.worker.nudge, self.console.clock.now())

    def lay(self, word: str) -> None:
        self.console.wait_for_camera(self._camera.worker.lay, word, self.console.clock.now())

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        self.console.wait_for_camera(self._camera.worker.drag, start, end, self.console.clock.now())

    def plug_camera(self, plugged: bool) -> None:
        self.console.wait_for_camera(self._camera.worker.plug, plugged)
