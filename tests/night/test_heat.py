import pytest

from spuddle.room.answers import AddTime, Answer, Overrule, Paper, Void, Wandered
from spuddle.room.command import HOST
from spuddle.room.dice import Correct
from spuddle.room.go import Go
from spuddle.room.pausing import Pause
from spuddle.room.team_commands import Remove
from spuddle.room.undo import Undo
from spuddle.rounds.tray import Trouble
from spuddle.views.audiences import Changes
from tests.night.pub import Pub
from tests.table import DICE, phone, refused


@pytest.fixture
def pub():
    return Pub("abc").begin()


def spaces(pub):
    return {row.name: row.spaces for row in pub.screen.standings}


def test_clashes_count_only_within_a_table():
    pub = Pub("abcdefgh").begin()
    (one, two, *_), (far, *_) = pub.tables
    pub.reveal(**{one: "line", two: "line", far: "line"})
    assert pub.outcomes([one, two, far]) == ["clash", "clash", "scored"]
    assert len(pub.audiences.phone(one).rivals) == 3


def test_no_answer_shows_to_anyone_else_before_the_reveal():
    seen = []
    for word in (None, "at", "staring", "zzz"):
        pub = Pub("abc").begin()
        pub.roll()
        pub.answer(a=word)
        pub.wait_until(lambda view: view.prompt.beat == 3)
        seen.append((pub.host, pub.view, pub.audiences.phone("b")))
    assert seen == [seen[0]] * 4


def test_the_dice_are_on_the_big_screen_only(pub):
    pub.roll()
    assert (pub.view.tray.faces, pub.audiences.phone("a").faces) == (tuple(DICE), ())


def test_the_knock_starts_once_all_are_in(pub):
    pub.roll()
    pub.answer(a=3, b=None)
    assert (pub.stage, pub.view.answered, pub.view.playing) == ("think", 2, 3)
    pub.answer(c=4)
    assert pub.stage == "knock"


def test_late_and_repeated_answers_change_nothing(pub):
    pub.roll()
    pub.answer(a=3)
    for team, step, why in [("a", None, "already-in"), ("b", 0, "too-late")]:
        with refused(why):
            pub.tell(Answer("at"), phone(team), step)
    pub.wait_for_reveal()
    with refused("too-late"):
        pub.answer(b=2)
    assert spaces(pub) == {"a": 1, "b": 0, "c": 0}


def test_there_is_no_stalemate_and_a_full_slice_plays_on():
    pub = Pub("ab", rolls=11).begin()
    for _ in range(3):
        pub.play()
    for length in range(2, 8):
        pub.play(a=length)
    pub.reveal(a=4, b=4)
    assert pub.outcomes("ab") == ["clash", "clash"]
    pub.next("end-round").play(b=4)
    assert (pub.stage, spaces(pub)) == ("standings", {"a": 6, "b": 1})


@pytest.mark.parametrize(("word", "explained"), [("start", False), ("tarts", True)])
def test_the_best_word_is_explained_unless_everyone_knows_it(pub, word, explained):
    pub.reveal(a=word)
    assert (pub.screen.best.word, word in pub.screen.meanings) == (word, explained)


def test_the_reveal_has_a_best_word_and_one_that_everyone_missed(pub):
    pub.reveal(a="staring", b="staring", c="listen")
    assert (pub.screen.best.word, pub.screen.best.teams) == ("listen", ("c",))
    assert len(pub.screen.missed) == 7
    assert pub.screen.missed != "staring"


def test_a_rude_word_is_never_the_best_and_nonsense_is_not_shown(pub):
    pub.reveal(a="arse", b="gronpl")
    assert (pub.screen.best, [t.shown.word for t in pub.screen.teams]) == (
        None,
        ["a•••", None, None],
    )
    assert [team.word for team in pub.host.teams] == ["arse", "gronpl", None]


def test_one_button_rolls_virtual_dice_for_a_whole_heat():
    pub, presses, rolls = Pub("ab", rolls=2), [], set()
    while pub.stage != "standings":
        if pub.button:
            presses.append(pub.button)
            pub.next()
        rolls.add(pub.view.tray.faces)
        pub.wait(1)
    assert presses == ["begin", "roll", "knock", "next-roll", "knock", "standings"]
    assert len(rolls - {()}) == 2


def test_a_double_tap_does_not_act_twice(pub):
    step = pub.view.step
    pub.next("roll")
    with refused("moved-on"):
        pub.tell(Go(), HOST, step)


def test_the_boxs_go_can_roll_but_cannot_cut_the_timer_short(pub):
    pub.tell(Go())
    assert pub.stage == "roll"
    pub.go()
    pub.go()
    pub.red.presses(4)
    assert (pub.stage, pub.news) == ("think", [])


def test_a_real_roll_scores_the_last_and_starts_the_next(pub):
    pub.reveal(a=4)
    pub.roll()
    assert (pub.stage, pub.view.rounds + 1, len(pub.screen.teams[0].pieces)) == (
        "think",
        2,
        1,
    )
    pub.roll("BCDFGHJKLMNE")
    assert pub.view.tray.faces == tuple(DICE)


def test_a_doubtful_roll_waits_for_the_host(pub):
    pub.roll(DICE[:11], Trouble.MISSING)
    assert (pub.stage, pub.button, pub.ask) == ("roll", "play-tray", "nudge")
    pub.tell(Correct(None, "D"))
    assert (pub.stage, pub.view.tray.faces) == ("think", tuple(DICE))


def test_a_die_corrected_after_the_reveal_changes_the_verdicts(pub):
    pub.reveal(a="cubs")
    assert pub.outcomes("a") == ["not-in-dice"]
    pub.tell(Correct(1, "C"))
    pub.tell(Correct(2, "U"))
    assert (pub.outcomes("a"), pub.screen.teams[0].shown.jokers) == (["scored"], 1)


def test_the_host_can_pause_and_add_ten_seconds(pub):
    pub.roll()
    pub.tell(Pause(), HOST)
    assert "pause" not in [action.type for action in pub.host.actions]
    pub.wait(600)
    pub.tell(AddTime(), HOST)
    pub.next("resume")
    assert pub.view.timer.left(pub.now) == 39
    assert pub.host.seconds_to_go == 39 + 20 + 7 * 50


def test_a_paused_knock_starts_again(pub):
    pub.roll()
    pub.wait_until(lambda view: view.prompt.beat == 2)
    pub.tell(Pause(), HOST)
    pub.next("resume")
    assert pub.view.prompt.beat == 0
    pub.wait_for_reveal()


def test_accepting_a_word_recomputes_the_clashes(pub):
    pub.reveal(a="plon", b="plon", c="gron")
    assert [(action.label, action.fields["keep"]) for action in pub.host.words[0].actions] == [
        ("Accept", False),
        ("Accept, and keep as a house word", True),
    ]
    pub.tell(Overrule("plon", allowed=True))
    pub.tell(Overrule("gron", allowed=True, keep=True))
    assert pub.outcomes("abc") == ["clash", "clash", "scored"]
    pub.reveal(a="plon", b="gron")
    assert pub.outcomes("ab") == ["not-a-word", "scored"]


def test_a_ruling_holds_for_a_paper_answer_typed_after_it(pub):
    pub.reveal(a="line")
    assert [(action.label, action.fields["keep"]) for action in pub.host.words[0].actions] == [
        ("Reject", False),
        ("Reject, and ban from now on", True),
    ]
    pub.tell(Overrule("line", allowed=False))
    pub.tell(Paper("b", "Line"))
    assert pub.outcomes("ab") == ["not-a-word", "not-a-word"]


def test_a_paper_answer_can_clash_and_a_void_lifts_it(pub):
    pub.reveal(a="line", c=None)
    assert [team.id for team in pub.host.teams if "void" in team.may] == ["a"]
    pub.tell(Paper("b", "line"))
    assert pub.outcomes("ab") == ["clash", "clash"]
    pub.tell(Void("b"))
    assert pub.outcomes("ab") == ["scored", "pass"]


def test_a_removed_teams_word_blocks_nobody(pub):
    pub.reveal(a="line", b="line")
    pub.tell(Remove(("b",)))
    assert pub.outcomes("a") == ["scored"]


def test_an_answer_voided_in_time_can_be_given_again(pub):
    pub.roll()
    pub.answer(a="lien")
    assert [team.id for team in pub.host.teams if "void" in team.may] == ["a"]
    before = pub.audiences
    pub.tell(Void("a"))
    assert pub.audiences.changes_since(before) == Changes({"a"}, only_a_tally=True)
    before = pub.audiences
    pub.answer(a="line")
    assert pub.audiences.changes_since(before) == Changes({"a"}, only_a_tally=True)


def test_a_team_that_left_the_page_is_flagged_not_punished(pub):
    pub.roll()
    pub.tell(Wandered(), phone("a"))
    pub.answer(a=4, b=5)
    pub.tell(Wandered(), phone("b"))
    pub.wait_for_reveal()
    assert [team.wandered for team in pub.host.teams] == [True, False, False]
    assert pub.outcomes("a") == ["scored"]


def test_undo_takes_back_the_roll_in_play_and_then_the_one_before(pub):
    pub.play(a=2)
    pub.reveal(a=3)
    for stage, left in (("roll", 1), ("say", 1), ("roll", 0)):
        pub.tell(Undo(), HOST)
        assert (pub.stage, spaces(pub)["a"]) == (stage, left)
    with refused("nothing-to-undo"):
        pub.tell(Undo(), HOST)


def test_a_word_can_be_accepted_after_the_host_has_gone_on(pub):
    pub.play(a="plon", b=5)
    assert spaces(pub)["a"] == 0
    pub.tell(Undo(), HOST)
    assert pub.audiences.phone("a").verdict.endswith("not in the word list.")
    pub.tell(Overrule("plon", allowed=True))
    pub.power_cut()
    pub.next("end-round")
    assert (pub.view.rounds + 1, spaces(pub)["a"], spaces(pub)["b"]) == (2, 1, 1)


def test_teams_and_revealed_answers_survive_a_power_cut(pub):
    pub.play(a=2)
    pub.reveal(a="plon", b=5)
    pub.tell(Overrule("plon", allowed=True))
    before = pub.screen
    pub.power_cut()
    assert (pub.screen.teams, pub.screen.standings) == (before.teams, before.standings)


def test_an_unrevealed_roll_is_rolled_again_after_a_power_cut(pub):
    pub.play(a=2)
    pub.roll()
    pub.answer(a=3)
    pub.power_cut()
    assert (pub.stage, pub.view.rounds + 1, pub.view.tray.faces) == ("roll", 2, ())
    assert "restarted" in pub.audiences.phone("a").note
    pub.tell(Undo(), HOST)
    pub.tell(Undo(), HOST)
    pub.power_cut()
    assert (pub.view.rounds + 1, spaces(pub)["a"]) == (1, 0)


def test_holds_at_the_box_cannot_undo_or_pause_a_heat(pub):
    pub.play(a=2)
    pub.roll()
    before = pub.screen
    pub.press(Undo())
    pub.press(Pause())
    assert pub.screen == before


def test_a_night_left_open_can_be_set_aside_from_the_pads_and_is_not_lost(pub):
    pub.play(a=2)
    pub.power_cut()
    pub.red.presses(2)
    assert pub.news == ["resumed", "night-open"]
    pub.tell(Pause())
    pub.wait(1)
    pub.start(pub.red, pub.blue).power_cut()
    assert (pub.room.format.name, pub.ask) == ("party", "paused")
    pub.red.presses("NO")
    pub.go()
    pub.power_cut()
    assert spaces(pub)["a"] == 1


def test_an_answer_from_before_a_power_cut_does_not_land_on_a_new_roll(pub):
    pub.roll()
    late = pub.view.step
    pub.power_cut()
    pub.roll()
    with refused("too-late"):
        pub.tell(Answer("at"), phone("a"), late)


def test_a_phone_is_told_the_times_of_the_knocks_once_and_they_fall_at_those_times():
    pub = Pub("ab").begin()
    pub.roll()
    pub.answer(a=4, b=5)
    told = pub.audiences.phone("a")
    for beat, time in enumerate(told.knocks, 1):
        before = pub.audiences
        pub.wait_until(lambda view, beat=beat: view.prompt.beat == beat)
        assert (pub.now, pub.audiences.phone("a")) == (time, told)
        assert pub.audiences.changes_since(before) == Changes(set())
    assert len(told.knocks) == 3


def test_the_host_is_asked_before_knocking_on_a_roll_that_nobody_has_answered(pub):
    def question():
        return next(action.question for action in pub.host.actions if action.type == "next")

    pub.roll()
    assert question().startswith("Nobody has answered")
    pub.answer(a="line")
    assert not question()
