"""Words laid in the simulated tray, read by the real camera process, and judged by ear and eye."""

from tests.box.box import Box

HELD = 1.7


def rim(box):
    """Which of red, green and blue the rim shows most."""
    return "rgb"[box.watch(1)[:, box.canvas.rim].sum(axis=(0, 1)).argmax()]


def spoken(heard):
    return [name for name in heard if not name.startswith("cue-")]


def test_a_challenge_needs_no_screen(tmp_path):
    with Box(tmp_path, real_camera=True) as box:
        box.start(box.red, box.blue)
        box.reveal(red=5, blue=3)
        box.blue.presses(5, hold=HELD)
        box.listen_for("prove_it_lay_your_word_in_a_row")
        box.simulation.lay("pla_e")
        assert spoken(box.listen_for("it_needs_the_joker"))[-2] == "fits"
        assert rim(box) == "g"

        box.red.presses(3, hold=HELD)
        box.listen_for("prove_it_lay_your_word_in_a_row")
        box.simulation.lay("gno")
        heard = spoken(box.listen_for("is_not_in_my_word_list"))
        assert heard[-4:-1] == ["face-g", "face-n", "face-o"]
        assert (rim(box), list(box.board())) == ("r", ["red"])

        box.go()
        box.roll("MUCHTOWAYEBK")
        box.listen_for("cue-start")
        assert box.board() == {"red": {5: "joker"}}


def test_a_child_hears_a_word_and_then_plays_alone_with_the_dice(tmp_path):
    with Box(tmp_path, real_camera=True) as box:
        box.red.presses("JOKER", hold=HELD)
        box.simulation.lay("dog")
        assert spoken(box.listen_for("spells"))[-4:] == ["face-d", "face-o", "face-g", "spells"]

        box.red.presses(2, hold=HELD)
        assert "you_will_lay_each_word_in_the_dice_and_i_will_judge_it" in box.heard(1)
        box.go()
        box.roll()
        box.listen_for("lay_your_word_in_a_row")
        box.simulation.lay("opaline")
        box.listen_for("press_go_to_play_it")
        box.go()
        box.listen_for("cue-reveal")
        box.wait(2)
        assert box.board()["red"] == {7: "blinking"}
