"""The wires of the 40-pin header: keys in through GPIO, and light out through SPI."""

from itertools import accumulate
from pathlib import Path

from tests.vm.guest.box import until

RED, BLUE = 0, 1
KEYS = ("2", "3", "4", "5", "6", "7", "JOKER", "NO")
RINGS = (60, 48, 40, 32, 24, 16, 12, 8, 1)
TRAY_LIGHT = 12

_BOARD = Path("/sys/module/pi_board/parameters")
_FRAME = Path("/sys/kernel/debug/spi_frame")
_SCANS_A_PRESS = 8


def press(pad, key):
    held = [1 << KEYS.index(str(key)) if jack == pad else 0 for jack in range(6)]
    _hold("keys", ",".join(map(str, held)))
    _hold("keys", "0,0,0,0,0,0")


def press_go():
    _hold("go", "1")
    _hold("go", "0")


def is_high(pin):
    return bool(_number("levels") >> pin & 1)


def leds():
    """Red, green and blue for each LED along the wire, from the last SPI frame."""
    bits = _FRAME.read_bytes().strip(b"\0")
    assert (len(bits), set(bits) - {0xC0, 0xF8}) == (24 * sum(RINGS), set())
    assert _number("spi_hz") == 6_400_000
    grb = int(bits.translate(bytes.maketrans(b"\xc0\xf8", b"01")), 2).to_bytes(len(bits) // 8)
    return list(zip(grb[1::3], grb[0::3], grb[2::3], strict=True))


def board(lit=None):
    """The spaces that are brightly lit in each slice's own colour: red's, then blue's."""
    lit, starts = lit or leds(), [0, *accumulate(RINGS)]

    def covered(place, space, channel):
        ring = 8 - space
        colour = lit[starts[ring] + round(RINGS[ring] * place / 6)]
        return colour[channel] > max(60, sum(colour) * 0.7)

    return [
        [space for space in range(2, 8) if covered(place, space, channel)]
        for place, channel in ((RED, 0), (BLUE, 2))
    ]


def _hold(contacts, state):
    (_BOARD / contacts).write_text(state)
    enough = _number("loads") + _SCANS_A_PRESS
    until("the pads to be scanned", lambda: _number("loads") >= enough, every=0.02)


def _number(name):
    return int((_BOARD / name).read_text())
