# PyTorch is installed only for training.
# mypy: disable-error-code="import-not-found"
"""Train one network on one thread, with checkpoints, and export it."""

import warnings
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator

from spuddle_vision.views import Floats, quarter
from training.finder_batches import finder_batch
from training.library import Library, open_library
from training.muon import Muon
from training.namer_batches import namer_batch
from training.networks import Finder, Namer
from training.recipes import Recipe
from training.resuming import load_exported

WARM_UP = 200
COOLING = 0.6
"""The learning rate falls to nothing over this last share of the steps."""
SETTLED_AFTER = 3000
"""When going on from a model, the finder's first two layers are frozen here to save time."""
REPORT_EVERY = 250

_Batches = Callable[[Generator, Library], tuple[Floats, ...]]
_NETWORKS: dict[str, tuple[type[Finder] | type[Namer], _Batches]] = {
    "finder": (Finder, finder_batch),
    "namer": (Namer, namer_batch),
}


def fit(name: str, recipe: Recipe, folder: Path, until: int) -> Path:
    """Train up to step `until`, from any checkpoint in `folder`, and return the ONNX file."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    seed, steps = recipe.seed, recipe.steps[name]
    torch.manual_seed(seed)
    build, batch = _NETWORKS[name]
    library = open_library(folder, recipe.volumes)
    network = build().to(memory_format=torch.channels_last)
    weights = [weight for weight in network.parameters() if weight.ndim > 1]
    first, *hidden, last = weights
    others = [first, last, *(bias for bias in network.parameters() if bias.ndim == 1)]
    optimisers = [Muon(hidden), torch.optim.AdamW(others, betas=(0.9, 0.99), fused=True)]
    checkpoint, model, done = folder / f"{name}.pt", folder / f"{name}.onnx", 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint)
        for part, state in zip([network, *optimisers], states, strict=True):
            part.load_state_dict(state)
    elif recipe.start:
        samples = [batch(np.random.default_rng([seed, 2, one]), library)[0] for one in range(8)]
        quartered = torch.from_numpy(quarter(np.concatenate(samples)))
        load_exported(network, recipe.start / model.name, quartered)
    losses = []
    for step in range(done + 1, until + 1):
        if recipe.start and step > SETTLED_AFTER and isinstance(network, Finder):
            network.layers[:2].requires_grad_(False).eval()
        rate = recipe.rate * min(step / WARM_UP, 1, (steps + 1 - step) / (COOLING * steps))
        # A seed for each step makes a resumed run the same as an unbroken one.
        pictures, *truth = batch(np.random.default_rng([seed, 1, step]), library)
        with _quick_arithmetic():
            guess = network(torch.from_numpy(quarter(pictures)))
        loss = network.loss(guess.float(), *map(torch.from_numpy, truth))
        network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate
            with _quick_arithmetic():
                optimiser.step()
        losses.append(loss.item())
        if step % REPORT_EVERY == 0 or step == until:
            print(f"{name}: step {step:,} of {steps:,}, loss {np.mean(losses):.4f}", flush=True)
            losses.clear()
            partial = checkpoint.with_suffix(".part")
            torch.save((step, [part.state_dict() for part in (network, *optimisers)]), partial)
            partial.replace(checkpoint)
            _export(network, model)
    return model


def _quick_arithmetic() -> torch.autocast:
    """Use bfloat16 on a processor that has it. Others would emulate it, slowly."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def _export(network: Finder | Namer, path: Path) -> None:
    free = {0: "count"} if isinstance(network, Namer) else {2: "height", 3: "width"}
    with warnings.catch_warnings():
        # OpenCV 4.6 cannot load what the newer exporter writes.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            deepcopy(network).to(memory_format=torch.contiguous_format).eval(),
            (torch.zeros(network.EXAMPLE),),
            path,
            input_names=["input"],
            dynamic_axes={"input": free},
            opset_version=11,
            dynamo=False,
        )
