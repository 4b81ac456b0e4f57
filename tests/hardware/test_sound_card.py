"""The real speaker, on miniaudio's own decoder and null backend, and on a card that misbehaves."""

import inspect
import io
import sys
import wave
from threading import Event
from types import SimpleNamespace

import miniaudio
import numpy as np
import pytest

from spuddle_hardware import sound_card
from spuddle_hardware.mixer import MAX_VOICES, Mixer
from spuddle_hardware.sound_card import SoundCard
from spuddle_hardware.speaker import Clip


def hum(level, seconds=0.1, rate=48_000, channels=1):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((channels, 2, rate, 0, "NONE", ""))
        sound.writeframes(np.full(round(seconds * rate) * channels, level, "<i2").tobytes())
    return Clip(f"hum {level}", file.getvalue(), seconds)


def catch_up(speaker):
    jobs = speaker._jobs
    with jobs.all_tasks_done:
        assert jobs.all_tasks_done.wait_for(lambda: not jobs.unfinished_tasks, timeout=60)


def play(speaker, clip, volume=1.0):
    speaker.play(clip, volume)
    catch_up(speaker)


@pytest.fixture
def open_speaker(monkeypatch):
    """Opens speakers that can reach only miniaudio's null backend, and closes them afterwards."""
    monkeypatch.setattr(sound_card, "_backends", lambda: [miniaudio.Backend.NULL])
    speakers = []

    def opened(name=""):
        speakers.append(SoundCard(name))
        return speakers[-1]

    yield opened
    for speaker in speakers:
        speaker.close()


@pytest.fixture
def card(monkeypatch):
    """Replaces miniaudio's device by one that takes samples only when the test listens."""
    signature = inspect.signature(miniaudio.PlaybackDevice)
    card = SimpleNamespace(present=True, device=None, opening=lambda: None)

    class Device:
        def __init__(self, **options):
            signature.bind(**options)
            card.asked = options
            card.opening()
            if not card.present:
                raise miniaudio.MiniaudioError("failed to init device", -204)
            card.device = self

        def start(self, stream):
            self.running = True
            card.listen = lambda count: np.frombuffer(stream.send(count), np.int16)

        def close(self):
            self.running = False

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    return card


def test_miniaudio_plays_a_clip_on_a_card_chosen_by_part_of_its_name(open_speaker, monkeypatch):
    heard, take = Event(), Mixer.take

    def overheard(mixer, count):
        block = take(mixer, count)
        if 500 in block:
            heard.set()
        return block

    monkeypatch.setattr(Mixer, "take", overheard)
    speaker = open_speaker("null playback")
    speaker.play(hum(1000), 0.5)
    assert heard.wait(timeout=30)
    assert speaker.fault is None


def test_an_unknown_card_is_reported_with_those_that_were_found(open_speaker):
    speaker = open_speaker("MAX98357A")
    play(speaker, hum(1))
    assert speaker.fault == "no sound card is named 'MAX98357A'; found 'NULL Playback Device'"


def alsa_card(name, device):
    device_id = miniaudio.ffi.new("ma_device_id *")
    miniaudio.ffi.memmove(device_id, device, len(device))
    return {"name": name, "id": device_id}


@pytest.mark.parametrize(
    ("name", "tried"),
    [
        ("MAX98357A", [":2,0"]),
        ("hdmi", [":0,0", "sysdefault:CARD=0", ":1,0", "sysdefault:CARD=1"]),
    ],
)
def test_hdmi_is_opened_through_alsa_s_converter_on_the_socket_with_a_screen(
    open_speaker, card, monkeypatch, name, tried
):
    names = ["vc4-hdmi-0, MAI PCM i2s-hifi-0", "vc4-hdmi-1, MAI PCM i2s-hifi-0", "MAX98357A"]
    cards = [alsa_card(name, b":%d,0" % number) for number, name in enumerate(names)]
    monkeypatch.setattr(sound_card, "_cards", lambda: cards)
    opened = []

    def opening():
        opened.append(miniaudio.ffi.buffer(card.asked["device_id"])[:].rstrip(b"\0").decode())
        card.present = opened[-1] in (":2,0", "sysdefault:CARD=1")

    card.opening = opening
    assert (open_speaker(name).fault, opened) == (None, tried)


def test_a_busy_card_does_not_spoil_the_search(open_speaker, monkeypatch):
    def busy(*_):
        raise miniaudio.MiniaudioError("can't get device info")

    monkeypatch.setattr(miniaudio.Devices, "_get_info", busy)
    assert open_speaker("null").fault is None


def test_the_backend_that_plays_to_nowhere_is_never_chosen():
    assert miniaudio.Backend.ALSA in sound_card._backends()
    assert miniaudio.Backend.NULL not in sound_card._backends()


def test_a_missing_library_is_a_fault(open_speaker, monkeypatch):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    speaker = open_speaker()
    play(speaker, hum(1))
    assert "pip install miniaudio" in speaker.fault


def test_clips_mix_and_stop(open_speaker, card):
    speaker = open_speaker()
    play(speaker, hum(1000))
    play(speaker, hum(60), 0.5)
    assert card.listen(240)[-1] == 1030
    speaker.stop(hum(1000))
    catch_up(speaker)
    assert card.listen(240)[-1] == 30


def test_a_clip_of_another_rate_in_stereo_keeps_its_length(open_speaker, card):
    play(open_speaker(), hum(1000, seconds=0.5, rate=22_050, channels=2))
    assert np.count_nonzero(card.listen(48_000) > 500) == pytest.approx(24_000, abs=20)


def test_an_mp3_is_decoded():
    silent_frame = b"\xff\xfb\x94\xc0" + bytes(380)  # 1,152 samples at 48 kHz.
    assert len(sound_card._decode(Clip("hush", silent_frame * 10, 0.24))) == 11_520


@pytest.mark.parametrize("data", [b"", b"not a sound", hum(1).data[:20]])
def test_a_bad_clip_is_named_and_the_next_one_plays(open_speaker, card, data):
    speaker = open_speaker()
    play(speaker, Clip("knock", data, 1))
    assert speaker.fault == "the sound 'knock' is not an MP3 or WAV file"
    play(speaker, hum(9))
    assert (speaker.fault, card.listen(240)[-1]) == (None, 9)


def test_a_card_that_vanishes_is_reported_and_comes_back_without_old_sounds(open_speaker, card):
    speaker = open_speaker()
    play(speaker, hum(1000))
    card.present = card.device.running = False
    assert speaker.fault == "the sound card has stopped"
    play(speaker, hum(200))
    assert speaker.fault == "cannot open the default sound card: failed to init device"
    card.present = True
    play(speaker, hum(30))
    assert (speaker.fault, card.listen(240)[-1]) == (None, 30)


def test_a_card_that_stalls_without_a_word_is_reopened(open_speaker, card):
    speaker = open_speaker()
    stalled = card.device
    for _ in range(MAX_VOICES):
        play(speaker, hum(1000))
    assert speaker.fault == "the sound card has stopped"
    play(speaker, hum(30))
    assert (stalled.running, speaker.fault, card.listen(240)[-1]) == (False, None, 30)


def test_a_card_that_is_slow_to_open_holds_up_nobody_and_gathers_no_backlog(open_speaker, card):
    card.present = False
    speaker = open_speaker()
    ready = Event()
    card.present, card.opening = True, lambda: ready.wait(timeout=30)
    for _ in range(200):
        speaker.play(hum(10))
    assert card.device is None
    ready.set()
    catch_up(speaker)
    assert card.listen(240)[-1] == 10


def test_the_least_recently_played_clip_leaves_the_cache(open_speaker, card, monkeypatch):
    monkeypatch.setattr(sound_card, "CACHE_BYTES", 20_000)  # Room for two.
    decoded, decode = [], sound_card._decode
    monkeypatch.setattr(sound_card, "_decode", lambda clip: decoded.append(clip) or decode(clip))
    speaker = open_speaker()
    for level in [1, 2, 1, 3, 1, 2]:
        play(speaker, hum(level))
    assert decoded == [hum(1), hum(2), hum(3), hum(2)]


def test_a_closed_speaker_lets_go_of_its_card(open_speaker, card):
    speaker = open_speaker()
    speaker.close()
    speaker.play(hum(1))
    assert (card.device.running, speaker.fault) == (False, "the speaker is closed")
