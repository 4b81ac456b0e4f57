import pytest

from spuddle.appliance.settings import Settings
from spuddle.appliance.settings_file import SettingsFile, problems_with
from spuddle.file_names import MAX_SETTINGS_BYTES
from spuddle.inputs import BadInput


def loaded(folder, text, encoding="utf-8"):
    (folder / "settings.toml").write_bytes(text.encode(encoding))
    return SettingsFile(folder)


def changed(file, **changes):
    file.save(file.settings.model_copy(update=changes))
    return file.path.read_text(encoding="utf-8")


def test_a_new_file_explains_every_setting_and_reads_back_as_the_defaults(tmp_path):
    text = changed(SettingsFile(tmp_path))
    assert "# Seconds to think.\n# Allowed: a whole number from 5 to 300.\ntimer = 30\n" in text
    assert all(f"\n{name} = " in text for name in ("version", *Settings.model_fields))
    again = SettingsFile(tmp_path)
    assert (again.settings, again.problems) == (Settings(), [])


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_it_reads_the_same_however_an_editor_saved_it(tmp_path, encoding):
    file = loaded(tmp_path, 'timer = 45\r\nadded_words = ["Crêpe"]\r\n', encoding)
    assert (file.settings.timer, file.settings.added_words, file.problems) == (45, ("crepe",), [])
    changed(file, volume=2)
    assert SettingsFile(tmp_path).settings == Settings(timer=45, added_words=("crepe",), volume=2)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32"])
def test_a_file_that_is_cut_off_within_a_letter_is_named(tmp_path, encoding):
    (tmp_path / "settings.toml").write_bytes("timer = 45".encode(encoding)[:-1])
    assert "is not a text file" in SettingsFile(tmp_path).problems[0]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("volume = 11", "volume must be a whole number from 0 to 6, not 11"),
        ('bot_strength = "evil"', '"medium", "hard", "expert", not \'evil\''),
        ("quiet = 2", "quiet must be true or false"),
        ("brightness = nan", "brightness must be a number from 0.05 to 1"),
        ("ring_start_degrees = 360", "from 0 to under 360"),
        ("Volume = 3", "there is no setting 'Volume'; did you mean volume?"),
        ("[rules]", "there is no setting 'rules'"),
        ('game = "daily"', 'one of "party", "laying"'),
        ('dice_set = "mine"', "one of boggle"),
        ('dice_set = "q-less"\ndice_count = 13', "has 12 dice, and a roll needs 13"),
        ('dice_faces = ["A B C"]', "dice_faces: "),
        ('banned_words = ["a1"]', "banned_words: 'a1' is"),
        ("tray = [0.5, 0, 0.5, 1]", "past left and top"),
        ("tray = [0, 1]", "a list of four fractions"),
        ("ring_counts = [60, 48]", "six rings"),
    ],
)
def test_a_bad_setting_is_named_with_its_line_and_the_rest_still_apply(tmp_path, line, problem):
    file = loaded(tmp_path, f"timer = 45\n# volume, quiet\n{line}\n")
    (reported,) = file.problems
    assert reported.startswith(f"{file.path}, line 3: ")
    assert problem in reported
    assert file.settings.timer == 45


def test_saving_keeps_the_owners_comments_and_their_edits_made_meanwhile(tmp_path):
    file = loaded(tmp_path, "timer = 45\n")
    file.path.write_text("timer = 60  # for Sundays\nvolume = 1  # sleeping baby\n")
    assert changed(file, volume=2) == "timer = 60  # for Sundays\nvolume = 2  # sleeping baby\n"


@pytest.mark.parametrize(("text", "cause"), [("timer = \n", "line 1"), ("version = 2", "newer")])
def test_a_file_that_cannot_be_understood_is_never_overwritten(tmp_path, text, cause):
    file = loaded(tmp_path, text)
    assert (cause in file.problems[0], file.settings) == (True, Settings())
    with pytest.raises(BadInput, match=cause):
        changed(file, volume=2)
    assert file.path.read_text() == text


@pytest.mark.parametrize("count", [4, 12, 25])
def test_there_are_always_enough_dice_to_roll(count):
    assert len(Settings(dice_count=count).dice_to_roll.dice) >= count


def test_a_change_that_could_not_be_saved_is_saved_with_the_next(tmp_path):
    file = loaded(tmp_path, "volume = 99\n")
    (tmp_path / "settings.toml.part").mkdir()
    with pytest.raises(BadInput):
        changed(file, timer=60)
    (tmp_path / "settings.toml.part").rmdir()
    assert (changed(file, volume=1), file.problems) == ("volume = 1\ntimer = 60\n", [])


def test_a_choice_may_be_typed_in_any_case(tmp_path):
    settings = loaded(tmp_path, 'bot_strength = "HARD"\ndice_set = "Q-Less "').settings
    assert (settings.bot_strength, settings.dice_set) == ("hard", "q-less")


def test_a_list_that_an_earlier_release_let_grow_too_long_loads_whole(tmp_path):
    words = ["".join(chr(97 + int(digit)) for digit in f"{n:04}") for n in range(2001)]
    file = loaded(tmp_path, f"added_words = {words}")
    assert (file.settings.added_words, file.problems) == (tuple(words), [])


def test_a_bad_house_word_costs_no_other_when_the_list_is_loaded_or_saved(tmp_path):
    file = loaded(tmp_path, 'added_words = ["Floof", "ice cream", "zzz", 7]')
    assert (file.settings.added_words, len(file.problems)) == (("floof", "zzz"), 1)
    text = changed(file, added_words=("floof", "plon"))
    assert text == 'added_words = [7, "Floof", "ice cream", "plon"]'


def test_a_house_word_typed_into_the_file_meanwhile_is_kept(tmp_path):
    file = loaded(tmp_path, 'added_words = ["floof"]')
    file.path.write_text('added_words = ["floof", "yeet"]')
    changed(file, added_words=("floof", "plon"))
    assert SettingsFile(tmp_path).settings.added_words == ("floof", "plon", "yeet")


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("", {"volume": 7}),
        ("", {"added_words": ("a",)}),
        ('dice_set = "q-less"', {"dice_count": 13}),
        ("#" * (MAX_SETTINGS_BYTES - 5), {"volume": 2}),
    ],
    ids=["out of range", "no word", "too few dice", "too large"],
)
def test_settings_that_would_not_load_are_never_written(tmp_path, text, changes):
    file = loaded(tmp_path, text)
    with pytest.raises(BadInput):
        changed(file, **changes)
    assert file.path.read_text() == text


@pytest.mark.parametrize(
    "text",
    ["\x1b", "\0", "\ufeff", "\ud800", '\\"', "é😀", "x" * 400_000],
    ids=lambda text: ascii(text[:3]),
)
@pytest.mark.parametrize("name", ["sound_card", "wifi_name", "wifi_password", "dice_faces"])
def test_any_text_that_a_setting_takes_is_read_back_the_same(tmp_path, name, text):
    value = ["AAEEGN"] * 12 + [f"# {text}"] if name == "dice_faces" else f"the name {text}"
    if not problems_with({name: value}):
        SettingsFile(tmp_path).save(settings := Settings(**{name: value}))
        assert SettingsFile(tmp_path).settings == settings


def test_a_key_of_endless_parts_is_refused_unread(tmp_path):
    (problem,) = loaded(tmp_path, "a." * 1000 + "a = 1").problems
    assert "is not a file of Spuddle's settings" in problem
