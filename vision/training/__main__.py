"""Render the scenes, train both networks and install them: `python -m training`."""

import argparse
import os
import shutil
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from spuddle_vision.network import MODELS
from training.decoys import collect_decoys
from training.fitting import fit
from training.library import VOLUME_SIZE, render_volume
from training.recipes import AFRESH, ONWARD, Recipe

FIRST_PART = 0.25
"""Decoys are collected after this share of the steps."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("build"), help="scenes and checkpoints")
    parser.add_argument("--models", type=Path, default=MODELS, help="where the models go")
    parser.add_argument("--start", type=Path, help="go on from the models in this folder")
    parser.add_argument("--share", type=float, default=1, help="0.1 is a trial a tenth as long")
    parser.add_argument("--seed", type=int, help="another seed gives other scenes")
    parser.add_argument("--jobs", type=int, choices=(1, 2), default=2, help="cores to use")
    options = parser.parse_args()
    recipe = replace(ONWARD, start=options.start) if options.start else AFRESH
    if options.seed is not None:
        recipe = replace(recipe, seed=options.seed)
    for name in recipe.steps:
        if recipe.start and not (recipe.start / f"{name}.onnx").is_file():
            parser.error(f"{recipe.start} holds no {name}.onnx")
    options.work.mkdir(parents=True, exist_ok=True)
    options.models.mkdir(parents=True, exist_ok=True)

    # Two processes of one thread each are faster than two threads, and repeat exactly.
    for library in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ[library] = "1"
    # Otherwise glibc hands large arrays back to the system and faults them in at every step.
    os.environ["MALLOC_MMAP_THRESHOLD_"] = os.environ["MALLOC_TRIM_THRESHOLD_"] = str(2**30)
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        for model in follow(recipe.scaled(options.share), options.work, pool):
            print(f"wrote {shutil.copy(model, options.models)}")


def follow(recipe: Recipe, work: Path, pool: Executor) -> list[Path]:
    def train(share: float) -> list[Path]:
        runs = [
            pool.submit(fit, name, recipe, work, max(1, round(steps * share)))
            for name, steps in recipe.steps.items()
        ]
        return [run.result() for run in runs]

    def collect(models: Path, volumes: range) -> None:
        print("collecting decoys", flush=True)
        list(pool.map(partial(collect_decoys, work, models), volumes))

    rendered = pool.map(partial(render_volume, work, recipe.seed), range(recipe.volumes))
    for done, _ in enumerate(rendered, 1):
        print(
            f"scenes: {done * VOLUME_SIZE:,} of {recipe.volumes * VOLUME_SIZE:,}",
            flush=True,
        )
    if recipe.start:
        collect(recipe.start, range(0, recipe.volumes, 4))
    train(FIRST_PART)
    collect(work, range(recipe.volumes))
    return train(1)


if __name__ == "__main__":
    main()
