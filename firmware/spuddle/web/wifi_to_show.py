"""Which Wi-Fi network the big screen invites phones to join."""

import asyncio
from contextlib import suppress
from typing import TypedDict
from urllib.parse import urlsplit

from spuddle.appliance.console import Console
from spuddle_hardware import wifi
from spuddle_hardware.errors import HardwareError


class Wifi(TypedDict):
    name: str
    password: str  # This is empty for an open network.


class WifiToShow:
    """The box's hotspot while it is up, or else the network that the host has named.

    The password of a router that the box has joined is never read: its owner may not want it shown.
    """

    def __init__(self, console: Console) -> None:
        self._console = console
        self._hotspot: Wifi | None = None

    def __call__(self) -> Wifi | None:
        settings = self._console.live_settings.current
        named = Wifi(name=settings.wifi_name, password=settings.wifi_password)
        return self._hotspot or (named if named["name"] else None)

    async def look_for_the_hotspot(self, address: str) -> None:
        if urlsplit(address).hostname != wifi.HOTSPOT_ADDRESS:
            self._hotspot = None
        elif not self._hotspot:
            with suppress(HardwareError):
                if found := await asyncio.to_thread(wifi.hotspot):
                    self._hotspot = Wifi(name=found[0], password=found[1])
