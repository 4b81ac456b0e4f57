"""Words laid in the simulated tray, read by the real camera process, and judged by ear and eye."""

from spuddle.testing import Box
from tests.box.playing import CANVAS, DICE, reveal, spoken, start, watch


def rim(box):
    """Which of red, green and blue the rim shows most."""
    return "rgb"[watch(box, 1)[:, CANVAS.rim].sum(axis=(0, 1)).argmax()]


def test_a_challenge_needs_no_screen(tmp_path):
    with Box(tmp_path, camera="rendered", teach="never") as box:
        start(box, box.red, box.blue)
        reveal(box, red=5, blue=3)
        box.blue.hold(5)
        box.listen_for("prove_it_lay_your_word_in_a_row")
        box.lay("pla_e")
        assert spoken(box.listen_for("it_needs_the_joker"))[-2] == "fits"
        assert rim(box) == "g"

        box.red.hold(3)
        box.listen_for("prove_it_lay_your_word_in_a_row")
        box.lay("gno")
        heard = spoken(box.listen_for("is_not_in_my_word_list"))
        assert heard[-4:-1] == ["face-g", "face-n", "face-o"]
        assert (rim(box), list(box.lights())) == ("r", ["red"])

        box.go()
        box.throw("MUCHTOWAYEBK")
        box.listen_for("cue-start")
        assert box.lights() == {"red": {5: "joker"}}


def test_a_phone_chooses_the_laying_game_and_the_box_remembers_it(tmp_path):
    with Box(tmp_path, teach="never") as box:
        box.red.press(2)
        box.phone().send("dial", dial="game", value="laying")
    with Box(tmp_path, camera="rendered") as box:
        box.red.press(2)
        box.go()
        box.throw(DICE)
        box.listen_for("lay_your_word_in_a_row")
        box.lay("opaline")
        box.listen_for("press_go_to_play_it")
        box.go()
        box.listen_for("cue-reveal")
        box.wait(2)
        assert box.lights()["red"] == {7: "blinking"}
