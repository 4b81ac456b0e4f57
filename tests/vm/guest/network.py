"""The hotspot, and the ways from it to a router."""

import time
from contextlib import ExitStack
from urllib.parse import urlsplit

from tests.vm.guest import box, radios
from tests.vm.guest.box import until

HOTSPOT_ADDRESS = "10.42.0.1"
# Each holds what nmcli or iw would escape or trim. The router is hidden.
ROUTER, PASSWORD = "Café: the \N{WOMAN}\N{ZERO WIDTH JOINER}\N{COOKING} ", " back\\slash 22"

_OVER_A_SCAN = 75


def hotspot():
    """A second radio joins the hotspot, is given an address and loads /play."""
    _wait_for_hotspot()
    with _phone_on_hotspot() as phone:
        _load_play(phone)
        # It is there only once the console's own user has read the hotspot's password.
        until("the hotspot's QR code", lambda: box.download("/wifi.svg"))


def join_a_router():
    """The box leaves its hotspot for a hidden router, but not for one that refuses its password."""
    _wait_for_hotspot()
    box.start()
    with radios.router(ROUTER, PASSWORD, hidden=True) as router:
        profiles = _profiles()
        refused = _set_up_on_a_phone("not the password")
        assert "check its name and password" in str(refused), refused
        assert (box.address(), _profiles()) == (HOTSPOT_ADDRESS, profiles)
        joined = _set_up_on_a_phone(PASSWORD)
        assert joined["ok"], joined
        assert radios.box_is_on_the_router()
        box.stop()
        box.run("spuddle", "setup", "network", typed=f"{ROUTER}\n{PASSWORD}\n")
        assert radios.box_is_on_the_router()
        assert len(_profiles()) == len(profiles) + 1
        # Just after a radio joins, a packet may be lost. One answer in twenty is a success.
        router.run("busybox", "ping", "-c20", "-i0.5", box.address())


def return_to_the_router():
    """With its router gone the box makes its hotspot, and goes back once the last phone leaves."""
    _wait_for_hotspot()
    with ExitStack() as later:
        with _phone_on_hotspot():
            router = later.enter_context(radios.router(ROUTER, PASSWORD, hidden=True))
            time.sleep(_OVER_A_SCAN)
            assert box.address() == HOTSPOT_ADDRESS
        until("the router", radios.box_is_on_the_router, 180, every=3)
        _load_play(router)


def _set_up_on_a_phone(password):
    """So the console's own user changes the network, from inside the unit's hardening."""
    return box.take_a_step("network", ROUTER, password)


def _load_play(radio):
    """From the address that the box gives phones."""
    box.start()
    until("the address", lambda: urlsplit(box.ask("/api/view")["join"]).hostname == box.address())
    assert "<title>" in radio.fetch(f"http://{box.address()}/play")


def _phone_on_hotspot():
    return radios.phone("Spuddle", box.hotspot_password())


def _wait_for_hotspot():
    until("the hotspot", lambda: box.address() == HOTSPOT_ADDRESS, 240, every=3)


def _profiles():
    return sorted(box.run("nmcli", "-g", "UUID", "connection", "show").split())
