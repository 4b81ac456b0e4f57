"""Phones stall, flood and reconnect together, at random, in a full pub."""

from spuddle.web import limits
from tests.night.pub import WORDS
from tests.web.pub import Pub

TEAMS = 36


def address(team):
    return f"192.0.2.{10 + team}"


def test_every_answer_that_was_taken_is_judged_and_every_team_is_kept(tmp_path, luck):
    with Pub(tmp_path) as pub:
        host = pub.host()
        host.says(type="open", rolls=1)
        phones = [pub.phone(f"Team {team}", address(team)) for team in range(TEAMS)]
        tokens = [phone.identity["token"] for phone in phones]
        host.says(type="approve", teams=list(pub.room.night.teams))
        host.presses_next()
        pub.roll()
        words = luck.choices(list(WORDS.values()), k=TEAMS)

        def reconnect(teams):
            """All at once: each hello is queued before the console hears any."""
            for team in teams:
                if luck.random() < 0.5:  # the others leave a socket that looks alive
                    phones[team].hangs_up()
                phones[team] = pub.phone(address=address(team))
            for team in teams:
                phones[team].posts(type="hello", token=tokens[team])
            pub.settle()

        answered = set()
        for team in luck.sample(range(TEAMS), TEAMS - 1):
            if phones[team].task.done() or not phones[team].reading.is_set():
                reconnect([team])
            phones[team].posts(**phones[team].action("answer", word=words[team]))
            pub.settle()
            answered.add(team)
            victim, trouble = luck.choice(phones), luck.random()
            if trouble < 0.3:
                victim.reading.clear()
            elif trouble < 0.45:
                victim.sends(*["ping"] * 10 * limits.MESSAGES.burst)
            elif trouble < 0.55:
                reconnect(luck.sample(range(TEAMS), luck.randint(2, TEAMS)))
        host.presses_next()
        pub.wait(3)
        assert host.view["screen"]["night"]["stage"] == "reveal"

        reconnect(range(TEAMS))
        pub.wait(0.2)
        shown = [(phone.view["name"], phone.view["shown"]["word"]) for phone in phones]
        assert shown == [(f"Team {n}", words[n] if n in answered else None) for n in range(TEAMS)]
        assert sum(team["online"] for team in host.view["teams"]) == TEAMS
