"""Every big screen hears the game, but not the PIN, and no word before it is said."""

import pytest

from spuddle.box import recordings
from spuddle.box.script import for_address
from spuddle.room.notices import News
from spuddle.room.upkeep import Announce
from tests.web.pub import AS_HOST, HERE


def clips(client, kind="play"):
    return [message["clip"] for message in client.heard(kind)]


def test_a_strangers_screen_hears_a_real_box_that_has_no_speaker(pub):
    pub.serve(simulator=None)
    pub.simulation.speaker.unplug()
    screen = pub.connect("/ws/screen")
    pub.party("Owls", "Bats")
    pub.roll()
    assert {"cue-join", "cue-start"} < set(clips(screen))
    for clip in clips(screen):
        assert pub.get(f"/sound/{clip}").content == recordings.recording(clip).data


def test_no_screen_hears_the_pin_or_its_being_cut_short(pub):
    pub.console.devices.sound.address = lambda: for_address("http://127.0.0.1", "9" * 30)
    screens = [pub.connect("/ws/screen"), pub.connect("/ws/screen", HERE)]
    box = pub.connect("/ws/box", **AS_HOST)
    pub.console.runner.tell(Announce(News.ADDRESS))
    pub.wait(10)
    pub.console.runner.tell(Announce(News.ADDRESS))
    pub.wait(0.2)
    assert "number-9" in clips(box)
    assert "number-9" in clips(box, "stop")
    assert not any("number-" in frame for screen in screens for frame in screen.frames)
    assert pub.get("/sound/number-9").status_code == pub.get("/sound/number-8").status_code


def test_a_word_cannot_be_fetched_until_it_is_said(pub, monkeypatch):
    monkeypatch.setattr(recordings, "_espeak", lambda letters, _: (b"RIFF" + letters.encode(), 0.5))
    screen = pub.connect("/ws/screen")
    owls, bats = pub.party("Owls", "Bats")
    pub.roll()
    owls.answers("star")
    bats.answers("lines")
    for _ in range(300):
        if "word-star" in clips(screen):
            break
        assert pub.get("/sound/word-star").status_code == 404
        pub.wait(0.2)
    assert owls.view["stage"] == "reveal"
    assert pub.get("/sound/word-star").content == b"RIFFstar"


@pytest.mark.parametrize(
    ("asked", "part"),
    [
        ("0-1", slice(0, 2)),  # Safari starts with this.
        ("100-", slice(100, None)),
        ("100-99999999", slice(100, None)),
        ("-10", slice(-10, None)),
        ("-99999999", slice(None)),
    ],
)
def test_part_of_a_sound_can_be_fetched(pub, asked, part):
    whole = recordings.recording("cue-win").data
    reply = pub.get("/sound/cue-win", headers={"Range": f"bytes={asked}"})
    start, end, _ = part.indices(len(whole))
    assert (reply.status_code, reply.content) == (206, whole[part])
    assert reply.headers["content-range"] == f"bytes {start}-{end - 1}/{len(whole)}"


@pytest.mark.parametrize(
    ("asked", "status"), [("99999999-", 416), ("-0", 416), ("0-1,5-6", 200), ("x-y", 200)]
)
def test_a_range_that_cannot_be_met_gets_nothing_or_the_whole(pub, asked, status):
    reply = pub.get("/sound/cue-win", headers={"Range": f"bytes={asked}"})
    assert (reply.status_code, reply.headers["accept-ranges"]) == (status, "bytes")
