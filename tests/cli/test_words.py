"""`spuddle define`, and `--spelling`."""

import json

from spuddle.words import meanings


def test_the_flag_overrides_the_houses_spelling_and_keeps_its_words(spuddle, data):
    assert spuddle("check", "color").status == 1
    (data / "settings.toml").write_text('spelling = "US"\nadded_words = ["floof"]')
    assert spuddle("check", "color").status == 0
    assert "this house uses US spelling" in spuddle("check", "colour").out
    assert spuddle("check", "colour", "floof", "--spelling", "uk").status == 0
    assert spuddle("check", "colour", "color", "--spelling", "Either").status == 0


def test_solve_takes_a_spelling(spuddle):
    (found,) = spuddle("solve", *"GREAY", "--spelling", "us", "--json").json
    assert ("gray" in found["4"], "grey" in found["4"]) == (True, False)


def test_the_referee_takes_a_spelling_or_a_list_but_not_both(spuddle, tmp_path):
    game = tmp_path / "game.json"
    roll = {"dice": list("GREAY"), "words": {"Ann": "gray", "Bo": "grey"}}
    game.write_text(json.dumps({"players": [{"name": "Ann"}, {"name": "Bo"}], "rounds": [roll]}))
    assert "Ann  covered 4" in spuddle("referee", game, "--spelling", "us").out
    assert "Bo   covered nothing" in spuddle("referee", game, "--spelling", "us").out
    assert spuddle("referee", game, "--spelling", "us", "--words", game).refused("--words")


def test_a_spelling_that_does_not_exist_is_refused(spuddle, data):
    assert spuddle("check", "cat", "--spelling", "fr").refused("uk", "us", "either")
    (data / "settings.toml").write_text('spelling = "fr"')
    assert spuddle("check", "cat").refused("line 1", "either")
    assert spuddle("check", "cat", "--spelling", "us").status == 0


def test_define_gives_a_line_a_word(spuddle):
    assert spuddle("define", "Geese", "zzzq", "--json").json == [
        {"word": "geese", "meanings": list(meanings("geese"))},
        {"word": "zzzq", "meanings": []},
    ]
    assert spuddle("define", "geese", "\x1b").out.splitlines() == [
        "geese",
        f"  1. {meanings('geese')[0]}",
        r"\x1b: the dictionary has no meaning for it",
    ]
