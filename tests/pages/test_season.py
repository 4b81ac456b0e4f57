"""The second week of a quiz, in the browser."""

from contextlib import closing

from playwright.sync_api import expect

from spuddle.room.hosting import CloseNight
from spuddle.store.log import Store
from tests.night.pub import Pub as Night
from tests.pages.pub import Pub, answer, approve_all, audit, sees, tap
from tests.running import Sim


def store_last_week(folder):
    night = Night(["bears", "owls"], rolls=1).begin()
    night.play(bears=5, owls=4)
    night.next("podium").tell(CloseNight("2027-05-03"))
    with closing(Store(folder)) as store:
        store.append(night=night.night_log)


def test_the_host_starts_from_last_weeks_teams_and_corrects_the_league(browser, tmp_path):
    store_last_week(tmp_path)
    with Sim(tmp_path) as sim, Pub(browser, sim) as pub:
        host, screen = pub.host(), pub.screen()
        tap(host, "Open a pub night")
        bears = pub.phone("The Bears")
        host.get_by_label("bears", exact=True).check()
        tap(host, "Add 1 team")
        sees(host, "0 of 1 online")
        sees(host, "“The Bears” is a new name.")
        audit(host)
        host.get_by_label("Which team is The Bears?").first.select_option(label="bears")
        expect(bears.locator("#team")).to_have_text("bears")

        tap(bears, "The league")
        sees(bears, "plane")
        host.locator("#season > summary").click()
        tap(host, "Show it on the big screen")
        sees(screen, "After 1 night, before tonight")
        host.get_by_text("Rename or merge a team").click()
        tap(host, "owls")
        host.get_by_label("Its name in the league").fill("<b>Owls</b>")
        tap(host, "Rename")
        sees(screen, "<b>Owls</b>")
        sees(bears, "<b>Owls</b>")
        audit(host, bears, screen)


def test_the_host_is_asked_about_a_waiting_team_and_an_open_question(browser, tmp_path):
    store_last_week(tmp_path)
    with Sim(tmp_path) as sim, Pub(browser, sim) as pub:
        host = pub.host()
        host.get_by_label("Rolls in the heat").fill("1")
        tap(host, "Open a pub night")
        bears, cats = pub.phone("The Bears"), pub.phone("Cats")
        approve_all(host, 2)
        late = pub.phone("Latecomers")
        sees(host, "Latecomers")
        tap(host, "Start the heat")
        sees(host, "1 team waiting to be approved")
        tap(host, "Approve them and start")
        tap(host, "Roll the dice")
        sees(host, "0 of 3")
        words = pub.words()
        answer({bears: words[4][0], cats: words[3][0], late: words[2][0]})
        for label in ("Show the standings", "Show the podium", "Close the night"):
            tap(host, label)
        sees(host, "each counts as a new team in the league")
        expect(host.get_by_role("dialog")).to_contain_text("The Bears")
        audit(host)
        tap(host, "Go back and answer")
        assert pub.view()["night"]["stage"] == "podium"


def test_a_second_host_sees_which_team_the_first_has_chosen(browser, tmp_path):
    store_last_week(tmp_path)
    with Sim(tmp_path) as sim, Pub(browser, sim) as pub:
        first, second = pub.host(), pub.host()
        tap(first, "Open a pub night")
        pub.phone("Zebras")
        one, other = (host.get_by_label("Which team is Zebras?").first for host in (first, second))
        expect(other.locator("option:checked")).to_have_text("A new team")
        for choice in ("owls", "A new team"):
            with first.expect_response("**/api/season"):  # The next choice needs its revision.
                one.select_option(label=choice)
            expect(other.locator("option:checked")).to_have_text(choice)


def test_a_team_that_the_host_typed_in_can_be_an_old_one_under_a_new_name(browser, tmp_path):
    store_last_week(tmp_path)
    with Sim(tmp_path) as sim, Pub(browser, sim) as pub:
        host = pub.host()
        tap(host, "Open a pub night")
        sees(host, "Who is back?")
        host.get_by_placeholder("Team name").fill("Zebras")
        tap(host, "Add")
        sees(host, "new to the league")
        host.locator("#approved").get_by_text("Zebras").click()
        host.get_by_label("Which team is Zebras?").select_option(label="owls")
        sees(host, "was owls")
        audit(host)
