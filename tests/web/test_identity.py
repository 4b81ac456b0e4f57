from spuddle.web import limits
from spuddle.web.connection import REPLACED
from tests.web.pub import ELSEWHERE, SECRETS


def test_a_name_is_no_way_in(pub):
    pub.night("Owls", "Bats")
    impostor = pub.phone()
    assert impostor.says(type="join", name=" OWLS\u200b") == "team-name-taken"
    pub.roll()
    assert impostor.says(type="answer", roll=1, word="star") == "join-first"
    assert impostor.view["stage"] == "outside"


def test_a_token_cannot_be_made_from_a_teams_public_id(pub):
    _, owls, bats = pub.night("Owls", "Bats")
    team = owls.identity["token"].partition(".")[0]
    signature = bats.identity["token"].partition(".")[2]
    for forged in (team, f"{team}.", f"{team}.{signature}", "Owls", "", "é.é"):
        bats.says(type="hello", token=forged)
        assert (bats.identity["token"], bats.view["stage"]) == (None, "outside")
    assert owls.closed_with is None


def test_a_phone_that_wakes_gets_the_whole_view_and_its_own_answer(pub):
    _, owls, _ = pub.night("Owls", "Bats")
    pub.roll()
    owls.answers("star")
    owls.hangs_up()
    woken = pub.phone()
    woken.says(type="hello", token=owls.identity["token"])
    assert woken.view == owls.view
    assert woken.view["word"] == "star"


def test_a_code_moves_a_team_to_a_new_phone(pub):
    _, owls, _ = pub.night("Owls", "Bats")
    code, spare = owls.identity["code"], pub.phone()
    spare.says(type="rejoin", code=f" {code[:3].lower()}-{code[3:]}")
    # Its token is not the old phone's, because it gives no way into that phone's past games.
    assert spare.identity == owls.identity | {"token": spare.identity["token"]}
    assert spare.view["name"] == "Owls"
    assert SECRETS.guest_of(spare.identity["token"]) == owls.identity["id"]
    assert owls.closed_with == REPLACED


def test_a_token_outlasts_a_new_name_and_a_power_cut(pub):
    host, owls, bats = pub.night("Owls", "Bats")
    host.says(type="rename", team="team1", name="Night Owls")
    pub.roll()
    owls.answers("star")
    bats.answers("pod")
    pub.wait(3)
    pub.restart()
    phone = pub.phone()
    phone.says(type="hello", token=owls.identity["token"])
    assert phone.identity == owls.identity
    assert (phone.view["name"], phone.view["shown"]) == ("Night Owls", owls.view["shown"])
    assert phone.view["shown"]["word"] == "star"


def test_a_removed_team_cannot_play_but_may_join_again(pub):
    host, owls, *_ = pub.night("Owls", "Bats", "Cats")
    pub.roll()
    host.says(type="remove", teams=["team1"])
    assert owls.says(type="answer", roll=1, word="star") == "join-first"
    assert pub.phone().says(type="rejoin", code=owls.identity["code"]) == "no-such-code"
    owls.says(type="join", name="Polite Owls")
    assert owls.view["stage"] == "unapproved"


def test_guesses_at_a_code_run_out_for_that_address_alone(pub):
    _, owls, _ = pub.night("Owls", "Bats")
    code = owls.identity["code"]
    for _ in range(limits.CODE_GUESSES.burst):
        assert pub.phone().says(type="rejoin", code="AAAAAA") == "no-such-code"
    guesser = pub.phone()
    assert guesser.says(type="rejoin", code=code) == "too-many-codes"
    assert pub.phone(address=ELSEWHERE).says(type="rejoin", code=code) is None
    pub.wait(11)
    assert guesser.says(type="rejoin", code=code) is None


def test_the_night_goes_on_without_the_hosts_browser(pub):
    host, owls, _ = pub.night("Owls", "Bats")
    pub.roll()
    host.hangs_up()
    owls.answers("star")
    pub.wait(34)
    assert owls.view["stage"] == "reveal"
    assert "next" in [action["type"] for action in pub.host().view["actions"]]
