"""Scores "Prove it" by the game's own rulings: `python -m tests.benchmarks.reader_proofs`.

Each claim is rendered in an untrained typeface, read, and put to a table at which a challenge has
been called. Its player answers truthfully when asked whether a row is their word. The time to a
ruling is taken on the simulated tray. It needs the fonts of vision/training/font-packages.txt.
"""

import argparse
import pickle
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from spuddle.appliance.camera.messages import Aim, SimulatedTray
from spuddle.appliance.camera.poller import LOOKS_A_SECOND
from spuddle.appliance.camera.worker import CameraWorker, rows_of, tray_of
from spuddle.room.dice import Seen
from spuddle.room.proving import Challenge
from spuddle.rounds.tray import GAP, Die, Tray
from spuddle.views.wording.prompts import Ask
from spuddle_hardware.sim.camera import SPELLING_SECONDS
from spuddle_hardware.sim.tray_clips import REACH_SECONDS
from spuddle_vision import Reader
from tests.benchmarks.figures import finish, report
from tests.benchmarks.reader_claims import arrange, make_claim, make_short_claim
from tests.benchmarks.reader_score import print_table
from tests.table import Table, tray
from training.box_tray import SIDE, overhead, photograph, shop_dice
from training.typefaces import PLAIN

LEFT, MOVED = "Spare dice left where they fell", "Spare dice all moved"
RIGHT, ASKED_TWICE, NUDGE, WRONG = OUTCOMES = (
    "Right",
    "Right at the second question",
    "Needs a nudge",
    "Wrong",
)
MOST_NUDGES = {LEFT: 2, MOVED: 15}


def challenge(claim, roll):
    table = Table(dice_count=len(claim.roll))
    table.start(table.red, table.blue).tell(Seen(roll, rolled=True))
    table.wait(1)
    table.red.presses(claim.length, *["JOKER"] * claim.row.count(GAP))
    table.wait_for_reveal()
    table.tell(Challenge("red"))
    return table


def outcome(table, claim):
    """A ruling on some other row is wrong, even if it comes to the same verdict."""
    laid, denials = "".join(claim.row).lower().strip(GAP), 0
    while table.ask == Ask.SPELT:
        if table.view.prompt.word == laid:
            table.red.presses(claim.length)
        else:
            table.go()
            denials += 1
    if not (proof := table.room.in_play.play("red").proof):
        return NUDGE
    backwards = "".join(claim.row[::-1]).lower().strip(GAP)  # Qu is still Qu from the other end.
    same_row = proof.laid.strip(GAP) in (laid, backwards)
    same_jokers = not claim.good or proof.jokers == claim.row.count(GAP)
    if not (same_row and same_jokers and bool(table.red.blinking) == claim.good):
        return WRONG
    return ASKED_TWICE if denials else RIGHT


def render(reader, make, seed, number):
    """A claim, what the reader makes of its picture, and where its spare dice really lie."""
    claim, rng = make(Random(f"{seed}:{number}")), np.random.default_rng([seed, number])
    camera, material = overhead(rng), shop_dice(rng, PLAIN)
    placings = arrange(rng, camera, claim.row, claim.spare)
    picture = photograph(rng, camera, placings, material).picture
    # Half of the consoles have been told their set.
    reading = reader.read(picture, dice=claim.dice if number % 2 else None, count=len(claim.roll))
    in_row = len(claim.roll) - len(claim.spare)
    spare = [Die(die.mark, *camera.project(die.top) / SIDE) for die in placings[in_row:]]
    return claim, reading, spare


def rulings(make, count, seed, cache):
    reader, tally = Reader(), Counter()
    for number in range(count):
        kept = cache / f"{make.__name__}-{seed}-{number}.pickle"
        if not kept.exists():
            kept.write_bytes(pickle.dumps(render(reader, make, seed, number)))
        claim, reading, spare = pickle.loads(kept.read_bytes())
        seen = Seen(tray_of(reading), rows=rows_of(reading, 1), moved=True)
        others = Counter(claim.roll) - Counter(die.face for die in spare)
        rolls = {LEFT: Tray((*spare, *tray(others.elements()).dice)), MOVED: tray(claim.roll)}
        for how, roll in rolls.items():
            table = challenge(claim, roll)
            table.tell(seen)
            tally[how, min(others.total(), 3), outcome(table, claim)] += 1
    return tally


def report_rulings(title, tally):
    sizes = sorted({dice for _, dice, _ in tally})
    rows = [
        [how, "3 or more" if dice == 3 else dice, *(tally[how, dice, each] for each in OUTCOMES)]
        for how in MOST_NUDGES
        for dice in sizes
    ]
    print_table([title, "Dice in the row", *OUTCOMES], rows)
    for how, most in MOST_NUDGES.items():
        counts = {each: sum(tally[how, dice, each] for dice in sizes) for each in OUTCOMES}
        report(f"{how}: nudged", 100 * counts[NUDGE] / sum(counts.values()), "%", under=most)
        report(f"{how}: ruled wrongly", counts[WRONG], under=1)


def seconds_to_rule(claim, worker, now):
    """From the hand's leaving: the frames waited for, and all the work done on them."""
    step, table = 1 / LOOKS_A_SECOND, challenge(claim, tray(claim.roll))
    worker.throw(claim.roll, now)
    for look in range(15):
        worker.look(now + look * step, False)
    worker.lay("".join(claim.row), now + 2)
    hand_leaves, work = now + 2 + SPELLING_SECONDS + 2 * REACH_SECONDS, 0.0
    for at in np.arange(now + 2 + now % 1 * step, now + 5, step).tolist():
        started = time.process_time()
        if (sight := worker.look(at, False)).tray:
            table.tell(Seen(sight.tray, sight.rolled, sight.rows, sight.moved))
        work += (time.process_time() - started) * (at >= hand_leaves)
        if table.ask in (Ask.SPELT, Ask.PROVED, Ask.DISPROVED):
            return at - hand_leaves + work
    return None


def waits(count, seed):
    with TemporaryDirectory() as folder:
        aim = Aim(None, 12, (0, 0, 1, 1), Path(folder) / "no lessons")
        worker = CameraWorker(SimulatedTray(seed), aim)
    claims = (make_claim(Random(f"{seed}:{number}")) for number in range(10 * count))
    twelves = [claim for claim in claims if len(claim.roll) == 12][:count]
    return [seconds_to_rule(claim, worker, 10.37 * at) for at, claim in enumerate(twelves)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claims", type=int, default=1000)
    parser.add_argument("--short-claims", type=int, default=5000, help="of one or two dice")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the readings")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    with TemporaryDirectory() as scratch:
        cache = options.cache or Path(scratch)
        cache.mkdir(exist_ok=True)
        if options.claims:
            report_rulings("Any length", rulings(make_claim, options.claims, options.seed, cache))
        short = rulings(make_short_claim, options.short_claims, options.seed, cache)
        report_rulings("Short claims", short)
    taken = waits(50, options.seed)
    report("Simulated rows with no ruling, of 50", taken.count(None))
    report("Slowest ruling after the hand left", max(filter(None, taken)), "s", under=1)
    finish()
