"""A new host follows the first screen of the guide: a rehearsal, and then a night of 14 teams."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.pages.pub import PHONE, Pub, answer, sees, tap
from tests.pages.test_night_host import CUT
from tests.pages.visit import faults
from tests.running import Sim

LAPTOP = {"width": 1366, "height": 768}
ON_PHONES = [
    "Quizteama Aguilerara",
    "Wham Bam Wordy Women",
    "Les Quizerables Deux",
    "Table 9",
    "Vowel Play",
    "The Spudniks",
    "Word Salad",
    "Letter Rip",
    "Spell Bound",
    "Dicey Business",
    "Agatha Quiztie",
]
ON_PAPER = ["The Old Guard", "No Signal"]


def look(moment, **pages):
    """Checks each page at its own size, and the host's at a small phone's too."""
    for name, page in pages.items():
        assert faults(page) == [], (moment, name)
        if name == "screen":
            assert page.evaluate(CUT) == [], moment
        if name == "host":
            page.set_viewport_size(PHONE)
            assert faults(page) == [], (moment, "the host's phone")
            page.set_viewport_size(LAPTOP)


def slip(host, team):
    return host.locator("#slips").get_by_label(team)


def test_a_rehearsal_runs_from_the_sign_up_to_the_close(browser, tmp_path):
    with Sim(tmp_path, "--seed", "5") as sim, Pub(browser, sim) as pub:
        host = pub.open(f"/host?key={sim.key}", LAPTOP)
        host.get_by_role("link", name="Rehearse with bots").click()
        sees(host, "This is a rehearsal")
        host.get_by_label("Rolls in the heat").fill("1")
        tap(host, "Open a pub night")
        screen = pub.open(host.get_by_role("link", name="Big screen").get_attribute("href"), LAPTOP)
        phone = pub.open(host.get_by_role("link", name="Play as a team").get_attribute("href"))
        phone.locator("#name").fill("The Host")
        tap(phone, "Join")
        tap(host, "Approve all 3")
        phone.reload()
        sees(phone, "You're in")
        sees(screen, "12 teams in")
        sees(host, re.compile(r"Phones: (\d+) of \1 online"))
        look("rehearsal", host=host, screen=screen)
        tap(host, "Start the heat")
        tap(host, "Roll the dice")
        answer({phone: None})
        sees(screen, "11 of 12 in")
        slip(host, "Pen and Paper").fill("at")
        host.keyboard.press("Enter")
        tap(host, "Show the standings")
        for page in (screen, host):
            sees(page, "The standings")
        if host.locator("#next").inner_text() == "Sudden death for first place":
            for step in ("Sudden death for first place", "Roll the dice", "Show the standings"):
                tap(host, step)
        for step in ("Show the podium", "Close the night", "Count it"):
            tap(host, step)
        sees(host, "bot teams will arrive")
        look("rehearsed", host=host, screen=screen)
        assert pub.view()["night"] is None
        tap(host, "Open a pub night")
        sees(screen, "9 teams in")
        host.get_by_role("button", name="End the rehearsal").click()
        for page, path in ((screen, "/screen"), (phone, "/play"), (host, "/host")):
            page.wait_for_url(f"**{path}")
        host.get_by_text("Results").click()
        sees(host, "No night has been played yet.")


def test_a_night_with_two_paper_teams_and_a_latecomer(browser, tmp_path):
    with Sim(tmp_path, "--seed", "5") as sim, Pub(browser, sim) as pub:
        host, screen = pub.open(f"/host?key={sim.key}", LAPTOP), pub.screen()
        name_the_pub(host)
        phones = sign_up(pub, host, screen)
        a_practice_roll_with_a_bad_slip(pub, host, screen, phones)
        a_heat_of_typed_rolls_that_ends_early(pub, host, screen, phones)
        a_final_and_the_close(pub, host, screen, phones)


def name_the_pub(host):
    host.get_by_text("The pub’s name and picture").click()  # noqa: RUF001
    host.get_by_role("textbox", name="The pub").fill("The Red Lion")
    tap(host, "Save")
    not_one = {"name": "logo.png", "mimeType": "image/png", "buffer": b"not a picture"}
    host.locator("#picture").set_input_files(not_one)
    sees(host, "not a whole PNG")
    Image.new("RGB", (3000, 3000), "firebrick").save(logo := io.BytesIO(), "PNG")
    host.locator("#picture").set_input_files(not_one | {"buffer": logo.getvalue()})
    sees(host, "The picture is saved.")
    look("before", host=host)
    host.get_by_text("The pub’s name and picture").click()  # noqa: RUF001


def sign_up(pub, host, screen):
    tap(host, "Open a pub night")
    names = "\n".join(["Team", *ON_PHONES, *ON_PAPER, "Never Came"]).encode()
    host.locator("#list").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": names}
    )
    tap(host, "Add these teams")
    sees(host, "0 of 14 online")
    sees(screen, "Who will be first?")
    expect(host.get_by_role("link", name="Settings")).to_have_count(0)
    phones = {name: pub.open("/play") for name in ON_PHONES}
    first = phones[ON_PHONES[0]]
    sees(first, "Pick your team")
    look("door", phone=first, screen=screen)
    tap(first, "Never Came")
    tap(first, "That is not our team")
    for name, phone in phones.items():
        tap(phone, name)
    sees(host, "Approve all 11")
    look("waiting", host=host, phone=first)
    tap(host, "Approve all 11")
    sees(screen, "11 teams in")
    sees(host, "11 of 14 online")  # Otherwise the start would ask about those teams too.
    sees(first, "You're in")
    look("sign-up", screen=screen)
    tap(host, "Show the holding slide")
    expect(screen.locator("#slide")).to_have_text("The Red Lion")
    look("slide", screen=screen)

    tap(host, "Start the heat")
    for name in ON_PAPER:
        host.get_by_role("checkbox", name=name).check()
    look("no-phone", host=host)
    tap(host, "Remove the unticked and start")
    sees(screen, "Next: roll 1 of 8")
    for path in ("/cards", "/cards?slips"):
        sheets = host.context.new_page()
        sheets.goto(pub.sim.url + path)
        sees(sheets, "No Signal")
        look(path.strip("/").replace("?", "-"), host=sheets)
        sheets.close()
    return phones


def a_practice_roll_with_a_bad_slip(pub, host, screen, phones):
    tap(host, "Play a practice roll")
    sees(screen, "does not count")
    look("practice", host=host, screen=screen)
    tap(host, "Roll the dice")
    sees(screen, "0 of 13 in")
    word, team = pub.words()[4][0], phones["Table 9"]
    answer({team: word})
    tap(host, "Knock now")
    for page in (screen, phones["Vowel Play"]):
        sees(page, "collecting the paper slips")
    slip(host, "No Signal").fill("two words")
    tap(host, "Reveal the words")
    sees(host, "letters only")
    look("slips", host=host, screen=screen, phone=phones["Vowel Play"])
    slip(host, "No Signal").fill(pub.words()[3][0])
    tap(host, "Reveal the words")
    sees(team, "that would cover your 4")
    look("practice-reveal", screen=screen, phone=team)
    tap(host, "End the practice")


def a_heat_of_typed_rolls_that_ends_early(pub, host, screen, phones):
    solver, *others = phones.values()
    rolls = [
        ("tisane", ["planet", "listen", "plant", "stare", "line", "rat", "go"]),
        ("lapin", ["star", "pin", "staring", "at", "tiger", "plate", "gone"]),
    ]
    for number, (rare, words) in enumerate(rolls):
        sees(host, f"Roll {number + 1} of 8")
        tap(host, "Type the letters…")
        host.locator("#letters").fill("st4r")
        expect(host.get_by_role("button", name="Play these letters")).to_be_disabled()
        host.locator("#letters").fill("stare inglo pd")
        expect(host.get_by_role("button", name="Play these letters")).to_have_css("opacity", "1")
        look("letters", host=host)
        host.keyboard.press("Enter")
        answer({solver: rare} | dict(zip(others, words, strict=False)))
        if number == 0:
            late = phones["Latecomers"] = pub.phone("Latecomers")
            sees(late, "from the dice")
            look("late", phone=late)
            tap(host, "Approve Latecomers")
            sees(screen, "8 of 14 in")
        slip(host, "No Signal").fill("no" if number else "ear")
        host.keyboard.press("Enter")
        host.keyboard.type("" if number else "it")
        tap(host, "Knock now")
        if number:
            tap(host, "Reveal the words")
            host.get_by_text("2 of 2 words").click()
            look("reveal", host=host, screen=screen, phone=solver)
        else:
            tap(host, "Show the scores")
            expect(host.locator("#next")).to_have_text("Type the letters…")
            look("scores", host=host, screen=screen)
    tap(host, "End the heat early…")
    tap(host, "End the heat")
    sees(screen, "The standings")
    look("standings", host=host, screen=screen)


def a_final_and_the_close(pub, host, screen, phones):
    standings = pub.view()["night"]["standings"]
    tap(host, "Sudden death for 11th")
    tap(host, "Let the console roll once")
    sees(screen, "0 of 4 in")
    beaten = phones["Spell Bound"]
    answer({phones["Latecomers"]: pub.words()[4][0], beaten: pub.words()[3][0]})
    tap(host, "Knock now")
    sees(screen, "Latecomers wins sudden death")
    sees(beaten, "another team has a longer one")
    look("sudden-death", screen=screen, phone=beaten)
    tap(host, "Show the standings")
    tap(host, "Final on phones")
    tap(host, "Let the console roll once")
    sees(screen, "Thinking…")
    look("final", screen=screen)
    winner = standings[2]["name"]
    answer({phones[winner]: pub.words()[4][0]})
    tap(host, "Knock now")
    sees(phones[winner], "You cover the 4")
    look("final-reveal", screen=screen)
    tap(host, "Cut the final short…")
    tap(host, "End the final now")
    tap(host, "Show the podium")
    expect(screen.locator(".place-1")).to_have_text(f"{winner}11 space in the final")
    look("podium", host=host, screen=screen, phone=phones[winner])
    tap(host, "Close the night")
    tap(host, "Count it")
    sees(screen, "The league")
    sees(phones[winner], "Tonight's game is over")
    expect(phones[winner].get_by_role("button", name="Join")).to_have_count(0)
    tap(host, "Column to paste")
    expect(host.locator("#column li", has_text=winner)).to_have_text(f"{winner}10")
    expect(host.locator("#column li", has_text="Never Came")).to_contain_text("blank")
    look("column", host=host, screen=screen, phone=phones[winner])
