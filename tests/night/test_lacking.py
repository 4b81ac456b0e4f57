import pytest

from spuddle.room.answers import Answer
from spuddle.room.seating import Join
from spuddle.views.why_not import lacking
from tests.night.pub import Pub
from tests.table import Table, phone


@pytest.mark.parametrize(
    ("word", "faces", "jokers", "said"),
    [
        ("zest", "E S T", 0, "no Z"),
        ("tests", "E S T", 0, "no second T and no second S"),
        ("fizz", "I Z", 1, "no F and no second Z, with only 1 joker to help"),
        ("cabs", "? ? S", 0, "no C, no A and no B, with only 2 wild dice to help"),
        ("use", "QU S E", 0, "no spare U"),
    ],
)
def test_the_letters_that_a_word_lacked_are_named(word, faces, jokers, said):
    assert lacking(word, faces.split(), jokers) == f"there is {said}"


def test_a_player_at_home_is_told():
    table = Table()
    table.tell(Join("Al"), phone("a"))
    table.tell(Join("Bo"), phone("b"))
    table.go()
    table.roll()
    table.tell(Answer("buzz"), phone("a"))
    table.wait(100)
    assert "no B, no U and no Z" in table.audiences.phone("a").verdict


def test_the_host_is_told_since_a_die_may_have_been_misread():
    pub = Pub("ab").begin()
    pub.reveal(a="cub")
    assert pub.host.words[0].note.startswith("there is no C, no U and no B")
