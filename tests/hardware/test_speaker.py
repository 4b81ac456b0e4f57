"""The simulated speaker."""

from spuddle_hardware.sim.speaker import SimulatedSpeaker
from spuddle_hardware.speaker import Clip

KNOCK = Clip("knock", b"", 0.1)


def test_a_listener_hears_clips_start_and_stop():
    heard = []
    speaker = SimulatedSpeaker()
    speaker.on_play, speaker.on_stop = lambda *played: heard.append(played), heard.append
    speaker.play(KNOCK, 0.5)
    speaker.stop(KNOCK)
    assert heard == [(KNOCK, 0.5), KNOCK]


def test_an_unplugged_speaker_is_silent_and_says_why():
    speaker = SimulatedSpeaker()
    speaker.unplug()
    speaker.play(KNOCK, 0.1)
    assert speaker.fault == "the speaker is unplugged"
    speaker.plug()
    speaker.play(KNOCK, 0.2)
    assert (speaker.fault, list(speaker.played)) == (None, [("knock", 0.2)])


def test_only_the_latest_clips_are_remembered():
    speaker = SimulatedSpeaker()
    for _ in range(1500):
        speaker.play(KNOCK)
    assert len(speaker.played) == 1000
