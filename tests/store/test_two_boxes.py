"""An import gives the same records whichever box makes it, and loses nothing of either."""

import io
import shutil
import zipfile
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from spuddle.appliance.restoring import Restoring
from spuddle.inputs import BadInput
from spuddle.night.events import Closed
from spuddle.records import commands
from spuddle.records.corrections import standing
from spuddle.rounds.refusals import Refused
from spuddle.rounds.seats import Strength
from spuddle.store import archive
from tests.records.games import won_by
from tests.records.nights import correct, opened, play_night, to_the_podium
from tests.store.games import restore
from tests.store.shown import shown

PLAYERS, TEAMS = ("Ann", "Sam", "Bob", "Eve"), ("Cats", "Cool Cats", "Owls", "Bats")


@cache
def game_at_pads(names, daily):
    started, *rest = won_by(0, *names, Strength.EASY, daily=daily)
    return replace(started, seats=tuple(replace(s, player=None) for s in started.seats)), rest


def play(store, *names, daily=None):
    started, rest = game_at_pads(names, daily)
    seats = store.recall().players.identify(started.seats)
    store.append([replace(started, seats=seats), *rest])


def export(folder):
    path = folder.with_name(f"{folder.name}-{len(list(folder.parent.iterdir()))}.zip")
    archive.export(folder, path)
    return path


def without_numbers(folder):
    """A game's number is its place in one log, so it is the one thing that may differ."""
    seen = shown(folder)
    players = sorted(
        (name.partition(",")[0], str(player | {"bests": [best[:2] for best in player["bests"]]}))
        for name, player in seen["players"].items()
    )
    return seen | {"games": [line for _, line in seen["games"]], "players": players}


def take_step(store, kind, first, second):
    records = store.records()

    def pick(items, index):
        return items[index % len(items)].id if items else ""

    player, other_player = (pick(records.history.roster.everyone, n) for n in (first, second))
    team, other_team = (pick(records.league.teams, n) for n in (first, second))
    night, day = pick(records.league.counted, first), f"2027-0{1 + second % 6}-1{first}"
    corrections = [
        commands.RenamePlayer(player, PLAYERS[second % 4]),
        commands.MergePlayers(player, other_player),
        commands.Forget(player),
        commands.RenameTeam(team, TEAMS[second % 4]),
        commands.MergeTeams(team, other_team),
        commands.Redate(night, day),
        commands.DropNight(night),
        commands.StartSeason(("Spring", "Autumn", "")[second % 3], night if first % 2 else "", ""),
        commands.Undo(pick(standing(records.corrections), first)),
    ]
    if kind == "game":
        play(store, *dict.fromkeys(PLAYERS[n % 4] for n in (first, second)))
    elif kind == "daily":
        play(store, PLAYERS[first % 4], daily=f"2027-01-0{4 + second % 3}")
    elif kind == "night":
        play_night(store, day, *dict.fromkeys(TEAMS[n % 4] for n in (first, second, first + 1)))
    else:
        with suppress(Refused):
            correct(store, corrections[kind])


KINDS = st.sampled_from(["game", "daily", "night", "night"]) | st.integers(0, 8)
STEPS = st.lists(st.tuples(KINDS, st.integers(0, 7), st.integers(0, 7)), max_size=10)


def live(folder, steps):
    with opened(folder) as store:
        for step in (("game", 0, 1), ("night", 0, 1), *steps):
            take_step(store, *step)


@settings(max_examples=25, deadline=None)
@given(shared=st.none() | STEPS, here=STEPS, there=STEPS)
def test_importing_a_into_b_gives_the_same_records_as_b_into_a(shared, here, there):
    with TemporaryDirectory() as scratch:
        a, b = Path(scratch, "a"), Path(scratch, "b")
        if shared is not None:
            live(a, shared)
            shutil.copytree(a, b)
        live(a, here)
        live(b, there)
        from_a, from_b = export(a), export(b)
        restore(a, from_b)
        restore(b, from_a)
        joined = without_numbers(a)
        assert joined == without_numbers(b)
        for again in (from_a, from_b, export(b)):
            restore(a, again)
        assert without_numbers(a) == joined


def seasons(folder):
    return [(season["title"], season["nights"]) for season in shown(folder)["seasons"]]


def test_a_night_from_another_box_goes_into_a_season_by_its_date(tmp_path):
    with opened(tmp_path / "a") as a, opened(tmp_path / "b") as b:
        play_night(a, "2027-01-07", "Owls", "Bats")
        correct(a, commands.StartSeason("Spring", "", ""))
        play_night(a, "2027-03-04", "Owls", "Bats")
        play_night(b, "2027-01-14", "Owls", "Cats")
        play_night(b, "2027-03-11", "Owls", "Cats")
    restore(tmp_path / "a", export(tmp_path / "b"))
    assert seasons(tmp_path / "a") == [
        ("Season 1", ["2027-01-14", "2027-01-07"]),
        ("Spring", ["2027-03-11", "2027-03-04"]),
    ]
    with opened(tmp_path / "a") as a:
        correct(a, commands.Redate(a.records().league.counted[-2].id, "2027-01-01"))
    assert seasons(tmp_path / "a")[0][1][-1] == "2027-01-01"


def test_a_join_can_be_undone_and_is_not_made_again(tmp_path):
    for name, date in (("a", "2027-01-07"), ("b", "2027-01-14")):
        with opened(tmp_path / name) as store:
            play_night(store, date, "Owls", name)
    assert "“Owls”" in restore(tmp_path / "a", from_b := export(tmp_path / "b"))
    assert shown(tmp_path / "a")["league_changes"] == [
        "An import joined the two teams called “Owls”"
    ]
    with opened(tmp_path / "a") as store:
        correct(store, commands.Undo(store.records().league.changes[0].id))
    assert "Joined" not in restore(tmp_path / "a", from_b)
    assert [row[1] for row in shown(tmp_path / "a")["seasons"][0]["rows"]].count("Owls") == 2


def test_no_night_at_its_podium_is_stranded(tmp_path):
    with opened(tmp_path / "a") as a, opened(tmp_path / "b") as b:
        to_the_podium(a, "Owls", "Bats")
        play_night(b, "2027-01-07", "Cats", "Dogs")
        to_the_podium(b, "Dogs", "Cats")
    restore(tmp_path / "a", export(tmp_path / "b"))
    with opened(tmp_path / "a") as a:
        a.append(night=[Closed("2027-01-14")])
        (theirs,) = a.records().league.unclosed
        correct(a, commands.Redate(theirs.id, "2027-01-21"))
        assert [n.winners for n in a.records().league.counted] == [["Cats"], ["Owls"], ["Dogs"]]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("settings.toml", "timer = ["),
        ("settings.toml", "version = 2"),
        ("settings.toml", "timer = -4"),
        ("secrets.json", "{"),
        ("secrets.json", '{"version": 2}'),
    ],
)
def test_an_archive_with_a_bad_file_changes_nothing(tmp_path, name, text):
    live(tmp_path / "b", ())
    with zipfile.ZipFile(path := export(tmp_path / "b"), "a") as file:
        file.writestr(name, text)
    (tmp_path / "a").mkdir()
    with pytest.raises(BadInput, match=f"nothing was imported, because of its {name}"):
        Restoring(tmp_path / "a", path)
    assert list((tmp_path / "a").iterdir()) == []


@pytest.mark.parametrize("folder", ["all/", "./", "all\\"])
def test_an_export_that_was_unpacked_and_zipped_again_is_the_same(tmp_path, folder):
    live(tmp_path / "b", ())
    (tmp_path / "b" / "settings.toml").write_text("timer = 45")
    with (
        zipfile.ZipFile(export(tmp_path / "b")) as made,
        zipfile.ZipFile(path := tmp_path / "again.zip", "w") as again,
    ):
        for name in made.namelist():
            again.writestr(folder + name, made.read(name))
            again.writestr(f"__MACOSX/{folder}._{name}", "what a Mac adds")
    restore(tmp_path / "a", path)
    assert shown(tmp_path / "a") == shown(tmp_path / "b")
    assert (tmp_path / "a" / "settings.toml").read_text() == "timer = 45"


def test_an_archive_with_a_newer_event_is_refused_by_name(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "newer.zip", "w") as file:
        file.writestr("spuddle.json", '{"version": 3}')
        file.writestr("streams.jsonl", '{"kind": "game", "rows": [[9, "started", "{}"]]}')
    with pytest.raises(BadInput, match=r"newer\.zip: .* needs a newer Spuddle"):
        Restoring(tmp_path, path)


def saved_arrays(**arrays):
    np.savez(file := io.BytesIO(), **arrays)
    return file.getvalue()


def zip_of_text():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as zipped:
        for name in ("version", "faces", "patches"):
            zipped.writestr(name, "1")
    return file.getvalue()


def webp():
    Image.effect_noise((64, 64), 50).save(file := io.BytesIO(), "WEBP")
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        pytest.param("taught-dice.npz", b"noise", id="noise"),
        pytest.param("taught-dice.npz", zip_of_text(), id="another zip"),
        pytest.param("taught-dice.npz", saved_arrays(version=2), id="newer"),
        pytest.param(
            "taught-dice.npz",
            saved_arrays(version=1, faces=["A"], patches=np.full((1, 80, 80), "x")),
            id="text for pictures",
        ),
        pytest.param("pub-picture.webp", b"<svg/>", id="no picture"),
        pytest.param("pub-picture.webp", webp()[:200], id="half a picture"),
    ],
)
def test_unreadable_dice_or_picture_are_left_out_and_the_nights_come_in(tmp_path, name, data):
    with opened(tmp_path / "b") as b:
        play_night(b, "2026-01-08", "Cats", "Owls")
    (tmp_path / "b" / name).write_bytes(data)
    live(tmp_path / "a", ())
    (ours := tmp_path / "a" / name).write_bytes(b"today's")
    restoring = Restoring(tmp_path / "a", export(tmp_path / "b"))
    assert restoring.settings_changes() == []
    assert restoring.preview()[-1].startswith("It will leave out the ")
    assert restoring.restore()[-1].startswith("Left out the ")
    assert ours.read_bytes() == b"today's"
    with opened(tmp_path / "a") as a:
        assert a.records().league.counted[0].winners == ["Cats"]


def test_a_sound_picture_is_restored(tmp_path):
    live(tmp_path / "a", ())
    live(tmp_path / "b", ())
    (tmp_path / "b" / "pub-picture.webp").write_bytes(picture := webp())
    Restoring(tmp_path / "a", export(tmp_path / "b")).restore()
    assert (tmp_path / "a" / "pub-picture.webp").read_bytes() == picture


def test_it_says_which_settings_would_change_and_can_keep_todays(tmp_path):
    live(tmp_path / "a", ())
    (file := tmp_path / "a" / "settings.toml").write_text("timer = 45")
    older = export(tmp_path / "a")
    file.write_text(today := 'timer = 90\nadded_words = ["plon"]\nwifi_password = "open sesame"')
    restoring = Restoring(tmp_path / "a", older)
    changes = " ".join(restoring.settings_changes())
    assert ("from 90 to 45" in changes, "loses PLON" in changes) == (True, True)
    assert "sesame" not in changes
    assert restoring.restore(keep_settings=True)[-1] == "Kept today's settings."
    assert file.read_text() == today
