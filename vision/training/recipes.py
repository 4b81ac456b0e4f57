"""How much to render and to train: from nothing, or on from models that exist."""

from dataclasses import dataclass, replace
from pathlib import Path


@dataclass(frozen=True)
class Recipe:
    seed: int
    volumes: int
    steps: dict[str, int]
    rate: float
    start: Path | None = None
    """The folder of the models to go on from."""

    def scaled(self, share: float) -> "Recipe":
        steps = {name: max(2, round(full * share)) for name, full in self.steps.items()}
        return replace(self, volumes=max(1, round(self.volumes * share)), steps=steps)


AFRESH = Recipe(seed=1, volumes=80, steps={"finder": 26_000, "namer": 17_000}, rate=3e-3)
ONWARD = Recipe(seed=2, volumes=64, steps={"finder": 12_600, "namer": 11_200}, rate=2e-3)
