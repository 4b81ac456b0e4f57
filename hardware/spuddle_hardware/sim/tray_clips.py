"""Short films of what players do at the tray."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH, Cube, Hand, Scene

SCOOP_SECONDS = 0.15
EMPTY_SECONDS = 0.1
TUMBLE_SECONDS = 0.45
THROW_SECONDS = SCOOP_SECONDS + EMPTY_SECONDS + TUMBLE_SECONDS
REACH_SECONDS = 0.2
_THROWERS_X = WIDTH * 0.42


@dataclass(frozen=True)
class Shot:
    """Part of a film. `scene` is given how much of the shot has passed, from 0 to 1."""

    seconds: float
    scene: Callable[[float], Scene]


@dataclass(frozen=True)
class Clip:
    """Some shots, and the scene that they leave behind."""

    shots: tuple[Shot, ...]
    end: Scene

    def at(self, seconds: float) -> Scene:
        for shot in self.shots:
            if seconds < shot.seconds:
                return shot.scene(max(seconds, 0) / shot.seconds)
            seconds -= shot.seconds
        return self.end


def scoop(start: Scene) -> Clip:
    def sweep(done: float) -> Scene:
        hand = Hand(_THROWERS_X, HEIGHT * (0.1 + 0.8 * done))
        heap = tuple(
            _between(cube, replace(cube, x=hand.x + 80, y=hand.y + 220), min(1, 1.4 * done))
            for cube in start.dice
        )
        return replace(start, dice=heap, hand=hand)

    return Clip((Shot(SCOOP_SECONDS, sweep),), replace(start, dice=()))


def throw(start: Scene, dice: tuple[Cube, ...]) -> Clip:
    """Scoop the tray and throw `dice`."""
    emptying = scoop(start)
    end = replace(start, dice=dice)

    def tumble(done: float) -> Scene:
        hand = Hand(_THROWERS_X, HEIGHT * (0.55 + 0.8 * done))
        rolling = tuple(_tumbling(dice, index, done) for index in range(len(dice)))
        return replace(end, dice=rolling, hand=hand)

    shots = (
        *emptying.shots,
        Shot(EMPTY_SECONDS, lambda _: emptying.end),
        Shot(TUMBLE_SECONDS, tumble),
    )
    return Clip(shots, end)


def visit(start: Scene, end: Scene, hand: Hand, seconds: float) -> Clip:
    """The hand comes, stays while the dice glide to where they `end`, and goes."""

    def reaching(scene: Scene, done: float) -> Scene:
        return replace(scene, hand=replace(hand, y=HEIGHT + (hand.y - HEIGHT) * done))

    def staying(done: float) -> Scene:
        # A die that is being put back has no place to glide from.
        dice = (_between(*pair, done) for pair in zip(start.dice, end.dice, strict=False))
        return replace(start, dice=tuple(dice), hand=hand)

    shots = (
        Shot(REACH_SECONDS, lambda done: reaching(start, done)),
        Shot(seconds, staying),
        Shot(REACH_SECONDS, lambda done: reaching(end, 1 - done)),
    )
    return Clip(shots, end)


def _tumbling(dice: tuple[Cube, ...], index: int, done: float) -> Cube:
    rest = dice[index]
    to_go = (1 - done) ** 1.6
    turns, tipped = divmod(to_go * (2.5 + index % 3), 1)
    return replace(
        _between(rest, replace(rest, x=WIDTH / 2, y=HEIGHT * 0.85), 0.8 * to_go),
        face=dice[(index + int(turns)) % len(dice)].face,
        next_face=dice[(index + int(turns) + 1) % len(dice)].face,
        angle=rest.angle + to_go * (3 if index % 2 else -3),
        tilt=tipped * 1.4,
        lift=to_go,
    )


def _between(start: Cube, end: Cube, done: float) -> Cube:
    def part(first: float, last: float) -> float:
        return first + (last - first) * done

    return replace(
        start,
        x=part(start.x, end.x),
        y=part(start.y, end.y),
        angle=part(start.angle, end.angle),
        tilt=part(start.tilt, end.tilt),
        lift=part(start.lift, end.lift),
    )
