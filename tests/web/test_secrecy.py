"""Until the reveal, what others are sent must not depend on what a team answered."""

import re
from datetime import date

import pytest

from spuddle.formats import daily
from spuddle.words import meanings
from tests.web.pub import AS_HOST, HERE, Pub

# Short, long, needing a joker, not a word, the same as a rival's, and a pass.
SECRET_ANSWERS = ["at", "staring", "zest", "xqzt", "line", None]


def heat(pub):
    return pub.night("Owls", "Bats", "Cats")[1:]


def second_heat_for_points(pub):
    """With standings to show, and the dice on phones."""
    host, *phones = pub.night("Owls", "Bats", "Cats", rolls=1, scoring="points")
    assert host.says(type="show-dice", on_phones=True) is None
    pub.roll()
    for phone, word in zip(phones, ("star", "pod", None), strict=True):
        phone.answers(word)
    pub.wait(3)
    host.presses_next()
    assert host.says(type="heat") is None
    return phones


def party(pub):
    return pub.party("Owls", "Bats", "Cats")


def practice(pub):
    host, *phones = pub.night("Owls", "Bats", "Cats")
    assert host.says(type="practice") is None
    return phones


def heat_with_a_paper_team(pub):
    host, *phones = pub.night("Owls", "Bats", "Cats")
    assert host.says(type="enter", name="Moles", on_paper=True) is None
    return phones


def after_a_level_heat(pub, **message):
    host, *phones = pub.night("Owls", "Bats", "Cats", rolls=1)
    pub.roll()
    for phone in phones:
        phone.answers(None)
    pub.wait(3)
    host.presses_next()
    assert host.says(**message) is None
    return phones


def sudden_death(pub):
    return after_a_level_heat(pub, type="sudden-death", place=1)


def final(pub):
    return after_a_level_heat(pub, type="final")


def overheard(folder, setting, secret):
    """Every byte that anyone but the Owls could get, up to the last knock and just after it."""
    with Pub(folder) as pub:
        owls, bats, cats = setting(pub)
        host = pub.host()
        pub.connect("/ws/screen")
        pub.connect("/ws/screen", HERE)
        pub.connect("/ws/box", **AS_HOST)
        pub.connect("/ws/host?rehearsal", **AS_HOST)
        pub.connect("/ws/screen?rehearsal")
        pub.phone()
        pub.roll()
        pub.wait(1.2)
        for typed in range(1, len(secret or "") + 1):  # so neither may the number of drafts
            assert owls.says(**owls.action("draft", word=secret[:typed])) is None
        assert owls.answers(secret) is None
        assert bats.answers("line") is None
        pages = []

        def everything():
            for url in ("/api/view", "/api/check?word=line", "/healthz", "/api/season/screen"):
                pages.append(pub.get(url).content)
            for url in ("nights", "nights/1/results.csv", "nights/1/column", "history/games"):
                pages.append(pub.get(f"/api/{url}", headers=AS_HOST).content)
            return [*pages, *(tuple(c.frames) for c in pub.clients if c is not owls)]

        everything()
        assert cats.answers("pod") is None
        host.says(**host.action("next"))  # a party waits for it
        while pub.console.runner.audiences.table.prompt.beat < 3:
            assert bats.view["stage"] in ("answer", "knock")
            pub.wait(0.2)
        pub.connect("/ws/screen")  # a newcomer gets the whole view
        before = everything()
        pub.wait(1)
        if setting is heat_with_a_paper_team:  # The secret must last until the slips are in.
            pub.wait(60)
            before = everything()
            host.presses_next()
        assert bats.view["stage"] == "reveal"
        pub.wait(12)  # A table's words are called one by one.
        return before, bats.view["rivals"]


@pytest.mark.parametrize(
    "setting",
    [heat, second_heat_for_points, practice, heat_with_a_paper_team, sudden_death, party, final],
)
def test_no_answer_changes_a_byte_that_others_get_before_the_reveal(tmp_path, setting):
    runs = [overheard(tmp_path / str(word), setting, word) for word in SECRET_ANSWERS]
    for before, _ in runs[1:]:
        assert before == runs[0][0]
    assert len({str(revealed) for _, revealed in runs}) == len(SECRET_ANSWERS)


@pytest.mark.parametrize("setting", [heat, party, final])
def test_a_draft_is_sent_to_nobody_else_and_is_not_stored(pub, setting):
    owls, *_ = setting(pub)
    pub.connect("/ws/screen")
    pub.roll()
    pub.wait(1)
    owls.says(**owls.action("draft", word="xqzt"))
    pub.wait(1)
    assert owls.view["draft"] == "xqzt"
    assert "xqzt" not in str([client.frames for client in pub.clients if client is not owls])
    assert not any(b"xqzt" in path.read_bytes() for path in pub.folder.iterdir())


@pytest.mark.parametrize("setting", [heat, party])
def test_a_team_gets_no_verdict_on_its_own_word(tmp_path, setting):
    def own_frames(word):
        with Pub(tmp_path / word) as pub:
            owls, *_ = setting(pub)
            pub.roll()
            owls.answers(word)
            assert owls.view["word"] == word
            return [frame.replace(word, "WORD") for frame in owls.frames]

    assert own_frames("grid") == own_frames("zest") == own_frames("xqzt")


@pytest.mark.parametrize("setting", [heat, party, final])
def test_the_word_check_is_shut_from_the_roll_to_the_reveal(pub, setting):
    owls, *_ = setting(pub)
    assert pub.get("/api/check?word=star").json()["why_not"] is None
    pub.roll()
    owls.answers("star")
    while owls.view["stage"] != "reveal":
        reply = pub.get("/api/check?word=star")
        assert (reply.status_code, list(reply.json())) == (409, ["error"])
        pub.wait(1)
    assert pub.get("/api/check?word=zest").json() == {
        "word": "zest",
        "why_not": None,
        "jokers_needed": 1,
        "meanings": list(meanings("zest")),
    }


def test_a_pause_does_not_open_the_word_check(pub):
    host, *_ = pub.night("Owls", "Bats")
    pub.roll()
    host.says(type="pause")
    assert pub.get("/api/check?word=star").status_code == 409


def test_only_its_owner_and_the_host_see_a_code_or_an_unapproved_name(pub):
    host, owls, bats = pub.night("Owls", "Bats")
    screen = pub.connect("/ws/screen")
    pub.phone("Rude Name")
    pub.wait(0.2)
    public = "".join([*screen.frames, *bats.frames, pub.get("/api/view").text])
    hosts = "".join(host.frames)
    for private in (owls.identity["code"], "Rude Name"):
        assert private in hosts
        assert private not in public
    assert owls.identity["token"] not in public + hosts


def test_a_hint_is_sent_to_nobody_else_and_is_not_stored(pub):
    owls, *_ = party(pub)
    pub.host(), pub.connect("/ws/screen"), pub.connect("/ws/box", **AS_HOST)
    pub.roll()
    for number in (1, 2):
        assert owls.says(type="hint", number=number) is None
    pub.wait(1)
    meaning = owls.view["home"]["hint"].partition("It means: ")[2][:20]
    others = str([client.frames for client in pub.clients if client is not owls])
    assert "Owls took a hint" in others
    assert [text for text in (meaning, "starting with") if text in others] == []
    assert not any(meaning.encode() in path.read_bytes() for path in pub.folder.iterdir())


@pytest.mark.parametrize("kind", ["answer", "draft"])
def test_no_word_changes_a_byte_that_is_sent_to_a_phone_that_takes_over_its_seat(tmp_path, kind):
    def taken_over(secret):
        with Pub(tmp_path / str(secret)) as pub:
            owls, bats, _ = party(pub)
            pub.roll()
            assert owls.says(type="hint", number=1) is None
            assert owls.says(**owls.action(kind, word=secret)) is None
            owls.hangs_up()
            assert bats.says(**bats.action("free")) is None
            rival = pub.phone()
            assert rival.says(**rival.action("claim")) is None
            pub.wait(1)
            assert (rival.view["name"], rival.view["answered"]) == ("Owls", kind == "answer")
            assert rival.view["home"]["hint"] == ""
            before = tuple(rival.frames)
            pub.wait(60)
            assert rival.view["word"] == secret
            return before

    secrets = [secret for secret in SECRET_ANSWERS if secret or kind == "answer"]
    assert len(set(map(taken_over, secrets))) == 1


def seen_of_a_daily_game(folder, day, word):
    """Every byte that others get, the owner too, while Ann plays and after she has given up."""
    with Pub(folder) as pub:
        pub.host(), pub.connect("/ws/screen"), pub.connect("/ws/box", **AS_HOST)
        pub.phone("Bob")
        ann, pages = pub.phone(), []

        def look():
            pub.wait(3)
            for url in ("view", "check?word=zest", "history/games", "history/games/1"):
                pages.append(pub.get(f"/api/{url}", headers=AS_HOST).text)

        for message in (
            {"type": "solo", "name": "Ann", "daily": str(day)},
            {"type": "hint", "number": 1},
            {"type": "answer", "word": word},
            {"type": "go"},
            {"type": "leave"},
        ):
            assert ann.says(**message) is None
            look()
        assert pub.get("/api/history/games/1", headers=AS_HOST).json()["day"] == str(day)
        frames = [frame for c in pub.clients if c is not ann for frame in c.frames]
        (player,) = pub.console.store.records().history.roster.everyone  # Her id is random.
        return re.sub(rf"2027-01-0\d|\d January|{player.id}", "", str([pages, frames]))


def test_nothing_that_others_get_depends_on_a_days_rolls_or_words(tmp_path):
    days = date(2027, 1, 1), date(2027, 1, 2)
    words = (daily.days_roll(day, 0).rival_words[1] for day in days)
    first, second = map(seen_of_a_daily_game, (tmp_path / "1", tmp_path / "2"), days, words)
    assert first == second
