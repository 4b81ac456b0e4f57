"""Whatever is fed to the parsers that we wrote, they give a value or a clear refusal.

`pytest tests/test_fuzz.py --hypothesis-profile=thorough` runs fifty times as many cases.
"""

import json
from contextlib import suppress

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st
from pydantic_core import to_json

from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile
from spuddle.cli.written_game import read_game
from spuddle.inputs import BadInput
from spuddle.rounds.names import clean_name
from spuddle.rounds.refusals import Refused
from spuddle.sheets.team_list import read_team_list
from spuddle.web import messages
from spuddle.words import dice_set, read_word_list, shipped_words
from tests.rules.test_worked_games import GAMES

SAMPLES = {
    "game.json": (GAMES / "child-any-length-and-three-jokers.json").read_bytes(),
    "dice.txt": b"Our dice\n1. A A E E G N\n2: H,I,M,N,U,Qu\nSEDRI?\n",
    "words.txt": b"at\nCat\n# more\ncaf\xc3\xa9\n",
    "teams.csv": b'Quiz night\nTable,Team,Paid\n1,"Smith, Jones",y\n2,007,n\n',
    "settings.toml": b'version = 1\ntimer = 45\ntray = [0, 0, 1, 1]\nadded_words = ["tac"]\n',
}
plain = st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
values = st.recursive(
    plain, lambda inner: st.lists(inner, max_size=9) | st.dictionaries(st.text(max_size=4), inner)
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@st.composite
def spoilt(draw, data):
    marks = st.sampled_from([bytes([mark]) for mark in b'"\n\r,;\t[]{}=#\0-9\xff'])
    for _ in range(draw(st.integers(1, 4))):
        start, cut = draw(st.integers(0, len(data))), draw(st.integers(0, 6))
        data = data[:start] + draw(marks | st.binary(max_size=4)) + data[start + cut :]
    return data


@st.composite
def with_a_part_replaced(draw, whole):
    if not (whole and isinstance(whole, dict | list)) or draw(st.integers(0, 9)) == 0:
        return draw(values | st.none())
    key = draw(st.sampled_from(list(whole) if isinstance(whole, dict) else range(len(whole))))
    changed = whole.copy()
    changed[key] = draw(with_a_part_replaced(whole[key]))
    return changed


def use_the_settings(path):
    file = SettingsFile(path.parent)
    settings = file.settings
    assert settings.layout.size
    assert "word" in settings.words
    assert len(settings.dice_to_roll.dice) >= settings.dice_count
    if file.problems:
        raise BadInput(file.problems[0])


READERS = {
    "game.json": lambda path: read_game(path).play(shipped_words()),
    "dice.txt": dice_set,
    "words.txt": read_word_list,
    "teams.csv": lambda path: read_team_list(path.read_bytes(), str(path)),
    "settings.toml": use_the_settings,
}


def read_or_refuse(path, content):
    path.write_bytes(content)
    refusal = path.name
    try:
        READERS[path.name](path)
    except BadInput as error:
        refusal = str(error)
    assert path.name in refusal


@pytest.mark.parametrize("name", SAMPLES)
@given(data=st.data())
def test_a_spoilt_file_is_read_or_refused_by_name(folder, name, data):
    read_or_refuse(folder / name, data.draw(spoilt(SAMPLES[name]) | st.binary(max_size=40)))


@given(with_a_part_replaced(json.loads(SAMPLES["game.json"]) | {"rules": {"slices": 1}}))
def test_any_value_anywhere_in_a_game(folder, game):
    read_or_refuse(folder / "game.json", json.dumps(game).encode())


@given(st.dictionaries(st.sampled_from(["version", *Settings.model_fields]), values, max_size=3))
def test_any_value_for_any_setting(folder, settings):
    read_or_refuse(folder / "settings.toml", tomlkit.dumps(settings).encode())


@given(st.text(max_size=70))
def test_a_cleaned_name_is_already_clean(typed):
    with suppress(Refused):
        name = clean_name(typed)
        assert clean_name(name) == name


@pytest.mark.parametrize(
    ("kinds", "sample"),
    [
        (messages.FROM_PHONE, {"type": "answer", "word": "at", "roll": 1}),
        (messages.FROM_BOX, {"type": "plug", "part": "red", "plugged": True}),
        (messages.FROM_HOST, {"type": "remove", "teams": ["a"]}),
    ],
    ids=["phone", "box", "host"],
)
@given(data=st.data())
def test_a_socket_message_means_just_what_was_sent_or_is_refused(kinds, sample, data):
    sent, refusal = data.draw(with_a_part_replaced(sample)), None
    try:
        message, envelope = messages.read(json.dumps(sent), kinds)
        understood = json.loads(to_json(message)) | {"type": envelope.type}
    except Refused as refused:
        refusal = refused.sentence
    if refusal:
        assert json.dumps(sent) != json.dumps(sample)
        assert refusal.startswith("Bad ")
    else:
        assert json.dumps(understood, sort_keys=True) == json.dumps(sent, sort_keys=True)
