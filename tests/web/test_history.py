"""The history's routes, over games that are stored before the console starts."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from spuddle.rounds.events import Abandoned, Reopened
from spuddle.rounds.seats import Colour, Seat, Strength
from spuddle.store.log import Store, stored_games
from tests.records.games import events_of, won_by
from tests.store.games import keep
from tests.store.test_log import run_sql
from tests.store.test_releases import RELEASE
from tests.web.pub import AS_HOST, SECRETS, Pub

EASY, HARD = Strength.EASY, Strength.HARD
FAMILY = (
    won_by(0, "Ada", "Bo"),
    won_by(0, "ADA", "Bo", misses=2),
    won_by(1, "Ada", "Bo", EASY),
    won_by(1, "Ada", EASY),
)


@pytest.fixture
def home(tmp_path):
    pubs = []

    def start(*games):
        keep(tmp_path, *games)
        pubs.append(Pub(tmp_path))
        return pubs[-1]

    yield start
    for pub in pubs:
        pub.__exit__()


def get(pub, path, **params):
    return pub.get(f"/api/history/{path}", headers=AS_HOST, params=params).json()


def post(pub, kind, name="", **body):
    """Corrects the player who has this name."""
    revision, player = pub.console.store.records().revision, id_of(pub, name)
    body = {"type": kind, "revision": revision, "player": player} | body
    if "to" in body:
        body["name"] = body.pop("to")
    reply = pub.request("POST", "/api/history/corrections", headers=AS_HOST, json=body)
    return None if reply.is_success else reply.json()["error"]


def id_of(pub, name):
    lines = get(pub, "players")["players"]
    return next((line["who"]["player"] for line in lines if line["title"] == name), "nobody")


def record_of(pub, name):
    return get(pub, "player", id=id_of(pub, name), today="2027-01-01")


def headlines(pub, **params):
    return [game["headline"] for game in get(pub, "games", **params)["games"]]


def players(pub):
    return {line["title"]: (line["wins"], line["games"]) for line in get(pub, "players")["players"]}


def daily(day, name="Ada", misses=0):
    return won_by(0, name, EASY, daily=f"2027-01-{day:02}", misses=misses)


def given_up(events):
    return [*events[:4], Abandoned()]


def test_a_players_record_has_bests_and_each_rival(home):
    ada = record_of(home(*FAMILY), "Ada")
    assert (ada["who"]["name"], ada["wins"], ada["games"]) == ("Ada", 2, 4)
    bests = [(best["word"], best["figure"], best["game"]) for best in ada["bests"]]
    assert bests == [("plaster", "7 letters", 1), (None, "6 rounds", 1), (None, "2 games", None)]
    rivals = [(r["who"]["name"], r["games"], r["ahead"], r["behind"]) for r in ada["rivals"]]
    assert rivals == [("Bo", 3, 2, 1), ("Easy bot", 2, 0, 1)]


def test_a_game_is_shown_round_by_round_with_no_rude_word_and_no_stray_typing(home):
    rounds = [["arse", "arse", 5], ["qqqzzz", "stare", None]]
    pub = home([*events_of(["Ada", "Bo", None], rounds), Abandoned()])
    game = get(pub, "games/1")
    assert [[(p["said"], p["verdict"]) for p in r["plays"]] for r in game["rounds"]] == [
        [("4 letters", "clash"), ("4 letters", "clash"), ("5 letters", "scores")],
        [("6 letters", "not allowed"), ("stare", "scores"), ("", "pass")],
    ]
    assert "arse" not in str(game).lower()
    assert (game["headline"], players(pub)["Bo"]) == ("Stopped after 2 rounds", (0, 0))


def test_games_come_a_page_at_a_time(home):
    pub = home(*[FAMILY[0]] * 44)
    pages = [get(pub, "games")]
    while pages[-1]["older"]:
        pages.append(get(pub, "games", before=pages[-1]["older"]))
    assert [game["number"] for page in pages for game in page["games"]] == list(range(44, 0, -1))


def test_a_game_is_listed_only_while_it_is_over(home):
    *most, last = FAMILY[0]
    pub = home(most)
    assert (headlines(pub), pub.get("/api/history/games/1", headers=AS_HOST).status_code) == (
        [],
        404,
    )
    pub.console.store.append([last])
    assert headlines(pub) == ["Ada won in 6 rounds"]
    pub.console.store.append([Reopened()])
    assert (headlines(pub), players(pub)) == ([], {})


def test_release_1s_games_appear_without_its_pub_final(tmp_path):
    shutil.copytree(RELEASE / "data", tmp_path, dirs_exist_ok=True)
    with Pub(tmp_path) as pub:
        assert [game["number"] for game in get(pub, "games")["games"]] == [1]
        assert players(pub) == {"Red": (1, 1), "Blue": (0, 1)}
        assert get(pub, "games/1")["rounds"][0]["plays"][1]["verdict"] == "withdrawn"


def test_last_nights_teams_can_play_at_home_and_a_demo_is_left_out(tmp_path):
    shutil.copytree(RELEASE / "data", tmp_path, dirs_exist_ok=True)
    started, *rest = dict(stored_games(tmp_path))[3]  # the final
    keep(tmp_path, [replace(started, format="party"), *rest])
    with closing(Store(tmp_path, demo=True)) as demo:
        demo.append(FAMILY[0])
    with Pub(tmp_path) as pub:
        assert [game["number"] for game in get(pub, "games")["games"]] == [6, 5, 1]


def test_a_game_that_was_spoilt_while_the_console_ran_is_repaired_as_it_is_read(home, tmp_path):
    pub = home(*FAMILY)
    run_sql(tmp_path / "spuddle.db", "UPDATE events SET body = 'x' WHERE stream = 2 AND number = 3")
    assert len(get(pub, "games/2")["rounds"]) == 8
    assert "damaged" in pub.get("/healthz").json()["parts"]["store"]["detail"]


def test_a_streak_counts_days_filled_at_the_first_attempt(home):
    pub = home(daily(1), given_up(daily(2)), daily(2), daily(3, misses=2), daily(3), daily(4))

    def on(day):
        record = get(pub, "daily", today=f"2027-01-{day:02}", player="ada")
        return record["streak"], record["played"], record["rolls"]

    assert [on(day) for day in range(1, 7)] == [
        (1, True, 6),
        (0, True, None),
        (1, True, 8),
        (2, True, 6),
        (2, False, None),
        (0, False, None),
    ]
    assert "does not count" in get(pub, "games/3")["notes"][-1]
    assert players(pub) == {"Ada": (0, 0)}


def test_each_player_has_a_streak_and_so_has_the_household(home):
    pub = home(daily(1), daily(2, "Bo"), daily(3, None), given_up(daily(3)))
    whose = ({}, {"player": "Ada"}, {"player": "Bo"}, {"player": ""})
    assert [get(pub, "daily", today="2027-01-03", **w)["streak"] for w in whose] == [3, 0, 1, 1]


def test_a_days_words_are_hidden_until_it_is_over(home):
    pub = home(daily(1), daily(2), daily(2, "Bo")[:1])
    assert [len(get(pub, f"games/{n}")["rounds"]) for n in (1, 2)] == [6, 0]
    assert "plaster" not in str([get(pub, "games"), record_of(pub, "Ada")])


def test_a_rename_lasts_and_can_be_undone(home):
    pub = home(*FAMILY)
    assert post(pub, "rename", "Bo", to=" Bob ") is None
    pub.restart()
    assert players(pub) == {"Ada": (2, 4), "Bob": (1, 3)}
    assert "Bo " not in str(get(pub, "games/3")).replace("'", " ")
    [change] = get(pub, "players")["changes"]
    assert change["line"] == "Bo became Bob."
    post(pub, "undo", mend=change["id"])
    assert players(pub) == {"Ada": (2, 4), "Bo": (1, 3)}


def test_two_who_sat_together_cannot_be_merged_and_others_can(home):
    pub = home(won_by(0, None, EASY), won_by(0, "Ada", "Bo"), won_by(0, "Cy", EASY))
    assert "sat in the same game" in post(pub, "merge", "Bo", other=id_of(pub, "Ada"))
    assert get(pub, "players")["changes"] == []
    assert post(pub, "merge", "Red", other=id_of(pub, "Ada")) is None
    assert players(pub) == {"Ada": (2, 2), "Bo": (0, 1), "Cy": (1, 1)}


def test_a_forgotten_name_is_on_no_page_and_the_games_stay(home):
    pub = home(*FAMILY)
    post(pub, "rename", "Ada", to="Adah")
    post(pub, "forget", "Adah")
    assert headlines(pub) == [
        "Easy bot won in 6 rounds",
        "Bo won in 6 rounds",
        "Someone won in 8 rounds",
        "Someone won in 6 rounds",
    ]
    pages = [get(pub, "players"), get(pub, "games/2"), record_of(pub, "Bo")]
    assert "ada" not in str(pages).lower()


def test_the_box_recalls_levels_and_pads_names_under_todays_names(home):
    started, *rest = won_by(0, None, HARD)
    seats = (Seat(Colour.RED, guest_name="Ada", player="ada"), started.seats[1])
    pub = home([replace(started, seats=seats), *rest])

    def recalled(name):
        memory = pub.room.memory
        return memory.name_at(Colour.RED), memory.level([Seat(Colour.RED, guest_name=name)])

    assert recalled("Ada") == ("Ada", Strength.EXPERT)
    post(pub, "rename", "Ada", to="Adah")
    assert recalled("Adah") == ("Adah", Strength.EXPERT)
    post(pub, "forget", "Adah")
    assert recalled("Adah") == recalled(None) == (None, EASY)


def test_a_bad_or_stale_change_says_why_and_changes_nothing(home):
    pub = home(*FAMILY)
    refusals = {
        "not in the history": post(pub, "forget", "Cy"),
        "same as before": post(pub, "rename", "Bo", to="Bo"),
        "already a player": post(pub, "rename", "Bo", to="ada"),
        "by their colours": post(pub, "rename", "Bo", to="PINK bot"),
        "Type a name": post(pub, "rename", "Bo", to=" \u200b"),
        "out of date": post(pub, "forget", "Bo", revision=7),
        "try again": post(pub, "undo", mend="none"),
    }
    assert all(why in error for why, error in refusals.items())
    assert pub.console.store.records().revision == 0


@pytest.mark.parametrize(
    "path", ["games/0", "games/x", "games/9", "games?before=x", "player", "daily?today=now"]
)
def test_a_bad_address_gets_a_reason(pub, path):
    reply = pub.get(f"/api/history/{path}", headers=AS_HOST)
    assert reply.status_code in (400, 404, 409)
    assert reply.json()["error"]


def test_the_calendars_ends_are_days_too(pub):
    assert [get(pub, "daily", today=day)["streak"] for day in ("0001-01-01", "9999-12-31")] == [
        0,
        0,
    ]


def as_phone(token):
    return {"authorization": f"Bearer {token}"}


def games_of(pub, token, **params):
    page = pub.get("/api/history/games", headers=as_phone(token), params=params).json()
    return [game["number"] for game in page["games"]]


def test_a_neighbour_reads_only_the_daily_streak_which_holds_no_name(home):
    pub = home(*FAMILY, daily(1))
    paths = [f"/api/history/{path}" for path in ("games", "games/1", "players")]
    for headers in ({}, as_phone("id-Bo"), as_phone("id-Bo." + "0" * 32)):
        assert {pub.get(path, headers=headers).status_code for path in paths} == {401}
    assert {pub.get(path, headers=AS_HOST).status_code for path in paths} == {200}
    streak = pub.get("/api/history/daily?today=2027-01-01")
    assert (streak.json()["streak"], "Ada" in streak.text) == (1, False)


def test_a_phone_reads_the_games_that_it_played_and_no_others(home):
    pub, bo = home(*FAMILY), SECRETS.token("id-Bo")
    assert games_of(pub, bo) == games_of(pub, bo, player="Ada") == [3, 2, 1]
    assert games_of(pub, SECRETS.token("a newcomer")) == []
    paths = ("games/3", "games/4", "games/99", "players", "player?id=x&today=2027-01-01")
    replies = [pub.get(f"/api/history/{path}", headers=as_phone(bo)) for path in paths]
    assert [reply.status_code for reply in replies] == [200, 401, 401, 401, 401]
    post(pub, "forget", "Bo")
    assert games_of(pub, bo) == []


@pytest.mark.parametrize("way", ["claim", "rejoin"])
def test_a_phone_that_takes_over_a_seat_does_not_get_its_earlier_games(home, way):
    *so_far, last = won_by(0, "Ada", "Bo")
    pub = home(*FAMILY, so_far[:4])
    ada, stranger = pub.phone(), pub.phone()
    ada.says(type="hello", token=SECRETS.token("id-Ada"))
    if way == "claim":
        assert ada.says(type="free", seat="id-Bo") is None
        assert stranger.says(type="claim", seat="id-Bo") is None
    else:
        assert stranger.says(type="rejoin", code=SECRETS.code("id-Bo")) is None
    pub.console.store.append([*so_far[4:], last])
    token = stranger.identity["token"]
    assert games_of(pub, token) == [5]
    stranger.says(type="hello", token=token)
    assert stranger.identity["token"] == token
    assert pub.get("/api/history/games", headers=as_phone(token.replace(".4.", "."))).is_error
