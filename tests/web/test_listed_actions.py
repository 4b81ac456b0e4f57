"""Every action that a view lists can be sent as it is listed, and is refused once it is stale."""

from random import Random

from spuddle.room.command import Role
from spuddle.room.transitions import TRANSITIONS
from spuddle.testing import Box, Refused
from spuddle.words import shipped_words, solve

NAMES = ("Ann", "Bob", "Cy")
RARELY = ("leave", "end-game", "undo", "pause", "free", "remove", "close", "open", "draft")
# These depend on what was typed, so a view cannot rule them out.
ABOUT_WHAT_WAS_TYPED = ("name-taken", "team-name-taken", "too-few-teams", "table-full")


def listed(view):
    nested = [action for word in view.get("words", ()) for action in word["actions"]]
    nested += [team["bring_back"] for team in view.get("removed", ())]
    return [*view["actions"], *view.get("team_actions", {}).values(), *nested]


def at_the_table(person):
    """A daily game takes a phone to another room, which test_daily_rooms.py plays."""
    return [action for action in listed(person.view) if action["fields"].get("daily") is None]


def typed_for(action, box, luck):
    """Only what a person would have to type is filled in."""
    match action["type"], action["fields"]:
        case ("answer" | "paper", _):
            screen = box.view
            faces = [die["face"] for die in (screen["party"] or screen["night"])["tray"]["dice"]]
            found = solve(faces, shipped_words().everyday).values()
            return {"word": luck.choice([words[0] for words in found if words] or ["at"])}
        case ("enter" | "rename" | "join", _):
            return {"name": f"Team {luck.randrange(10**6)}"}
        case ("close", {"date": ""}):
            return {"date": "2026-12-25"}
        case ("photo", _):
            return {"faces": list("STAREINGLOPD")}
        case ("correct", _):
            return {"index": 0, "face": "E"}
        case ("open", _):
            return {"rolls": 1}
    return {}


def attempt(person, action, typed):
    try:
        person.send(action["type"], step=action["step"], **action["fields"] | typed)
    except Refused as refused:
        return refused.code
    return None


def weight(kind, taken):
    if kind not in taken:
        return 5
    return 0.03 if kind in RARELY else 0.2 + (kind in ("go", "next", "answer", "approve"))


def play_at_random(box, luck, taken, found_stale):
    people, seen = [box.host(), *(box.phone() for _ in NAMES)], {}
    for _ in range(150):
        offered = [(person, action) for person in people for action in at_the_table(person)]
        for person, action in offered:
            old = seen.get((person, action["type"]), action)
            if (old["step"] or 0) < (action["step"] or 0) and action["type"] not in found_stale:
                assert attempt(person, old, typed_for(old, box, luck)) in ("moved-on", "too-late")
                found_stale.add(action["type"])
            seen[person, action["type"]] = action
        offered = [(person, action) for person in people for action in at_the_table(person)]
        weights = [weight(action["type"], taken) for _, action in offered]
        ((person, action),) = luck.choices(offered, weights)
        refusal = attempt(person, action, typed_for(action, box, luck))
        # The host's view lags a little, so the game may have moved on by itself.
        assert refusal in (None, "moved-on", *ABOUT_WHAT_WAS_TYPED), action
        taken.update([] if refusal else [action["type"]])
        box.wait(luck.choice([1.1, 1.1, 5]))


def test_every_listed_action_can_be_taken_and_none_that_is_stale(tmp_path):
    taken, found_stale = set(), set()
    sendable = {t.message for t in TRANSITIONS.values() if t.senders & (Role.PHONE | Role.HOST)}
    # These need a dead phone, a child, or a removed or listed team, which other tests set up.
    # A dial is listed as a picker, and not as an action.
    sendable -= {"", "free", "claim", "knock", "bring-back", "withdraw", "dial"}
    for seed in range(12):
        with Box(tmp_path / str(seed), seed=seed) as box:
            play_at_random(box, Random(seed), taken, found_stale)
        if sendable <= taken:
            break
    assert sendable - taken == set()
    assert {"solo", "answer", "go", "next"} <= found_stale
