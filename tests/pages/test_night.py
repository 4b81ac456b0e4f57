"""A whole pub night in a browser, with the mishaps that a real one has."""

import csv
from itertools import permutations

from playwright.sync_api import expect

from spuddle.words import shipped_words
from tests.pages.pub import Pub, Signal, answer, approve_all, audit, sees, tap
from tests.running import Sim

TEAMS = [
    "Les Quizerables",
    "Vowel Play",
    "=SUM(A1)",
    "<b>Bold</b> & Co",
    "فريق الكلمات",
    "🥔 Spuds",
    "The Extraordinarily Long-Winded Society of Wednesday Wizards",
    "Sleepy Heads",
]


def test_a_night_from_the_first_scan_to_the_export(browser, tmp_path):
    with Sim(tmp_path, "--seed", "5") as sim, Pub(browser, sim) as pub:
        host, screen, signal = pub.host(), pub.screen(), Signal()
        phones = sign_up(pub, host, screen, signal)
        clashed = a_roll_with_a_clash_and_an_overrule(pub, host, screen, phones, signal)
        a_roll_with_a_power_cut_and_a_latecomer(pub, host, screen, phones)
        finalists = [name for name in TEAMS if name not in clashed]
        a_final(pub, host, screen, {name: phones[name] for name in finalists})
        rows = the_export(host)

    assert rows[0]["Team"].lstrip("'") == finalists[0]  # a formula is kept as text
    assert (rows[6]["Place"], rows[6]["Team"]) == ("7", "Latecomers")
    assert [(row["Place"], row["Spaces"]) for row in rows[7:]] == [("8", "0")] * 2


def sign_up(pub, host, screen, signal):
    host.get_by_text("Further options").click()
    host.get_by_role("checkbox", name="Count spaces").check()
    host.get_by_label("Rolls in the heat").fill("2")
    tap(host, "Open a pub night")
    sees(screen, "Who will be first?")
    phones = {name: pub.phone(name) for name in TEAMS[:-1]}
    phones["Sleepy Heads"] = pub.phone("Sleepy Heads", before=signal.install)
    sees(phones["Vowel Play"], "Waiting for the host")
    expect(screen.locator("#arrivals li")).to_have_count(0)
    audit(host)
    approve_all(host, 8)
    expect(screen.locator("#arrivals li")).to_have_text(TEAMS)
    audit(screen)
    tap(host, "Start the heat")
    return phones


def a_roll_with_a_clash_and_an_overrule(pub, host, screen, phones, signal):
    tap(host, "Roll the dice")
    sees(screen, "0 of 8 in")
    words, sleeper = pub.words(), phones["Sleepy Heads"]
    teams = pub.view()["night"]["teams"]
    clashed = [team["name"] for team in teams if team["table"] != teams[-1]["table"]][:2]
    inventor, *others = [name for name in TEAMS if name not in clashed]
    invented = next(w for w in map("".join, permutations(words[4][0])) if w not in shipped_words())
    played = dict(zip(others, words[3], strict=False)) | dict.fromkeys(clashed, words[5][0])
    answer({phones[name]: word for name, word in played.items()})
    sees(screen, "7 of 8 in")
    sees(sleeper, "Locked in")
    audit(screen, host, sleeper, phones[inventor])

    signal.up = False
    answer({phones[inventor]: invented})
    expect(screen.locator("#tables .clash")).to_have_count(2)
    sees(phones[clashed[0]], "Clash!")
    sees(phones[inventor], "not allowed")
    expect(screen.locator("#tables")).not_to_contain_text(invented)
    tap(host, f"Accept {invented}")
    tap(host, "Accept it this time")
    sees(phones[inventor], "You cover the 4!")
    expect(screen.locator("#tables .scored")).to_have_count(6)
    sees(screen, invented)
    audit(screen, host, phones[inventor])

    sees(sleeper, "Locked in")
    signal.restore()
    sees(sleeper, "You cover the 3!")
    return clashed


def a_roll_with_a_power_cut_and_a_latecomer(pub, host, screen, phones):
    sleeper = phones["Sleepy Heads"]
    tap(host, "Next roll")
    sees(screen, "0 of 8 in")
    with pub.power_cut():
        for page in (host, screen, phones["Vowel Play"]):
            sees(page, "Reconnecting")
    sees(screen, "Next: roll 2 of 2")
    sees(host, "8 of 8 online")
    pub.forgive_the_outage()
    sleeper.reload()
    expect(sleeper.get_by_role("img", name="Covered: 3")).to_be_visible()

    tap(host, "Roll the dice")
    latecomer = pub.phone("Latecomers")
    tap(host, "Approve Latecomers")
    sees(screen, "0 of 9 in")
    answer({latecomer: pub.words()[5][0]})
    sees(screen, "1 of 9 in")
    tap(host, "Knock now")
    sees(latecomer, "You cover the 5!")
    tap(host, "Show the standings")
    sees(screen, "ahead: last piece on a lower number")
    sees(latecomer, "7th")
    audit(screen, host, latecomer)


def a_final(pub, host, screen, phones):
    """One team scores, and three barren rounds then end the game."""
    winner = next(iter(phones))
    tap(host, "Final on phones")
    tap(host, "Roll the dice")
    for round_ in range(1, 5):
        sees(host, f"The final: round {round_}")
        phones[winner].locator("#word").wait_for()  # The title is there before the roll is.
        word = pub.words()[4][0] if round_ == 1 else None
        answer(dict.fromkeys(phones.values()) | {phones[winner]: word})
        sees(phones[winner], "You cover the 4!" if word else "You passed.")
        if word:
            audit(screen, host, phones[winner])
            expect(host.locator("#dice .die:not(.add)")).to_have_count(12)  # for corrections
        tap(host, "Next roll" if round_ < 4 else "End the final")
    sees(screen, f"{winner} wins")
    tap(host, "Show the podium")
    expect(screen.locator(".place-1 h2")).to_have_text(winner)
    sees(phones[winner], "1st")
    audit(screen, host)


def the_export(host):
    host.get_by_label("Date").fill("2027-01-06")
    tap(host, "Close the night")
    sees(host, "6 January 2027")
    tap(host, "Count it")
    expect(host.locator("#league tr")).to_have_count(1 + 9)
    expect(host.locator("#nights h3")).to_contain_text("6 January 2027")
    with host.expect_download() as download:
        host.get_by_role("link", name="CSV", exact=True).click()
    assert download.value.suggested_filename == "spuddle-2027-01-06.csv"
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
