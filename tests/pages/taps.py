"""Taps at a person's pace, on a clock that does not depend on how busy the machine is."""

from contextlib import contextmanager

# A page takes each tap or key to come a second after the last, unless the test is in a hurry.
TAP_CLOCK = """{
    const now = () => (top.tapClock ?? 0) - performance.timeOrigin;
    Object.defineProperty(Event.prototype, "timeStamp", {get: now});
    const tick = () => { top.tapClock = (top.tapClock ?? 0) + (top.nextTapMs ?? 1000) };
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, tick, true);
}"""


@contextmanager
def in_a_hurry(page):
    """Each tap in this block comes a fifth of a second after the one before."""
    page.evaluate("window.nextTapMs = 200")
    yield
    page.evaluate("delete window.nextTapMs")


def centre_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(control, between=lambda: None):
    """The second half lands on whatever is in that place once `between` has returned."""
    place = centre_of(control)
    control.page.mouse.click(*place)
    between()
    with in_a_hurry(control.page):
        control.page.mouse.click(*place)
