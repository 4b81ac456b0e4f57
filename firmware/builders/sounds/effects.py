"""The score of each cue. Those that may sound together share the key of C."""

import numpy as np

from builders.sounds.instruments import RATE, bell, block, marimba, table
from spuddle.box.cues import Cue
from spuddle.box.waveform import CUE_PEAK, Samples

Blow = tuple[float, Samples]
"""When it lands, in seconds, and its sound."""


def effect(cue: Cue) -> Samples:
    match cue:
        case Cue.PRESS:
            return _played(0.07, 0.3, (0, block(620)))
        case Cue.TICK:
            return _played(0.09, 0.6, (0, block(1250)))
        case Cue.KNOCK:
            return _played(0.22, 1, (0, table(175)))
        case Cue.REVEAL:
            chord = bell("C5") + bell("G5") + bell("E6") / 2 + marimba("C4")
            return _played(1.0, 1, (0, table(131)), (0.012, chord / 3))
        case Cue.JOIN:
            return _played(0.5, 0.7, *_run(0.09, marimba("G4"), marimba("C5")))
        case Cue.LEAVE:
            return _played(0.5, 0.6, *_run(0.12, marimba("C5"), marimba("G4") * 0.8))
        case Cue.START:
            return _played(0.8, 0.7, *_run(0.08, marimba("C5"), marimba("D5"), bell("G5")))
        case Cue.SCORE:
            return _played(0.7, 0.55, (0, block(520)), (0.05, bell("G5")), (0.14, bell("C6")))
        case Cue.CLASH:
            bump = marimba("F#4") + marimba("G4") + block(700)
            return _played(0.65, 0.85, *_run(0.16, bump, marimba("C#4") + marimba("D4")))
        case Cue.JOKER:
            return _played(0.75, 0.45, *_run(0.045, *map(bell, ("E6", "G6", "A6", "D7", "C7"))))
        case Cue.ALERT:
            return _played(0.6, 0.6, *_run(0.15, bell("A5") + marimba("A4"), bell("A5")))
        case Cue.WIN:
            return _played(
                1.6,
                1,
                *_run(0.1, *map(marimba, ("G4", "C5", "E5"))),
                (0.3, bell("G5") * 0.7 + marimba("E4") / 2),
                (0.5, marimba("E5")),
                (0.6, marimba("G5")),
                (0.7, table(131) / 2 + marimba("C4") / 2),
                *(
                    (0.7 + 0.025 * index, bell(note) / 2)
                    for index, note in enumerate(("C6", "E5", "G5", "E6", "C7"))
                ),
            )


def _run(step: float, *sounds: Samples) -> list[Blow]:
    return [(index * step, sound) for index, sound in enumerate(sounds)]


def _played(seconds: float, level: float, *blows: Blow) -> Samples:
    mix = np.zeros(round(seconds * RATE))
    for when, sound in blows:
        start = round(when * RATE)
        mix[start:] += sound[: len(mix) - start]
    mix *= np.minimum(np.linspace(4, 0, len(mix)), 1)  # damped over its last quarter
    return np.asarray(mix * level * CUE_PEAK / np.abs(mix).max())
