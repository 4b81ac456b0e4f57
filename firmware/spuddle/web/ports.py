"""What the pages need of the console, and of the simulator when there is one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypedDict

from spuddle.box.voice import Listener
from spuddle.rounds.tray import Die
from spuddle.runner.rooms import Rooms
from spuddle.runner.runner import Runner
from spuddle.store.log import Store
from spuddle_hardware.sim.pads import SimulatedPads
from spuddle_hardware.sim.rings import SimulatedRings
from spuddle_hardware.sim.speaker import SimulatedSpeaker


@dataclass(frozen=True)
class Part:
    ok: bool
    detail: str


class Wifi(TypedDict):
    name: str
    password: str  # This is empty for an open network.


class Inspection(Protocol):
    @property
    def jpeg(self) -> bytes: ...
    @property
    def dice(self) -> tuple[Die, ...]: ...
    @property
    def tray(self) -> tuple[float, float, float, float] | None: ...
    @property
    def warnings(self) -> tuple[str, ...]: ...
    @property
    def taught(self) -> tuple[str | None, ...]: ...
    @property
    def settled(self) -> bool: ...


class Backend(Protocol):
    """A method raises `Refused` if what it is asked cannot be done."""

    rooms: Rooms
    runner: Runner
    """This runs the table's room. Any other is opened in `rooms`."""
    store: Store
    """It holds past games and nights. It reads the disk, so call it in a worker."""

    def hear(self, listener: Listener) -> None:
        """The listener is given the game's sounds on the loop, but never the spoken PIN."""

    def health(self) -> dict[str, Part]: ...

    def settings(self) -> dict[str, dict[str, Any]]:
        """Gives each setting's JSON schema, with its `value`, what is `allowed`, and `restart`."""

    async def change_settings(self, changes: Mapping[str, object]) -> dict[str, str]:
        """Changes all or none. Returns what is wrong with each bad one."""

    async def inspect(self, *, hold: bool) -> Inspection: ...

    async def read_photo(self, file: bytes) -> Inspection: ...

    async def teach(self, dice: Sequence[tuple[float, float, str | None]]) -> None: ...

    async def forget_lessons(self) -> None: ...


class Simulator(Protocol):
    pads: SimulatedPads
    rings: SimulatedRings
    speaker: SimulatedSpeaker

    @property
    def tray(self) -> str: ...

    def throw(self, mishap: str | None = None) -> None: ...

    def nudge(self) -> None: ...

    def lay(self, word: str) -> None: ...

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None: ...

    def plug_camera(self, plugged: bool) -> None: ...

    def show_tray(self, on_picture: Callable[[bytes], None] | None) -> None: ...
