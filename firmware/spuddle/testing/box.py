"""The box as its players meet it: keys and dice in, light and sound out."""

import json
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic_core import to_json

from spuddle.appliance.access import HOST_COOKIE
from spuddle.rules.dice import read_face
from spuddle.testing.asgi import SERVER, Caller, Json
from spuddle.testing.machine import MOMENT, Machine, store_settings
from spuddle.testing.pads import HOLD_SECONDS, Pad
from spuddle.testing.people import PATIENCE, Host, Phone, Stuck
from spuddle.testing.rings import LOOK_SECONDS, Look, draw, read_spaces
from spuddle.web import public_routes
from spuddle_hardware.wiring import PADS

_CLIPS_DESCRIBED = 12


class Cable(NamedTuple):
    unplug: Callable[[], None]
    plug: Callable[[], None]


class Box:
    """A console that keeps its data in `data_dir`. Time passes only when a call says so.

    `camera` is "instant", "rendered", or the `Path` of a photo or a folder of photos.
    Any other keyword is one of the console's settings, such as `timer=10`.
    """

    def __init__(
        self,
        data_dir: Path | str,
        *,
        camera: Literal["instant", "rendered"] | Path = "instant",
        seed: int = 1,
        **settings: object,
    ) -> None:
        if settings:
            store_settings(Path(data_dir), settings)
        self.machine = machine = Machine(Path(data_dir), camera, seed)
        """The console's insides. They are not public, and change between releases."""
        self.pads = tuple(Pad(machine, number) for number in range(PADS))
        self.red, self.blue, self.yellow, self.pink, self.white, self.green = self.pads
        self.camera = Cable(lambda: self._plug_camera(False), lambda: self._plug_camera(True))
        self.speaker = Cable(
            lambda: machine.simulation.speaker.unplug(), lambda: machine.simulation.speaker.plug()
        )
        self._addresses = (str(IPv4Address(SERVER) + number) for number in count(1))
        self._people: list[Phone | Host] = []
        self._clips_heard = 0
        cookie = f"{HOST_COOKIE}={machine.console.secrets.host_pass}"
        self._owner = Caller(next(self._addresses), {"cookie": cookie})
        self._wait_for_the_boot_lights()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        try:
            if isinstance(error, Exception):
                error.add_note(self.describe())
        finally:
            self.machine.switch_off()

    # Playing

    def go(self) -> None:
        """Presses Go, once the second in which the box would ignore it has passed."""
        self.machine.play(self.machine.simulation.press_go())

    def hold_go(self) -> None:
        self.machine.play(self.machine.simulation.press_go(HOLD_SECONDS))

    def throw(self, faces: str | Sequence[str] = (), *, mishap: str | None = None) -> None:
        """Throws dice that show these faces, or with none, the next roll for the seed."""
        if isinstance(faces, str) and " " in faces:
            faces = faces.split()
        with self.machine.hands_in_the_tray() as tray:
            tray.throw(mishap, tuple(map(read_face, faces)))

    def nudge(self) -> None:
        """Puts right the die that a mishap spoilt."""
        with self.machine.hands_in_the_tray() as tray:
            tray.nudge()

    def lay(self, word: str) -> None:
        """Slides the dice into a row. An underscore leaves a gap for a joker."""
        with self.machine.hands_in_the_tray() as tray:
            tray.lay(word)

    def phone(self, name: str | None = None) -> Phone:
        """A new phone. With a name, it takes a seat, or asks to join a pub night."""
        self._people.append(phone := Phone(self.machine, Caller(next(self._addresses))))
        if name is not None:
            phone.send("join", name=name)
        return phone

    def host(self) -> Host:
        """The host's page, with the PIN already given."""
        self._people.append(host := Host(self.machine, self._owner))
        return host

    def cut_power(self) -> None:
        """The power fails and comes back. Phones and hosts reconnect, as their pages do."""
        connected = [person for person in self._people if person.connected]
        self.machine.cut_power()
        self.machine.switch_on()
        for person in connected:
            person.reconnect()
        self._wait_for_the_boot_lights()

    # Time

    @property
    def now(self) -> float:
        """Simulated seconds since the box was first switched on."""
        return self.machine.clock.now()

    def wait(self, seconds: float) -> None:
        self.machine.wait(seconds)

    def wait_for(self, stage: str, *, within: float = PATIENCE) -> None:
        """Lets time pass until the party or the night is at this stage, or raises `Stuck`."""
        __tracebackhide__ = True
        end = self.now + within
        while stage not in self._stages():
            if not self.machine.wait_for_a_change(end - self.now):
                raise Stuck(f"waited {within:g} s for {stage!r}, stuck in {self.stage!r}")

    def listen_for(self, clip: str, *, within: float = PATIENCE) -> list[str]:
        """As `heard`, but only as far as this clip, for which it waits if it must."""
        __tracebackhide__ = True
        if not self.machine.wait_until(lambda: clip in self._clips(self._clips_heard), within):
            raise Stuck(f"listened {within:g} s for {clip!r}, stuck in {self.stage!r}")
        clips = self._clips(self._clips_heard)
        clips = clips[: clips.index(clip) + 1]
        self._clips_heard += len(clips)
        return clips

    # Looking and listening

    @property
    def view(self) -> Json:
        """As `/api/view` gives it."""
        answer = self.machine.run(public_routes.view(self.machine.app.state.server))
        view: Json = json.loads(to_json(answer))
        return view

    @property
    def stage(self) -> str:
        """That of the game at the box, or in a heat, that of the night."""
        return self._stages()[0]

    def heard(self, seconds: float = 0) -> list[str]:
        """The clips played since the last call, after listening for this much longer."""
        self.wait(seconds)
        clips = self._clips(self._clips_heard)
        self._clips_heard += len(clips)
        return clips

    def board(self) -> dict[str, list[int]]:
        """The settled pieces of each slice that has any. It takes as long as `lights`."""
        lights = self.lights()
        if self.stage == "join":
            return {}  # A lit slice in the lobby is a seat that has been taken.
        settled = {
            colour: [space for space, look in spaces.items() if look != "blinking"]
            for colour, spaces in lights.items()
        }
        return {colour: spaces for colour, spaces in settled.items() if spaces}

    def lights(self) -> dict[str, dict[int, Look]]:
        """How each lit space looks. It watches for 2.1 seconds, to see which ones blink."""
        self.wait(LOOK_SECONDS)
        return self._spaces()

    def save_picture(self, path: Path | str) -> None:
        """Draws the rings as they are now."""
        draw(self.machine.settings.layout, self.machine.shown[-1].frame, path)

    def describe(self) -> str:
        """What the box has just been showing and saying. A test that fails is told this."""
        clips = ", ".join(self._clips(-_CLIPS_DESCRIBED))
        line = self.view["line"]  # A heat's screen has none.
        screen = f"  Its screen said: {line}\n" if line else ""
        return (
            f"After {self.now:.1f} s, the box was at the stage {self.stage!r}.\n{screen}"
            f"  Its rings showed: {self._spaces() or 'no pieces'}\n"
            f"  It last played: {clips or 'nothing'}"
        )

    def _stages(self) -> list[str]:
        """A pub night's final is both a party and a night."""
        view = self.view
        return [view[key]["stage"] for key in ("party", "night") if view[key]]

    def _clips(self, since: int) -> list[str]:
        return [name for _, name, _ in self.machine.sounds[since:]]

    def _spaces(self) -> dict[str, dict[int, Look]]:
        return read_spaces(self.machine.settings.layout, self.machine.shown, self.now)

    def _wait_for_the_boot_lights(self) -> None:
        while self.machine.booting:
            self.wait(MOMENT)
        self.wait(MOMENT)

    def _plug_camera(self, plugged: bool) -> None:
        with self.machine.hands_in_the_tray() as tray:
            tray.plug_camera(plugged)
        self.wait(MOMENT)
