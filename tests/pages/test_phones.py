"""A phone's page: a party at home, and what a phone must survive."""

from playwright.sync_api import expect

from tests.pages.pub import Pub, Signal, answer, approve_all, audit, sees, tap
from tests.running import Sim

FEEL = "window.felt = []; navigator.vibrate = ms => felt.push(ms); undefined"
LISTEN = """const source = AudioBufferSourceNode.prototype, start = source.start;
    source.start = function () { heard++; start.call(this); };
    window.heard = 0"""
LOOK_AWAY = """Object.defineProperty(document, 'hidden', {value: true, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden"""
BYTES_LOADED = """document.fonts.ready.then(() => performance.getEntries()
    .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0))"""


def wait_for_the_draft(phone, word):
    """Only the console counts the letters, so it has the whole word once they show."""
    expect(phone.locator("#spelling")).to_contain_text(f"{len(word)} letters")
    sees(phone, "If time runs out")


def test_a_phone_feels_each_knock_and_the_reveal(browser, tmp_path):
    """A phone counts the knocks on its own clock, so the console must not skip them."""
    with Sim(tmp_path, timed=True) as sim, Pub(browser, sim) as pub:
        ann, bob = pub.phone("Ann"), pub.phone("Bob")
        ann.evaluate(FEEL)
        tap(ann, "Go Start the game")
        tap(ann, "Go Roll the dice")
        answer({ann: None, bob: None})
        tap(ann, "Go Knock now")
        sees(ann, "You passed.")
        *knocks, reveal = ann.evaluate("felt")
        assert (set(knocks), reveal) == ({70}, 250)


def test_a_party_at_home(pub):
    ann, screen = pub.open("/play"), pub.screen()
    sees(ann, "Type your name")
    expect(screen.locator("#caption")).to_have_text("Scan the code with a phone to take a seat.")
    assert 0 < ann.evaluate(BYTES_LOADED) < 100_000
    audit(ann, screen)
    bob = pub.phone("Bob")
    ann.locator("#name").fill("bob")
    tap(ann, "Join")
    sees(ann, "That name is taken")
    ann.locator("#name").fill("Ann")
    tap(ann, "Join")
    screen.evaluate(LISTEN)
    screen.mouse.click(640, 360)

    expect(ann.get_by_role("combobox")).to_have_count(3)  # The rest are under Options.
    ann.get_by_role("combobox", name="Seconds to think").select_option("90")
    expect(bob.get_by_role("combobox", name="Seconds to think")).to_have_value("90")
    audit(bob)
    tap(ann, "Go Start the game")
    tap(bob, "Go Roll the dice")
    expect(ann.locator("#faces .die")).to_have_count(12)
    words = pub.words()
    answer({ann: "two words"})
    sees(ann, "letters only")
    audit(ann, screen)
    answer({ann: words[4][0], bob: words[5][0]})
    tap(bob, "Go Knock now")
    sees(ann, "You cover the 4!")
    expect(screen.get_by_role("img", name=words[5][0])).to_be_visible()
    assert screen.evaluate("heard") > 0

    host = pub.host()
    host.get_by_text("2 words").click()
    tap(host, f"Reject {words[5][0]}")
    tap(host, "Reject it this time")
    sees(bob, "not allowed")
    sees(screen, "Word not shown")
    tap(ann, "Go End the round")
    sees(screen, "Round 2")
    expect(screen.get_by_role("img", name="Ann has 4.")).to_be_visible()
    tap(bob, "End this game")
    tap(bob, "End it")
    sees(screen, "The game has been ended.")
    expect(screen.locator("#seated")).to_contain_text("Bob")


def test_an_answer_outlives_a_reload_a_dead_signal_and_a_change_of_phone(pub):
    host, signal = pub.host(), Signal()
    tap(host, "Open a pub night")
    sees(host, "Signing up")
    ants, bees = pub.phone("Ants", before=signal.install), pub.phone("Bees")
    approve_all(host, 2)
    for step in ("Start the heat", "Roll the dice"):
        tap(host, step)
    sees(host, "0 of 2 in")
    words = pub.words()

    ants.locator("#word").fill(words[3][0])
    wait_for_the_draft(ants, words[3][0])
    tap(ants, "Send")  # one tap could be a slip, so it sends nothing
    ants.reload()
    expect(ants.locator("#word")).to_have_value(words[3][0])
    ants.evaluate(LOOK_AWAY)
    sees(host, "left the page")

    signal.up = False
    answer({ants: words[3][0]}, arrives=False)
    sees(ants, "Sending…")
    sees(host, "0 of 2 in")
    signal.restore()
    sees(ants, "Locked in")

    spare = pub.open("/play")
    spare.get_by_text("I have a code").click()
    spare.get_by_label("Code", exact=True).fill(bees.locator("#own-code").inner_text().lower())
    tap(spare, "Rejoin")
    sees(bees, "Another phone has taken over")
    audit(bees)
    bees.reload()  # as a flat phone does when it is charged
    sees(bees, "Another phone has taken over")
    expect(spare.locator("#word")).to_be_visible()
    tap(bees, "Play on this phone instead")
    sees(spare, "Another phone has taken over")

    bees.locator("#word").fill(words[4][0])
    wait_for_the_draft(bees, words[4][0])
    bees.goto("about:blank")  # asleep
    pub.sim.skip(300)
    sees(host, "2 words")
    bees.go_back()
    sees(bees, "You cover the 4!")

    tap(host, "Show the scores")
    tap(host, "Roll the dice")
    sees(ants, "Roll 2 of 8")
    expect(ants.locator("#word")).to_be_visible()
    signal.up = False
    answer({ants: "late"}, arrives=False)
    host.get_by_role("button", name="Knock now").click()
    tap(host, "Knock anyway")
    sees(bees, "No answer came in time.")
    signal.restore()
    sees(ants, "LATE did not reach the console")


def test_a_second_tab_strands_nobody_and_a_dead_phones_seat_is_handed_back(pub):
    ann, bob = pub.phone("Ann"), pub.phone("Bob")
    second = ann.context.new_page()
    second.goto(f"{pub.sim.url}/play")
    tap(second, "Go Start the game")
    tap(ann, "Go Roll the dice")
    second.locator("#word").fill("den")
    expect(ann.locator("#word")).to_have_value("den")
    second.close()

    bob.close()
    spare = pub.open("/play")
    sees(spare, "A game is under way")
    tap(ann, "Free Bob's seat")
    tap(ann, "Free it")
    tap(spare, "Take Bob's seat")
    expect(spare.locator("#team")).to_have_text("Bob")
    expect(spare.locator("#word")).to_be_visible()
    sees(ann, "A phone has taken Bob's seat")
