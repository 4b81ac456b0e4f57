"""The camera process's work: watch the tray, and answer the console's requests."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import astuple
from functools import lru_cache
from timeit import repeat

import cv2

from spuddle.appliance.camera.messages import Aim, Inspection, Sight, Source, Trial
from spuddle.appliance.camera.sources import open_camera
from spuddle.rounds.tray import MAX_DICE, DiceRow, Die, Doubt, Tray, Trouble
from spuddle_hardware.camera import Camera, CameraError, Picture
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.sim.camera import Mishap, SimulatedCamera
from spuddle_hardware.sim.photos import PhotoCamera
from spuddle_vision import Lessons, LessonsError, Reader, Reading, decode_photo, possible_rows
from spuddle_vision.live import Region, Rolled, Watcher, inspect

PAGE_PIXELS = 900
MOST_ROWS = 24


class CameraWorker:
    """The console calls these methods through `CameraProcess.worker`, which takes no keywords."""

    def __init__(self, source: Source, aim: Aim) -> None:
        cv2.setNumThreads(1)  # The other cores belong to the game.
        self._source = source
        self._opened: Camera | None = None
        self._had_dice: bool | None = None
        self._told: Reading | None = None
        self._sent: Picture | None = None
        self._held: Picture | None = None
        self._aim = aim
        self._lessons, self._bad_lessons = Lessons(), None
        try:
            if aim.lessons.exists():
                self._lessons = Lessons.load(aim.lessons)
        except LessonsError as error:
            self._bad_lessons = str(error)  # The shipped models can still read without them.
        self._learn()

    def answer(self, method: str, arguments: tuple[object, ...]) -> object:
        """Gives what the method gave, or else an error for the console to raise."""
        try:
            return getattr(self, method)(*arguments)
        except CameraError as error:
            self._had_dice = None
            self.rest()
            return error
        except ValueError as error:  # A photo, a lesson or a move of the dice was refused.
            return HardwareError(str(error))

    def rest(self) -> None:
        """Closes the camera until it is next needed."""
        # A simulated tray would lose its dice, or its place in a folder of photos.
        if self._opened and not isinstance(self._opened, SimulatedCamera | PhotoCamera):
            with suppress(CameraError):
                self._opened.close()
            self._opened = None

    def open(self) -> None:
        """Opens the camera now, to learn of a fault before the game starts."""
        self._opened = self._camera
        if self._bad_lessons:
            raise ValueError(self._bad_lessons)

    def aim(self, aim: Aim) -> None:
        self._aim = aim
        self._learn()

    def look(self, now: float, want_picture: bool) -> Sight:
        picture = self._camera.capture(now)
        sighting = self._watcher.see(picture, now)
        reading = sighting.reading if sighting else self._watcher.reading
        tray = tray_of(reading) if reading else None
        has_dice = tray.holds_a_roll(self._aim.count) if tray else None
        # If the dice were not rolled or read again, only new rows or an emptied tray are news.
        moved = not sighting and has_dice == self._had_dice
        if moved and reading is self._told:
            reading = tray = None
        self._had_dice, self._told = has_dice, reading or self._told
        rows = rows_of(reading, picture.shape[0] / picture.shape[1]) if reading else ()
        jpeg = _jpeg(picture) if want_picture and picture is not self._sent else None
        self._sent = picture if want_picture else None
        return Sight(tray, isinstance(sighting, Rolled), jpeg, self._bad_lessons, rows, moved)

    def inspect(self, now: float, hold: bool) -> Inspection:
        """With `hold`, the picture is kept for `teach` to refer to."""
        picture = self._camera.capture(now)
        found, reading = inspect(picture), self._watcher.reading
        if hold:
            self._held = picture.copy()
        region, settled = found.tray, self._watcher.has_read(picture)
        return Inspection(
            _jpeg(picture),
            tray_of(reading).dice if reading and settled else (),
            astuple(region) if region else None,
            (*(flaw.value for flaw in found.warnings), *filter(None, [self._bad_lessons])),
            tuple(face for face, _ in self._lessons),
            settled,
        )

    def read_photo(self, file: bytes) -> Inspection:
        """No count is given, since a person checks the letters and may have other dice."""
        photo = decode_photo(file, "The photo was refused")
        dice = tray_of(self._reader.read(photo, dice=self._aim.dice)).dice[:MAX_DICE]
        return Inspection(_jpeg(photo), dice, None, ())

    def try_the_reader(self, faces: str, timings: int) -> Trial:
        """It needs no camera, and leaves out the taught dice."""
        tray, reader = SimulatedCamera(seed=1), Reader()
        tray.lay(faces)
        picture = tray.capture(0)
        read = "".join(sorted(die.face for die in reader.read(picture).dice))
        seconds = repeat(lambda: reader.read(picture), number=1, repeat=timings)
        return Trial(read, seconds, cv2.__version__)

    def teach(self, dice: Iterable[tuple[float, float, str | None]]) -> None:
        """Each die has its x, its y and its face, which is None where there is no die."""
        if self._bad_lessons:
            raise ValueError(f"{self._bad_lessons}; forget the taught dice to start again")
        if self._held is None:
            raise ValueError("take a picture of the roll first")
        for x, y, face in dice:
            self._lessons.add(self._held, x, y, face)
        self._lessons.save(self._aim.lessons)
        self._learn()

    def forget(self) -> None:
        self._lessons, self._bad_lessons = Lessons(), None
        self._lessons.save(self._aim.lessons)
        self._learn()

    def throw(self, faces: tuple[str, ...], now: float, mishap: str | None = None) -> None:
        if isinstance(self._camera, SimulatedCamera | PhotoCamera):
            self._watcher.forget_dice()  # Unlike real dice, these may well fall the same way again.
            self._camera.throw(faces, now, mishap=Mishap(mishap) if mishap else None)

    def nudge(self, now: float) -> None:
        if isinstance(self._camera, SimulatedCamera | PhotoCamera):
            self._camera.nudge(now)

    def lay(self, word: str, now: float) -> None:
        self._simulated_tray.spell(word, now)

    def drag(self, start: tuple[float, float], end: tuple[float, float], now: float) -> None:
        self._simulated_tray.drag(start, end, now)

    def plug(self, plugged: bool) -> None:
        if isinstance(self._camera, SimulatedCamera):
            self._camera.plugged = plugged

    @property
    def _camera(self) -> Camera:
        self._opened = self._opened or open_camera(self._source)
        return self._opened

    @property
    def _simulated_tray(self) -> SimulatedCamera:
        if not isinstance(self._camera, SimulatedCamera):
            raise ValueError("Only simulated dice can be moved from the page.")
        return self._camera

    def _learn(self) -> None:
        aim, self._reader = self._aim, Reader(lessons=self._lessons)
        self._watcher = Watcher(
            self._reader, dice=aim.dice, count=aim.count, tray=Region(*aim.tray)
        )


@lru_cache(maxsize=1)
def tray_of(reading: Reading) -> Tray:
    """Restates what the reader saw in the game's terms."""
    dice = tuple(Die(d.face, d.x, d.y, d.size, d.sure, d.alternatives) for d in reading.dice)
    doubts = tuple(Doubt(Trouble(doubt.kind), doubt.x, doubt.y) for doubt in reading.doubts)
    return Tray(dice, doubts if doubts or reading.sure else (Doubt(Trouble.FACE),))


def rows_of(reading: Reading, aspect: float) -> tuple[DiceRow, ...]:
    dice = tray_of(reading).dice
    return tuple(
        DiceRow(tuple(None if at is None else dice[at] for at in row.dice), row.odds, row.clear)
        for row in possible_rows(reading, aspect)[:MOST_ROWS]
    )


def _jpeg(picture: Picture) -> bytes:
    scale = min(1, PAGE_PIXELS / max(picture.shape[:2]))
    size = [max(1, round(side * scale)) for side in picture.shape[1::-1]]
    small = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    return cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
