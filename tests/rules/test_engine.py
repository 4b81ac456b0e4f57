import doctest
from pathlib import Path

import pytest

from spuddle.rules import (
    Claim,
    Decider,
    Ending,
    Game,
    HouseRules,
    JokerSpent,
    Move,
    Outcome,
    Player,
    Result,
    RuleError,
    jokers_needed,
    judge,
    read_face,
    settle,
)

ANN, BOB, KIT = Player("Ann"), Player("Bob"), Player("Kit", jokers=3, any_length=True)
WHEN_PLAYED = HouseRules(joker_spent=JokerSpent.WHEN_PLAYED)
PASS = Claim()


def played(game, *rounds):
    for claims in rounds:
        game = settle(game, [c if isinstance(c, Claim) else Claim(c) for c in claims])
    return game


def test_the_manuals_example_runs():
    page = Path(__file__).parents[2] / "docs" / "commands.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize(
    ("word", "faces", "jokers"),
    [
        ("quit", "QU I T", 0),
        ("quit", "Q U I T", 0),
        ("cut", "C QU T", 1),
        ("qat", "QU A T", 1),
        ("quit", "? I T", 1),
        ("quiqui", "QU I I", 2),
        ("quiqui", "QU QU I I", 0),
        ("toot", "T O ?", 1),
        (" At ", "a t ? ?", 0),
    ],
)
def test_jokers_are_needed_only_once_the_faces_run_out(word, faces, jokers):
    assert jokers_needed(word, faces.split()) == jokers


@pytest.mark.parametrize(("text", "face"), [(" qu ", "QU"), ("", "?"), (" ", "?"), ("q", "Q")])
def test_faces_are_read_in_any_case(text, face):
    assert read_face(text) == face


@pytest.mark.parametrize("text", ["TH", "1", "É", "\u0131", "??"])
def test_an_unknown_face_is_named(text):
    with pytest.raises(RuleError, match="unknown face"):
        read_face(text)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Game((ANN,)), "2 to 6 players, not 1"),
        (lambda: Game(tuple(map(Player, "ABCDEFG"))), "2 to 6 players, not 7"),
        (lambda: Game((ANN, ANN)), "'Ann' is repeated"),
        (lambda: Game((ANN, BOB, KIT), HouseRules(slices=3)), "3 players cannot have 3 slices"),
        (lambda: HouseRules(slices=0), "at least 1"),
        (lambda: HouseRules(joker_spent="never"), "unknown house rule"),
        (lambda: Player("Ann", jokers=-1), "negative joker count"),
        (lambda: Player(" "), "name is empty"),
        (lambda: Game((ANN, BOB)).undo(), "no round to undo"),
        (lambda: settle(Game((ANN, BOB)), [PASS]), "a claim each"),
        (lambda: judge(Game((ANN, BOB)), "AT", ["at"], ()), "a word or a pass each"),
        (lambda: played(Game((ANN, BOB)), [Claim(3, -1), 0]), "cannot be negative"),
        (lambda: played(Game((ANN, BOB)), [Claim(-1), 0]), "cannot be negative"),
        (lambda: played(Game((ANN, BOB)), [Claim(3, 0, Outcome.SCORED), 0]), "not a fault"),
        (lambda: played(Game((ANN, BOB)), *[[0, 0]] * 4), "the game is over"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_its_cause(make, cause):
    with pytest.raises(RuleError, match=cause):
        make()


@pytest.mark.parametrize(
    ("claim", "rules", "move"),
    [
        (Claim(4, 1), HouseRules(), Move(Outcome.SCORED, 4, 4, 1)),
        (Claim(4, 2), HouseRules(), Move(Outcome.NOT_IN_DICE, 4)),
        (Claim(8), HouseRules(), Move(Outcome.BAD_LENGTH, 8)),
        (Claim(1), HouseRules(), Move(Outcome.BAD_LENGTH, 1)),
        (Claim(4, 1, Outcome.PASS), WHEN_PLAYED, Move(Outcome.PASS)),
        (Claim(4, 1, Outcome.WITHDRAWN), HouseRules(), Move(Outcome.WITHDRAWN, 4)),
        (Claim(4, 1, Outcome.WITHDRAWN), WHEN_PLAYED, Move(Outcome.WITHDRAWN, 4, jokers=1)),
        (Claim(4, 1, Outcome.NOT_A_WORD), WHEN_PLAYED, Move(Outcome.NOT_A_WORD, 4)),
    ],
)
def test_a_claim_comes_to_its_move(claim, rules, move):
    assert played(Game((ANN, BOB), rules), [claim, 0]).moves(0) == (move,)


def test_a_child_may_play_a_long_word_but_not_one_letter():
    game = played(Game((KIT, BOB)), [1, 0], [8, 0])
    assert game.moves(0) == (Move(Outcome.BAD_LENGTH, 1), Move(Outcome.SCORED, 8, 2))


def test_a_fault_keeps_the_length_that_was_shown():
    claims = judge(Game((ANN, BOB, Player("Cy"))), "CAT", ["a", "tac", "dog"], {"a", "dog"})
    assert claims == (
        Claim(1, fault=Outcome.BAD_LENGTH),
        Claim(3, fault=Outcome.NOT_A_WORD),
        Claim(3, fault=Outcome.NOT_IN_DICE),
    )


@pytest.mark.parametrize(
    ("ann", "bob", "winners", "decider"),
    [
        ([2, 3], [2, 0], (0,), Decider.MOST_SPACES),
        ([Claim(2, 1), 3], [2, 3], (1,), Decider.FEWEST_JOKERS),
        ([Claim(2, 1), 3], [2, Claim(3, 1)], (0,), Decider.LOWER_JOKER),
        ([2, 3], [3, 2], (1,), Decider.LOWER_LAST_PIECE),
        ([2, 3], [4, 3], (0, 1), Decider.SHARED),
    ],
)
def test_a_result_says_what_decided_it(ann, bob, winners, decider):
    game = played(Game((ANN, BOB)), *zip(ann, bob, strict=True), *[[0, 0]] * 3)
    assert game.result == Result(Ending.STALEMATE, winners, decider)


def test_a_joker_spent_without_a_piece_counts_at_its_length_however_long():
    game = played(
        Game((KIT, BOB), WHEN_PLAYED),
        [Claim(9, 1, Outcome.CLASH), Claim(7, 1)],
        [2, 0],
        *[[0, 0]] * 3,
    )
    assert game.result == Result(Ending.STALEMATE, (1,), Decider.LOWER_JOKER)


def test_nobody_wins_an_empty_board():
    game = played(Game((ANN, BOB)), *[[0, 0]] * 3)
    assert game.result == Result(Ending.STALEMATE, (), Decider.EMPTY_BOARD)
