import io
import shutil
import subprocess
import sys
import threading
import wave

import miniaudio
import numpy as np
import pytest

from builders.sounds.lines import lines, longest_reading, phrases
from spuddle.box import recordings
from spuddle.box.cues import Cue
from spuddle.box.recordings import (
    SOUNDS,
    Synthesiser,
    face_clip,
    phrase_clip,
    read_index,
    recording,
    spelt,
)
from spuddle.box.script import NUMBERS
from spuddle.box.waveform import VOICE_LOUDNESS, loudness

RATE = 48_000
PATIENCE = 120
MP3_DELAY = 0.05  # the same for every line, so it leaves the gaps between them as they are
MP3_PADDING = 0.04
CUES = [f"cue-{cue}" for cue in Cue]
needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is missing")


def played(clip):
    sound = miniaudio.decode(clip.data, miniaudio.SampleFormat.FLOAT32, 1, RATE)
    return np.array(sound.samples, float)


def silence_before(samples):
    return np.argmax(np.abs(samples) > 0.01 * np.abs(samples).max()) / RATE


def decibels_off(clip):
    return abs(20 * np.log10(loudness(played(clip)[::4], RATE // 4) / VOICE_LOUDNESS))


def names(clips):
    return [clip.name for clip in clips]


@pytest.fixture
def synthesiser():
    synthesiser = Synthesiser()
    yield synthesiser
    synthesiser.close()


@pytest.fixture
def patient(monkeypatch):
    """A busy machine must not turn a spoken word into a spelt one."""
    monkeypatch.setattr(recordings, "ESPEAK_TIMEOUT", 60)


def stand_in(monkeypatch, program):
    monkeypatch.setattr(recordings, "_ESPEAK", (sys.executable, "-c", program))


def test_every_line_and_cue_is_recorded_as_it_now_reads():
    recorded = {name: entry["text"] for name, entry in read_index().items()}
    assert recorded == lines() | dict.fromkeys(CUES, ""), "run python -m builders.sounds"


def test_the_names_that_the_voice_asks_for_are_there():
    for phrase in phrases():
        assert read_index()[phrase_clip(phrase).name]["text"] == phrase
    for number in NUMBERS:
        assert recording(f"number-{number}").seconds > 0.2
    faces = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "QU", "?"]
    assert len({face_clip(face).data for face in faces}) == len(faces)
    assert face_clip("?").name == "face-wild"


def test_the_folder_is_small_and_holds_no_strays():
    files = {entry["file"] for entry in read_index().values()}
    assert {path.name for path in SOUNDS.glob("[!.]*")} == files | {"index.json", "NOTICE.md"}
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 2_500_000


def test_each_clip_lasts_as_long_as_it_says():
    for name in read_index():
        clip = recording(name)
        due = clip.seconds + (0 if name in CUES else MP3_DELAY)
        assert -0.002 < len(played(clip)) / RATE - due < MP3_PADDING, name


def test_no_line_babbles_on():
    for name, text in lines().items():
        assert recording(name).seconds <= longest_reading(text), name


def test_spoken_clips_chain_without_gaps_or_jumps_in_loudness():
    for name in lines():
        samples = played(recording(name))
        assert silence_before(samples) < MP3_DELAY + 0.04, name
        assert silence_before(samples[::-1]) < MP3_PADDING + 0.04, name
        # "Six" is mostly soft consonants, so it averages 2 dB low with its vowel at full strength.
        assert decibels_off(recording(name)) < 2.5, name


def test_no_cue_clips_over_the_voice():
    def peak(clips):
        return max(np.abs(played(recording(name))).max() for name in clips)

    assert peak(lines()) + peak(CUES) < 1


@pytest.mark.parametrize("cue", [Cue.KNOCK, Cue.REVEAL, Cue.TICK, Cue.PRESS])
def test_a_beat_lands_within_two_milliseconds(cue):
    samples = np.abs(played(recording(f"cue-{cue}")))
    assert samples[: RATE // 500].max() > samples.max() / 2


def test_the_fourth_beat_is_bigger_than_a_knock():
    knock, reveal = (np.sum(played(recording(name)) ** 2) for name in ("cue-knock", "cue-reveal"))
    assert reveal > 2 * knock


@needs_espeak
def test_a_word_is_spoken_as_loudly_as_the_recordings_in_a_true_wav(synthesiser, patient):
    (clip,) = synthesiser.word("POTATO").result(PATIENCE)
    assert clip.name == "word-POTATO"
    assert 0.5 < clip.seconds < 1.5
    assert decibels_off(clip) < 1.5
    assert silence_before(played(clip)[::-1]) < 0.04
    with wave.open(io.BytesIO(clip.data)) as wav:
        assert wav.getnframes() / wav.getframerate() == clip.seconds
    assert int.from_bytes(clip.data[4:8], "little") == len(clip.data) - 8


@needs_espeak
@pytest.mark.parametrize("text", ["--help", "[[help]]", "<help/>", "\x01hélp\n\0", "HELP"])
def test_text_is_never_an_option_or_markup(synthesiser, patient, text):
    (plain,) = synthesiser.word("help").result(PATIENCE)
    (odd,) = synthesiser.word(text).result(PATIENCE)
    assert odd.data == plain.data


@pytest.mark.parametrize("text", ["", " ", "?!", "七", "\ud800"])
def test_text_with_no_letters_is_not_said(synthesiser, text):
    assert synthesiser.word(text).result(PATIENCE) == ()


def test_spelling_goes_letter_by_letter_and_has_an_end():
    assert names(spelt("Qué!")) == ["face-q", "face-u", "face-e"]
    assert len(spelt("a" * 1_000_000)) == recordings.LONGEST_WORD


def test_without_espeak_words_are_spelt_with_one_warning(synthesiser, monkeypatch, caplog):
    monkeypatch.setattr(recordings, "_ESPEAK", ("no-such-espeak",))
    assert names(synthesiser.word("OX").result(PATIENCE)) == ["face-o", "face-x"]
    assert names(synthesiser.word("AT").result(PATIENCE)) == ["face-a", "face-t"]
    assert caplog.messages == [
        "Words will be spelt out and not spoken, because espeak-ng is not installed."
    ]


@pytest.mark.parametrize(
    "program",
    [
        "raise SystemExit(1)",
        "pass",
        "print('this is not a sound file')",
        "import sys, wave; w = wave.open(sys.stdout.buffer, 'wb');"
        "w.setparams((1, 2, 22050, 999, 'NONE', '')); w.writeframes(bytes(1998))",
    ],
    ids=["fails", "gives nothing", "gives rubbish", "gives silence"],
)
def test_a_broken_espeak_leaves_the_word_spelt(synthesiser, monkeypatch, patient, program):
    stand_in(monkeypatch, program)
    assert synthesiser.word("OX").result(PATIENCE) == spelt("OX")


def test_a_hung_espeak_leaves_the_word_spelt(synthesiser, monkeypatch):
    stand_in(monkeypatch, "import threading; threading.Event().wait()")
    monkeypatch.setattr(recordings, "ESPEAK_TIMEOUT", 0.01)
    assert synthesiser.word("OX").result(PATIENCE) == spelt("OX")


def test_the_caller_does_not_wait_for_espeak(synthesiser, monkeypatch):
    finished = threading.Event()

    def slow(*_, **__):
        finished.wait(10)
        raise subprocess.TimeoutExpired("espeak-ng", 1)

    monkeypatch.setattr(subprocess, "run", slow)
    word = synthesiser.word("OX")
    assert not word.done()
    finished.set()
    assert word.result(PATIENCE) == spelt("OX")


def test_words_that_are_still_waiting_do_not_hold_up_the_end(synthesiser, monkeypatch):
    closed = threading.Event()
    monkeypatch.setattr(recordings, "_espeak", lambda *_: (b"", closed.wait(PATIENCE)))
    _, waiting = synthesiser.word("OX"), synthesiser.word("AT")
    synthesiser.close()
    closed.set()
    assert waiting.cancelled()
