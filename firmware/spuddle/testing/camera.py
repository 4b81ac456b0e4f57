"""A camera that is told what lies in the tray, for tests that are not about reading dice."""

from itertools import pairwise
from random import Random

from spuddle.appliance.camera.messages import Sight, SimulatedTray
from spuddle.rounds.tray import DiceRow, Die, Tray
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.sim.tray_layout import scatter, spell
from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH, Cube

_NO_CHANGE = Sight(None, False, None)
_PLAINLY_A_ROW = 1e6


class InstantCamera:
    """Stands where the camera's process would. It sees every die at once, and is never unsure."""

    def __init__(self, seed: int = 1) -> None:
        self.source, self.worker = SimulatedTray(seed), self
        self.fault: str | None = None
        self._luck = Random(seed)
        self._dice: tuple[Cube, ...] = ()
        self._news = _NO_CHANGE

    @property
    def has_news(self) -> bool:
        return self._news is not _NO_CHANGE and not self.fault

    def look(self, now: float, want_picture: bool) -> Sight:
        if self.fault:
            raise HardwareError(self.fault)
        news, self._news = self._news, _NO_CHANGE
        return news

    def throw(self, faces: tuple[str, ...], now: float, mishap: str | None = None) -> None:
        if mishap:
            self._refuse()
        self._dice = scatter(faces, self._luck)
        self._news = Sight(self._tray, True, None)

    def plug(self, plugged: bool) -> None:
        self.fault = None if plugged else "the camera is unplugged"
        self._news = Sight(self._tray, self._news.rolled, None)

    def _refuse(self, *_: object) -> None:
        raise HardwareError('That needs a picture of the tray. Use camera="rendered".')

    def _do_nothing(self, *_: object) -> None:
        """There is no process to end, and no reader to aim or teach."""

    inspect = read_photo = try_the_reader = _refuse
    aim = rest = teach = forget = nudge = drag = close = _do_nothing

    @property
    def _tray(self) -> Tray:
        return Tray(tuple(map(_as_seen, self._dice)))

    def lay(self, word: str, now: float) -> None:
        try:
            self._dice = spell(self._dice, word, self._luck)
        except ValueError as error:
            raise HardwareError(str(error)) from None
        # The row lies across the middle, and every other die has been moved clear of it.
        lane = max(cube.y for cube in self._dice if not cube.angle)
        laid = sorted((cube for cube in self._dice if cube.y == lane), key=lambda cube: cube.x)
        row: list[Die | None] = [_as_seen(laid[0])]
        for left, right in pairwise(laid):
            gaps = int((right.x - left.x) / right.size) - 1
            row += [*[None] * gaps, _as_seen(right)]
        rows = (DiceRow(tuple(row), _PLAINLY_A_ROW),)
        self._news = Sight(self._tray, False, None, rows=rows, moved=True)


def _as_seen(cube: Cube) -> Die:
    return Die(cube.face, cube.x / WIDTH, cube.y / HEIGHT, cube.size / WIDTH)
