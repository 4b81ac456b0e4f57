"""What happens at each boot of the guest. The checks are functions in guest/."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.vm.laptop import Laptop


@dataclass(frozen=True)
class Boot:
    checks: tuple[str, ...]
    """Each starts from what the one before it left."""
    before: Callable[[Laptop], None] | None = None
    """The owner does this with the card in a laptop."""
    restarts_itself: bool = False
    """Otherwise the plug is pulled after the last check."""


STORIES = {
    "blank": (
        Boot(("card.no_network",), before=Laptop.write_a_first_card),
        Boot(("card.waits_for_the_time", "card.cut_short")),
        Boot(("card.installs_itself",), restarts_itself=True),
        Boot(
            (
                "card.first_boot",
                "report.from_the_page",
                "report.from_the_command",
                "wifi.power_saving",
                "wifi.failed_handshake",
                "wifi.radio_off",
                "wifi.empty_netplan",
            )
        ),
        Boot(("wifi.imagers_profile", "card.upgrade"), before=Laptop.upgrade),
        Boot(
            ("card.new_pin", "card.adds_a_hotspot"),
            before=Laptop.ask_for_a_pin_and_a_hotspot,
            restarts_itself=True,
        ),
        Boot(("network.hotspot", "card.imagers_setup")),
    ),
    "release-1": (
        Boot(
            (
                "installation.upgrade",
                "shop.whole_game",
                "network.hotspot",
                "game.webcam",
                "game.first_round",
                "game.watchdog",
            )
        ),
        Boot(
            (
                "game.after_a_power_cut",
                "television.choose",
                "ribbon.capture",
                "network.join_a_router",
                "network.return_to_the_router",
                "ribbon.software_fault",
                "television.hdmi",
            )
        ),
        Boot(
            ("card.new_pin", "card.nothing_to_fetch", "installation.uninstall"),
            before=Laptop.ask_for_a_pin,
        ),
    ),
}
"""Each story is named after the card that it starts from."""
