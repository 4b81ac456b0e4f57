"""One whole game, across a frozen console and a pulled plug.

Red covers a space in every round. Blue covers 7, 6 and 5, and then passes.
"""

import os
import signal
import time

from tests.vm.guest import box, header, microphone, tray
from tests.vm.guest.box import party, until
from tests.vm.guest.header import BLUE, RED

_GUARD_SECONDS = 1.3  # Keys are ignored for a second after a stage changes.
_BLUE_PLAYS = (7, 6, 5, "NO", "NO", "NO")


def webcam():
    """With no ribbon camera, the console takes up a webcam that is plugged in while it runs."""
    until("no camera", lambda: not box.part("camera")["ok"])
    tray.plug_in()
    until("the webcam", lambda: box.part("camera")["ok"])
    assert box.ask("/healthz")["ok"], box.ask("/healthz")
    assert header.is_high(header.TRAY_LIGHT)


def first_round():
    """Keys come in by GPIO, dice by V4L2; the board goes out by SPI, and the knocks by ALSA."""
    header.press(RED, 2)
    header.press(BLUE, 2)
    until("two seats", lambda: len(party()["seats"]) == 2)
    _go_to("roll")
    _play_round(0)


def watchdog():
    """systemd restarts a frozen console, and the game is still there."""
    frozen = int(box.unit("MainPID"))
    os.kill(frozen, signal.SIGSTOP)
    until("a restart", lambda: int(box.unit("MainPID")) not in (0, frozen), 90, every=2)
    assert "result 'watchdog'" in box.run("journalctl", "--unit=spuddle")
    _resume(rounds=1)
    _play_round(1)


def after_a_power_cut():
    """The game resumes after the machine is killed, and is played to its end and stored."""
    tray.plug_in()
    _resume(rounds=2)
    for number in (2, 3, 4, 5):
        _play_round(number)
    tray.unplug()
    assert party()["stage"] == "over"
    red, blue = (seat["name"] for seat in party()["seats"])
    game = box.history()[-1]
    assert (game["ended_by"], game["winners"]) == ("full-board", [red]), game
    assert game["covered"] == {red: [2, 3, 4, 5, 6, 7], blue: [5, 6, 7]}, game


def _play_round(number):
    faces = tray.ROLLS[number]
    tray.show(faces)
    _wait_for("think")
    time.sleep(_GUARD_SECONDS)
    read = [die["face"] for die in box.ask_as_owner("/api/inspect", "POST")["dice"]]
    assert sorted(read) == sorted(faces), read
    header.press(RED, number + 2)
    header.press(BLUE, _BLUE_PLAYS[number])
    with microphone.listening():
        header.press_go()
        _wait_for("say")
    knocks = microphone.knocks()
    assert len(knocks) == 3, knocks
    print(f"Round {number + 1}: read {''.join(read)}, and heard knocks at {knocks} s")
    _go_to("roll", "over")
    _check_board(rounds=number + 1)


def _resume(rounds):
    box.wait_until_up()
    until("the webcam", lambda: box.ask_as_owner("/api/inspect", "POST"), every=1)
    _check_board(rounds)
    header.press_go()
    time.sleep(_GUARD_SECONDS)


def _check_board(rounds):
    covered = [list(range(2, rounds + 2)), sorted(_BLUE_PLAYS[: min(rounds, 3)])]
    game = party()
    pieces = [sorted(piece["space"] for piece in seat["pieces"]) for seat in game["seats"]]
    assert (game["rounds"], pieces) == (rounds, covered), game
    if game["stage"] != "over":  # when the rings celebrate instead
        until(f"the rings to show {covered}", lambda: header.board() == covered)


def _go_to(*stages):
    time.sleep(_GUARD_SECONDS)
    header.press_go()
    _wait_for(*stages)


def _wait_for(*stages):
    until(" or ".join(stages), lambda: party()["stage"] in stages)
