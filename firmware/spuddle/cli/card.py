"""`spuddle card`."""

from pathlib import Path
from typing import Annotated

import typer

from spuddle import __version__
from spuddle.cli.options import DataDir
from spuddle.cli.output import plain

_BY_SSH = (
    "Start the Pi, log in by SSH, and run this once:\n  sudo bash /boot/firmware/spuddle/card.sh"
)


def card(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="The card's drive, which is called bootfs.")
    ],
    new_pin: Annotated[bool, typer.Option("--new-pin", help="Replace a lost PIN.")] = False,
    hotspot: Annotated[
        str | None,
        typer.Option(metavar="CC", help="Make Wi-Fi when there is none. Give your country, as GB."),
    ] = None,
    kiosk: Annotated[bool, typer.Option("--kiosk", help="Show the big screen on HDMI.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Put Spuddle on a Pi's card, or upgrade the box that it came from."""
    from spuddle.card.boot_partition import Outcome, prepare
    from spuddle.card.countries import country_code

    country = None if hotspot is None else country_code(hotspot)
    done = prepare(folder.expanduser(), new_pin=new_pin, country=country, kiosk=kiosk)
    if done.last_failure:
        print(f"The Pi's last try failed: {plain(done.last_failure)}\n")
    switch_on = "Eject the card, put it in the Pi, and switch on"
    print(
        {
            Outcome.INSTALLS: f"Spuddle {__version__} is on the card.\n{switch_on}. "
            "The Pi needs the internet while it installs itself.",
            Outcome.UPGRADES: f"Spuddle {__version__} is on the card.\n{switch_on}. The box keeps "
            "its games and settings. It needs the internet to install anything new.",
            Outcome.TAKES_THE_PIN_ONLY: f"The box keeps its newer version.\n{switch_on}.",
            Outcome.NEEDS_SSH_FOR_AN_OLD_RELEASE: f"Spuddle {__version__} is on the card, but the "
            f"box has an early release that does not look there.\n{_BY_SSH}",
            Outcome.NEEDS_SSH_WITHOUT_CLOUD_INIT: f"Spuddle {__version__} is on the card, but "
            "the card has no file called meta-data. It seems to hold an older system, such as "
            "Bookworm, which cannot install Spuddle by itself.\n"
            f"Write Trixie to the card, or do this instead. {_BY_SSH}",
        }[done.outcome]
    )
    print(f"\n  Then open http://{plain(done.hostname)}.local/setup")
    if done.pin:
        print(f"  PIN {done.pin}")
    if done.hotspot_password:
        print(f"  Hotspot Spuddle, password {done.hotspot_password}, at 10.42.0.1")
    if done.pin or done.hotspot_password:
        print("\nWrite these lines down, since the Pi erases its passwords from the card.")
