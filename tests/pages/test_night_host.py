"""The host's tools, the team cards, and the big screen with a crowd."""

import re

from playwright.sync_api import expect

from tests.pages.pub import PROJECTOR, answer, approve_all, audit, sees, tap

OFF_SCREEN = """selector => [...document.querySelectorAll(selector)].filter(node => {
    // Measure where things land, not where an entrance has got to.
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    const box = node.getBoundingClientRect();
    return !box.width || box.left < 0 || box.top < 0 || box.right > innerWidth
        || box.bottom > innerHeight;
}).length"""

CUT = """() => [...document.querySelectorAll("bdi, #caption p")]
    .filter(node => node.clientWidth && node.scrollWidth > node.clientWidth)
    .map(node => node.textContent)"""

IS_LAID_OUT = "(part) => part.checkVisibility({contentVisibilityAuto: true})"

COVERED = """() => {
    const boxes = selector => [...document.querySelectorAll(selector)]
        .map(node => node.getBoundingClientRect());
    return boxes("#fill, .toast, .lost").some(a => boxes("h1, #corner, main, #caption").some(
        b => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom));
}"""


def open_night(pub, teams, rolls):
    host = pub.host()
    host.get_by_label("Rolls in the heat").fill(str(rolls))
    tap(host, "Open a pub night")
    sees(host, "Signing up")
    listed = {"name": "teams.txt", "mimeType": "text/plain", "buffer": "\n".join(teams).encode()}
    host.locator("#list").set_input_files(listed)
    sees(host, f"{len(teams)} team{'s' * (len(teams) > 1)} in teams.txt")
    tap(host, "Add these teams")
    expect(host.locator("#approved li")).to_have_count(len(teams))
    return host


def test_the_host_chooses_a_lists_column_and_rows_before_anyone_is_entered(pub):
    host = open_night(pub, ["Hares"], rolls=1)
    rows = "Name,Playing as,Status\nAl,Owls,Going\nBo,<b>Bats,Cancelled\nCy,Cats,Going\nDi,owls,"
    listed = {"name": "form.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    host.locator("#list").set_input_files(listed)
    sees(host, "Which column has the teams?")
    expect(host.get_by_role("button", name="Add these teams")).to_be_disabled()
    host.get_by_label("Column").select_option(label="Playing as")
    sees(host, "2 teams in form.csv")
    sees(host, "Row 3: marked Cancelled")
    audit(host)
    host.get_by_role("checkbox", name="Cats").uncheck()
    sees(host, "1 team in form.csv")
    host.get_by_role("checkbox", name="<b>Bats").check()
    tap(host, "Add these teams")
    expect(host.locator("#approved li")).to_contain_text(["<b>Bats", "Hares", "Owls"])
    expect(host.locator("#approved li")).to_have_count(3)


def choose(host, team):
    host.locator("#approved").get_by_role("button", name=team).click()


def host_code(host, team):
    choose(host, team)
    return host.locator(".code").inner_text().replace(" ", "")


def paper(host, team, word):
    choose(host, team)
    host.get_by_label("Paper answer").fill(word)
    tap(host, "Enter")


def test_the_host_runs_a_night_on_paper(pub):
    host, screen = open_night(pub, ["Ants", "Bees", "Rude name"], rolls=1), pub.screen()
    host.get_by_label("New team").fill("Dogs")
    choose(host, "Rude name")
    host.get_by_label("Name", exact=True).fill("Cats")
    audit(host)
    pub.phone("Gatecrashers")
    sees(host, "Gatecrashers")  # a new view, which must leave the typing alone
    tap(host, "Rename")
    tap(host, "Add")
    expect(host.locator("#approved li")).to_contain_text(["Ants", "Bees", "Cats", "Dogs"])
    tap(host, "Gatecrashers")
    tap(host, "Remove…")
    tap(host, "Remove them")
    expect(host.locator("#newcomers")).to_be_hidden()

    cards = host.context.new_page()
    cards.goto(f"{pub.sim.url}/cards")
    expect(cards.get_by_role("heading", level=2)).to_have_text(["Ants", "Bees", "Cats", "Dogs"])
    expect(cards.locator("article svg")).to_have_count(4)
    audit(cards)
    phone = pub.open("/play#" + cards.locator(".code").nth(2).inner_text().replace(" ", ""))
    expect(phone.locator("#team")).to_have_text("Cats")
    assert phone.url.endswith("/play")
    expect(screen.locator("#arrivals li")).to_have_text(["Cats"])
    cards.close()

    tap(host, "Start the heat")
    sees(screen, "Your first answer is final.")
    tap(host, "Roll the dice")
    tap(host, "Pause")
    sees(screen, "Paused")
    seconds = int(screen.get_by_role("timer").inner_text())
    tap(host, "+10 s")
    expect(screen.get_by_role("timer")).to_have_text(str(seconds + 10))
    tap(host, "Carry on")

    dice = screen.locator("#dice .die")
    host.locator("#dice .die:not(.add)").first.click()
    tap(host, "Wild")
    expect(dice.first).to_have_text("?")
    tap(host, "Add a die")
    tap(host.get_by_role("dialog"), "Z")
    expect(dice.nth(12)).to_have_text("Z")
    host.locator("#dice .die:not(.add)").last.click()
    tap(host, "Remove this die")
    expect(dice).to_have_count(12)

    words = pub.words()
    paper(host, "Cats", words[3][0])
    sees(phone, "Locked in")
    choose(host, "Cats")
    tap(host, "Void: let them answer again")
    expect(phone.locator("#word")).to_be_visible()
    paper(host, "Cats", words[4][0])
    tap(host, "Knock now")
    sees(phone, "You cover the 4!")
    pub.sim.skip(5)
    screen.reload()
    sees(screen, "Best word")
    audit(screen)
    host.get_by_text("1 word").click()
    tap(host, f"Reject {words[4][0]}")
    tap(host, "Reject, and ban from now on")
    sees(phone, "not allowed")
    tap(host, "Show the standings")

    tap(host, "Sudden death for first place")
    sees(screen, "The longest word that nobody shares")
    # The host's page can lag behind the screen, and would then offer to undo the last roll.
    expect(host.get_by_role("button", name="Roll the dice", exact=True)).to_be_visible()
    tap(host, "Undo…")
    tap(host, "Undo sudden death")
    tap(host, "Sudden death for first place")
    tap(host, "Roll the dice")
    sees(screen, "0 of 4 in")
    sees(host, "0 of 4 in")
    paper(host, "Bees", pub.words()[5][0])
    tap(host, "Knock now")
    tap(host, "Show the standings")
    expect(screen.locator("#standings li").first).to_contain_text("Beesahead on sudden death")

    sees(host, "Show the podium")  # A question that was opened on an older view would be withdrawn.
    tap(host, "End the night without counting it")
    tap(host, "End the night")
    sees(phone, "Tonight's game is over")
    expect(host.locator("#next")).to_have_text("The night is over")
    expect(host.locator("#next")).to_be_disabled()
    tap(host, "Hand the screen back")
    sees(phone, "Type your name")
    host.get_by_text("Is everything working?", exact=True).click()
    sees(host, "6 of 6 plugged in")
    audit(host, screen)


def test_a_sheet_left_open_offers_nothing_from_a_moment_that_has_passed(pub):
    host = open_night(pub, ["Ants", "Bees"], rolls=2)
    tap(host, "Start the heat")
    tap(host, "Roll the dice")
    sees(host, "0 of 2 in")
    phone = pub.open("/play#" + host_code(host, "Ants"))
    expect(host.get_by_role("button", name="They pass")).to_be_visible()
    answer({phone: (word := pub.words()[4][0])})
    expect(host.get_by_role("button", name="They pass")).to_have_count(0)
    tap(host, "Close")
    choose(host, "Ants")
    void = host.get_by_role("button", name="Void")
    expect(void).to_have_text("Void: let them answer again")
    pub.sim.skip(300)
    expect(void).to_have_count(0)
    host.get_by_label("Paper answer").press("Enter")
    host.get_by_label("Paper answer").fill("late")
    assert [team["shown"]["word"] for team in pub.view()["night"]["teams"]] == [word, None]
    expect(host.locator("#next")).to_be_enabled()
    host.locator("#next").dispatch_event("click")  # as if at the box, or on another host's phone
    sees(host, "Roll 2 of 2")
    expect(host.get_by_label("Paper answer")).to_have_count(0)


def test_listed_teams_that_never_came_can_be_removed_at_the_start(pub):
    host = open_night(pub, ["Absent friends"], rolls=1)
    for name in ("Ants", "Bees"):
        pub.phone(name)
    approve_all(host, 2)
    sees(host, "2 of 3 online")
    sees(host, "2 of 3 teams here")
    tap(host, "Start the heat")
    expect(host.get_by_label("Teams with no phone")).to_have_text("Absent friends")
    tap(host, "Remove the unticked and start")
    sees(host, "Roll 1 of 1")
    sees(host, "2 of 2 online")


def test_every_team_of_a_crowd_is_on_the_screen_at_the_reveal(pub):
    host = open_night(pub, [f"The Wednesday Wizards {n}" for n in range(250)], rolls=1)
    for step in ("Start the heat", "Roll the dice"):
        tap(host, step)
    screen = pub.screen({"width": 1024, "height": 768})
    sees(screen, "0 of 250 in")
    assert screen.evaluate(OFF_SCREEN, "#dice .die, #timer, #tally") == 0
    host.get_by_role("button", name="Knock now").click()
    tap(host, "Knock anyway")
    expect(screen.locator("#tables .play")).to_have_count(250)
    assert screen.evaluate(OFF_SCREEN, "#tables .play") == 0
    tap(host, "Show the standings")
    sees(screen, "of 11")
    assert screen.evaluate(OFF_SCREEN, "#standings li") == 0


def test_cards_that_were_never_in_sight_are_printed_too(pub):
    teams = [f"Team {number}" for number in range(10, 50)]
    cards = open_night(pub, teams, rolls=1)
    cards.goto(f"{pub.sim.url}/cards")
    expect(cards.locator("article svg")).to_have_count(len(teams))
    assert not cards.locator("article").last.evaluate(IS_LAID_OUT)
    cards.emulate_media(media="print")
    assert cards.locator("article").last.evaluate(IS_LAID_OUT)
    assert len(re.findall(rb"/Type /Page\b", cards.pdf(format="A4"))) == 5


def test_two_heats_for_points_with_no_name_cut_and_results_that_follow(pub):
    pub.set(wifi_name="The Red Lion", wifi_password="pint of mild")
    teams = [f"Universally Challenged {letter}" for letter in "ABCDEFGHIJKL"]
    host, screen = (
        open_night(pub, teams, rolls=1),
        pub.open(f"/screen?key={pub.sim.key}", PROJECTOR),
    )
    sees(screen, "pint of mild")
    screen.evaluate("Promise.all([...document.images].map(image => image.decode()))")
    tap(host, "Show the dice on phones")
    phone = pub.open("/play#" + host_code(host, teams[1]))
    tap(host, "Close")
    tap(host, "Start the heat")

    def shows(text):
        sees(screen, text)
        screen.evaluate("document.fonts.ready")
        assert (screen.evaluate(CUT), screen.evaluate(COVERED)) == ([], False)

    for length, then in ((4, "Another heat"), (3, "Show the podium")):
        tap(host, "Roll the dice")
        shows("0 of 12 in")
        expect(phone.locator("#faces .die")).to_have_count(12)
        answer({phone: pub.words()[length][0]})
        tap(host, "Knock now")
        sees(phone, f"{length + 1} points: {length} for the word")
        shows(f"+{length + 1}")
        host.locator("#results").evaluate("(card) => { card.open = true }")
        column = host.get_by_role("button", name="Column to paste")
        expect(column).to_be_disabled()  # The roll that is on show has not been counted yet.
        tap(host, "Show the standings")
        expect(column).to_be_enabled()
        shows("The standings")
        if then == "Another heat":
            host.get_by_label("Rolls", exact=True).fill("1")
            audit(host, screen, phone)
        tap(host, then)
    screen.evaluate("import('/static/shared/dialog.js').then(({toast}) => toast('A notice'))")
    shows("9 points")

    sees(host, f"Won by {teams[1]}")
    choose(host, teams[1])
    host.get_by_label("Name", exact=True).fill("Vowel Play")
    tap(host, "Rename")
    sees(host, "Won by Vowel Play")
    tap(host, "Column to paste")
    expect(host.locator("#column li").nth(1)).to_have_text("Vowel Play10")
    host.get_by_label("What to paste").select_option("scores")
    host.get_by_label("Which heats").select_option("2")
    expect(host.locator("#column b")).to_have_text(["0", "4", *"0" * 10])
    audit(host)
    tap(host, "Close")
    tap(host, "Undo…")
    tap(host, "Undo the podium")
    expect(host.locator("#nights")).not_to_contain_text("Won by")
