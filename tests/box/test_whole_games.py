"""Whole games through the mock pins, judged only by light and sound."""

from dataclasses import replace

from spuddle.box.canvas import INKS
from spuddle.party import bots
from spuddle.rounds.seats import Strength
from spuddle.rules import SPACES
from spuddle.testing import Box
from tests.box.playing import CANVAS, DICE, reveal, spoken, start, watch


def pawns(*spaces):
    return dict.fromkeys(spaces, "pawn")


def owner_of(box, colour, space):
    """Whose colour a space shows."""
    seen = watch(box, 0)[-1, CANVAS.spaces[colour, space]].max(axis=0)
    return min(INKS, key=lambda owner: abs(INKS[owner] - seen / seen.max()).sum())


def ending(box):
    box.go()
    heard = box.listen_for("rematch")
    assert "cue-win" in heard
    return spoken(heard[heard.index("cue-win") :])


def test_two_adults_with_real_dice_under_the_camera(tmp_path):
    with Box(tmp_path, camera="rendered", teach="never") as box:
        start(box, box.red, box.blue)
        reveal(box, red=4, blue=4)
        box.heard()
        box.listen_for("gather")
        assert box.listen_for("cue-reveal") == ["cue-knock"] * 3 + ["cue-reveal"]
        assert box.lights() == {"red": {4: "blinking"}, "blue": {4: "blinking"}}
        box.heard()
        box.red.press("NO")
        assert box.heard(0.5) == ["cue-clash", "who_matched"]
        box.blue.press("NO")
        assert box.lights() == {}

        reveal(box, red="7 JOKER", blue=2)
        assert "cue-joker" in box.heard()
        for length in (2, 3, 4, 5):
            reveal(box, red=length, blue="NO")
        reveal(box, red=6, blue=2)
        box.listen_for("last_go")
        red = {7: "joker", 6: "blinking"} | pawns(2, 3, 4, 5)
        assert box.lights() == {"red": red, "blue": pawns(2)}
        assert ending(box) == ["red", "wins", "full_board", "rematch"]


def test_six_players_and_a_tie_break(tmp_path):
    with Box(tmp_path, teach="never") as box:
        start(box, *box.pads)
        colours = ["red", "blue", "yellow", "pink", "white", "green"]
        for round_ in range(6):
            reveal(box, **{c: SPACES[(seat + round_) % 6] for seat, c in enumerate(colours)})
            if round_ == 1:
                box.wait(1.6)
                assert box.lights() == {
                    colour: {SPACES[seat]: "pawn", SPACES[(seat + 1) % 6]: "blinking"}
                    for seat, colour in enumerate(colours)
                }
        assert ending(box) == ["blue", "wins", "lower_last_piece", "rematch"]


def test_a_child_with_adults(tmp_path):
    with Box(tmp_path, teach="never") as box:
        box.green.press(2, "JOKER")
        assert box.listen_for("is_child")[-1] == "is_child"
        start(box, box.red, box.blue)
        box.throw(DICE)
        assert spoken(box.listen_for("waiting_for") + box.listen_for("green"))[-1] == "green"
        box.green.press(7, "JOKER", "JOKER")
        assert "lead" in box.heard(1.5)
        for _ in range(3):
            box.green.press(7)
            box.wait(0.5)
        assert box.heard(0.5)[:4] == ["cue-knock"] * 3 + ["cue-reveal"]
        box.go()
        assert box.lights() == {"green": {7: "joker"}}

        for _ in range(5):
            reveal(box, red=5, blue="NO", green=3)
        box.wait(1.6)
        green = {7: "joker", 6: "blinking"} | pawns(2, 3, 4, 5)
        assert box.lights() == {"red": pawns(5), "green": green}
        assert ending(box) == ["green", "wins", "full_board", "rematch"]


def test_three_slices_each(tmp_path):
    with Box(tmp_path, teach="never", slices=3) as box:
        start(box, box.red, box.pink)
        for count, length in enumerate(sorted(SPACES * 3), 1):
            reveal(box, red=length, pink="NO")
            if count == 4:
                box.go()
                assert box.lights() == {"red": pawns(2, 3), "blue": pawns(2), "green": pawns(2)}
                assert [owner_of(box, s, 2) for s in ("green", "white")] == ["red", "pink"]
        assert ending(box) == ["red", "wins", "full_board", "rematch"]


def test_one_player_with_a_bot(tmp_path, monkeypatch):
    sharp = replace(bots._STYLES[Strength.HARD], sight=12, wits=1)
    monkeypatch.setitem(bots._STYLES, Strength.HARD, sharp)
    with Box(tmp_path, teach="never", bot_strength="hard") as box:
        start(box, box.red)
        reveal(box, red=7)
        assert spoken(box.listen_for("says"))[-3:] == ["pink", "bot", "says"]
        assert box.lights() == {"red": {7: "blinking"}, "pink": {7: "blinking"}}
        assert box.heard()[-1].startswith(("word-", "face-"))
        box.red.press("NO")
        assert spoken(box.listen_for("if_so_or_go_if_not"))[:2] == ["red", "was_it"]
        box.red.hold(7)  # A hold is never also a yes.
        assert box.lights() == {"pink": {7: "blinking"}}
        box.red.press(7)
        assert box.lights() == {}

        box.go()
        for _ in range(6):
            reveal(box, red="NO")
        assert ending(box) == ["pink", "bot", "wins", "full_board", "rematch"]
