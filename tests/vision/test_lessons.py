from pathlib import Path

import numpy as np
import pytest

from spuddle_vision import Lessons, LessonsError, Reader
from tests.vision.rolls import faces_of, laid_out, photograph, place_of, rolled


def teach(marks, faces, rolls=2):
    lessons = Lessons()
    for seed in range(rolls):
        dice = laid_out(marks, seed)
        picture = photograph(dice)
        for die, face in zip(dice, faces, strict=True):
            lessons.add(picture, *place_of(die), face)
    return lessons


def test_an_odd_face_is_learnt_and_kept_without_harm_to_the_rest(tmp_path):
    teach("CAT#", "CAT?").save(tmp_path / "taught.npz")
    picture = rolled("#DOGHUT", seed=9)
    assert not Reader().read(picture).sure
    reading = Reader(lessons=Lessons.load(tmp_path / "taught.npz")).read(picture)
    assert faces_of(reading) == sorted("?DOGHUT")
    assert reading.sure


def test_lessons_that_contradict_an_untaught_face_raise_a_doubt():
    reading = Reader(lessons=teach("CATK", "CATR")).read(rolled("KDOG", seed=9))
    (doubted,) = (die for die in reading.dice if not die.sure)
    assert {doubted.face, *doubted.alternatives} == {"K", "R"}


def test_something_can_be_taught_to_be_no_die():
    picture = rolled("&CAT", seed=9)
    assert len(Reader().read(picture).dice) == 4
    taught = Reader(lessons=teach("CAT&", ["C", "A", "T", None]))
    assert faces_of(taught.read(picture)) == sorted("CAT")


def test_lessons_taught_under_release_1_still_serve():
    lessons = Lessons.load(Path(__file__).parents[1] / "store/release-1/data/taught-dice.npz")
    faces = ["QU", "A", "N", "T", "?"]
    reading = Reader(lessons=lessons).read(rolled(faces))
    assert (faces_of(reading), reading.sure) == (sorted(faces), True)


def test_a_tap_anywhere_on_a_die_teaches_the_same():
    (die,), lessons = laid_out("K"), Lessons()
    x, y = place_of(die)
    lessons.add(photograph([die]), x, y, "K")
    lessons.add(photograph([die]), x + 0.03, y - 0.02, "k")
    (_, middle), (_, edge) = lessons
    assert np.array_equal(middle, edge)


def test_a_die_that_was_missed_can_be_taught_if_another_gives_its_size():
    lessons = Lessons()
    with pytest.raises(ValueError, match="no dice"):
        lessons.add(rolled(""), 0.5, 0.5, "K")
    lessons.add(rolled("CAT"), 0.5, 0.8, "K")
    assert [face for face, _ in lessons] == ["K"]


def test_only_the_newest_lessons_of_a_face_are_kept():
    assert sorted(face for face, _ in teach("EEEEET", "EEEEET")) == sorted("EEEEEEEETT")


def test_no_lessons_can_be_saved_and_used(tmp_path):
    Lessons().save(tmp_path / "new" / "taught.npz")
    reader = Reader(lessons=Lessons.load(tmp_path / "new" / "taught.npz"))
    assert faces_of(reader.read(rolled("CAT"))) == sorted("CAT")


def test_a_failed_save_leaves_the_old_lessons(tmp_path):
    teach("K", "K").save(tmp_path / "taught.npz")
    (tmp_path / "taught.npz.part").mkdir()
    with pytest.raises(LessonsError, match="cannot be saved"):
        Lessons().save(tmp_path / "taught.npz")
    assert len(Lessons.load(tmp_path / "taught.npz")) == 2


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: np.savez(path, version=1), "damaged"),
        (lambda path: np.savez(path, version=1, faces=["A"], patches=[0]), "damaged"),
        (lambda path: np.savez(path, version=2), "format 2 needs a newer Spuddle"),
        (lambda path: np.savez_compressed(path, patches=np.zeros(2**21)), "larger than 8 MB"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, write, cause):
    write(tmp_path / "taught.npz")
    with pytest.raises(LessonsError, match=f"taught.npz: {cause}"):
        Lessons.load(tmp_path / "taught.npz")
