"""Daily games are written beside the table's game, and beside each other."""

from contextlib import closing

from spuddle import file_names
from spuddle.rounds.events import Abandoned
from spuddle.store.log import Store, stored_games
from tests.records.games import won_by

ANN, BOB = (won_by(0, name, "Cy", daily="2027-01-01") for name in ("Ann", "Bob"))
TABLE = won_by(0, "Di", "Ed")


def test_games_that_are_written_in_turn_stay_apart_and_the_backup_keeps_up(tmp_path):
    with closing(Store(tmp_path)) as store:
        for ann, bob, table in zip(ANN, BOB, TABLE, strict=True):
            store.append([ann], room="ann")
            store.append([bob], room="bob")
            store.append([table])
            store.check_and_back_up()
        assert store.own_games() == {}
    (tmp_path / file_names.LOG).unlink()
    Store(tmp_path).close()
    assert [events for _, events in stored_games(tmp_path)] == [ANN, BOB, TABLE]


def test_only_unfinished_games_are_picked_up_after_a_restart(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.append(ANN[:4], room="ann")
        store.append(BOB, room="bob")
        store.append([*BOB[:4], Abandoned()], room="bob again")
    with closing(Store(tmp_path)) as store:
        [(key, events)] = store.own_games().items()
        assert events == ANN[:4]
        store.append(ANN[4:], room=key)
    assert next(stored_games(tmp_path))[1] == ANN
