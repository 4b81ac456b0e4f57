"""Records every cue, and each line that is new, changed or named on the command line."""

import argparse
import json
import sys

import soundfile

from builders.sounds import instruments
from builders.sounds.effects import effect
from builders.sounds.lines import lines
from builders.sounds.narrator import RATE, Babble, Narrator
from spuddle.box.cues import Cue
from spuddle.box.recordings import INDEX, SOUNDS, Entry, read_index
from spuddle.box.waveform import as_wav

_INDEX_VERSION = 1
_MP3 = {"bitrate_mode": "CONSTANT", "compression_level": 0.8}  # 40 kbit/s


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m builders.sounds", description=__doc__)
    parser.add_argument("retakes", nargs="*", metavar="NAME", help="such as welcome or face-b")
    retakes = set(parser.parse_args().retakes)
    texts = lines()
    if unknown := retakes - texts.keys():
        parser.error(f"no line is named {', '.join(sorted(unknown))}")

    index = read_index() if (SOUNDS / INDEX).exists() else {}
    index = {name: entry for name, entry in index.items() if name in texts}
    index |= {f"cue-{cue}": _record_cue(cue) for cue in Cue}
    due = [name for name in texts if name in retakes or _stale(index.get(name), texts[name])]
    try:
        if due:
            narrator = Narrator()
            for name in due:
                index[name] = _record_line(narrator, name, texts[name])
    except Babble as error:
        sys.exit(str(error))
    finally:  # so that an interrupted run keeps its takes
        _save(index)


def _stale(entry: Entry | None, text: str) -> bool:
    return not entry or entry["text"] != text or not (SOUNDS / entry["file"]).exists()


def _record_cue(cue: Cue) -> Entry:
    # An MP3 starts 50 ms late, and a cue must land with its light.
    file, sound = f"cue-{cue}.wav", effect(cue)
    (SOUNDS / file).write_bytes(as_wav(sound, instruments.RATE))
    return Entry(file=file, seconds=round(len(sound) / instruments.RATE, 3), text="")


def _record_line(narrator: Narrator, name: str, text: str) -> Entry:
    file, speech = f"{name}.mp3", narrator.read(text)
    soundfile.write(SOUNDS / file, speech, RATE, **_MP3)
    print(f"{name}: {len(speech) / RATE:.2f} s")
    return Entry(file=file, seconds=round(len(speech) / RATE, 3), text=text)


def _save(index: dict[str, Entry]) -> None:
    stored = {"version": _INDEX_VERSION, "clips": dict(sorted(index.items()))}
    (SOUNDS / INDEX).write_bytes(f"{json.dumps(stored, indent=2)}\n".encode())
    kept = {entry["file"] for entry in index.values()}
    for path in SOUNDS.iterdir():
        if path.suffix in (".mp3", ".wav") and path.name not in kept:
            path.unlink()


if __name__ == "__main__":
    main()
