from spuddle.appliance.advice import on_speaker


def test_an_open_sound_card_is_not_called_a_working_speaker():
    speaker = on_speaker(None)
    assert speaker.ok
    assert "working" not in speaker.detail
    assert "only listening can tell" in speaker.detail
