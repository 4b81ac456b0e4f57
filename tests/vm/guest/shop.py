"""The console from shop parts: number pads made by uinput, and a socket in place of WLED."""

import errno
import socket
import time
from contextlib import contextmanager
from pathlib import Path

from evdev import InputDevice, UInput, ecodes

from tests.vm.guest import box, header
from tests.vm.guest.box import party, until
from tests.vm.guest.installation import DATA

_GUARD_SECONDS = 1.3  # Keys are ignored for a second after a stage changes.
_KEYS = {str(number): f"KEY_KP{number}" for number in range(2, 8)}
_KEYS |= {"JOKER": "KEY_KPPLUS", "NO": "KEY_KP0", "GO": "KEY_KPENTER"}
_BLUE_PLAYS = (7, 6, 5, "NO", "NO", "NO")
_SET_ASIDE = Path("/root/data-before-shop")


class Keypad:
    """All are of one make, and each sends NumLock before and after every key, as some do."""

    def __init__(self, usb_socket):
        self._phys = f"usb-0000:01:00.0-1.{usb_socket}/input0"
        self.plug()

    def plug(self):
        keys = {ecodes.EV_KEY: list(range(1, 128))}
        self._kernel = UInput(keys, "Number pad", 0x04D9, 0x1203, phys=self._phys)

    def pull(self):
        self._kernel.close()

    def press(self, *keys):
        for key in keys:
            for name in ("KEY_NUMLOCK", _KEYS.get(str(key), key), "KEY_NUMLOCK"):
                for value in (1, 0):
                    self._kernel.write(ecodes.EV_KEY, ecodes.ecodes[name], value)
                    self._kernel.syn()
            time.sleep(0.1)

    def is_taken(self):
        device = InputDevice(self._kernel.device.path)
        try:
            device.grab()
        except OSError as error:
            return error.errno == errno.EBUSY
        finally:
            device.close()
        return False


def whole_game():
    """Two identical number pads play a game, one is pulled, and the board comes back by DDP."""
    with _data_put_back(), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as wled:
        box.run("modprobe", "--all", "uinput", "evdev")
        wled.bind(("127.0.0.1", 0))
        blue, keyboard, red = Keypad(1), Keypad(2), Keypad(3)
        _set_up(red, blue, keyboard, wled)
        box.stop()
        box.start()
        until("both pads to be taken again", lambda: red.is_taken() and blue.is_taken())
        assert not keyboard.is_taken()

        red.press(2)
        blue.press(2)
        until("two seats", lambda: len(party()["seats"]) == 2)
        _go_to(red, "roll")
        for number, blue_plays in enumerate(_BLUE_PLAYS):
            _go_to(red, "think")
            time.sleep(_GUARD_SECONDS)
            red.press(number + 2)
            if number == 1:
                _pull_and_plug(blue)
            blue.press(blue_plays)
            _go_to(blue, "say")
            if number < 5:  # After the last round, the rings celebrate instead.
                _go_to(red, "roll")
                blues = sorted(_BLUE_PLAYS[: min(number + 1, 3)])
                _check_board(wled, [list(range(2, number + 3)), blues])
        _go_to(red, "over")
        names = [seat["name"] for seat in party()["seats"]]
        covered = box.history()[-1]["covered"]
        assert covered == dict(zip(names, ([2, 3, 4, 5, 6, 7], [5, 6, 7]), strict=True)), covered


@contextmanager
def _data_put_back():
    """The later checks start from the box as this one found it."""
    box.stop()
    box.run("cp", "--archive", "--no-target-directory", DATA, _SET_ASIDE)
    box.start()
    try:
        yield
    finally:
        box.stop()
        box.run("rm", "--recursive", DATA)
        box.run("mv", _SET_ASIDE, DATA)
        box.start()


def _set_up(red, blue, keyboard, wled):
    def told(words):
        until(words, lambda: any(words in line for line in step()["lines"]))

    def step():
        return box.ask("/api/setup")["steps"]["pads"]

    box.ask_as_owner("/api/settings", "PATCH", own_dice=True, teach="never", quiet=True)
    address = "{}:{}".format(*wled.getsockname())
    rings = box.take_a_step("rings", "yes", address, "", "yes", "yes", "yes", "0", "yes")
    assert rings["ok"], rings

    box.ask("/api/setup/steps/pads", "POST")
    question = until("a question", lambda: step()["asking"])
    box.ask("/api/setup/answer", "POST", question=question["id"], text="2")
    told("will be Red's")
    keyboard.press("KEY_Q", "JOKER", "NO")
    red.press("JOKER", "NO")
    told("will be Blue's")
    blue.press("JOKER", "NO")
    for name, pad in (("Red", red), ("Blue", blue)):
        told(f"On {name}'s number pad")
        pad.press(*header.KEYS)
    for jack in range(6):
        told(f"(jack {jack + 1})")
        for key in header.KEYS:
            header.press(jack, key)
    told("Press Go")
    red.press("GO")
    assert until("the step's result", lambda: step()["result"])["ok"], step()


def _pull_and_plug(pad):
    def is_announced(news):
        return any((n["news"], n["colours"]) == (news, ["blue"]) for n in party()["notices"])

    pad.pull()
    until("Blue's pad to be missed", lambda: is_announced("unplugged"))
    pad.plug()
    until("Blue's pad to be back", lambda: is_announced("plugged"))
    assert party()["stage"] == "think"


def _check_board(wled, covered):
    until(f"the frames to show {covered}", lambda: header.board(_next_frame(wled)) == covered)
    print(f"The DDP frames show {covered}")


def _next_frame(wled):
    wled.settimeout(0)
    try:
        while True:
            wled.recv(2000)
    except BlockingIOError:
        wled.settimeout(5)
    packet = wled.recv(2000)
    assert packet[:1] + packet[2:10] == bytes.fromhex("41 0b 01 00000000 02d3"), packet[:10]
    return list(zip(packet[10::3], packet[11::3], packet[12::3], strict=True))


def _go_to(pad, stage):
    time.sleep(_GUARD_SECONDS)
    if party()["stage"] not in (stage, "knock"):
        pad.press("GO")
    until(stage, lambda: party()["stage"] == stage)
