"""How to join, as the big screen and the host are told it."""

from typing import TypedDict


class Wifi(TypedDict):
    name: str
    password: str  # empty for an open network


class Invitation(TypedDict):
    join: str
    room_code: str | None
    wifi: Wifi | None
    wifi_withheld: bool  # There is a network to show, once the owner lets this screen in.
