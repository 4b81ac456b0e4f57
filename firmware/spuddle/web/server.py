"""What the routes share: the console, the secrets, and the sockets that are open."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from pydantic_core import to_json
from starlette.requests import HTTPConnection

from spuddle.appliance.console import Console
from spuddle.appliance.pub_picture import PubPicture
from spuddle.appliance.setup.phone_setup import PhoneSetup
from spuddle.rounds.refusals import Refused, Why
from spuddle.web import limits
from spuddle.web.addresses import client_address, may_be_a_tunnel
from spuddle.web.connection import Connection
from spuddle.web.daily_rooms import DailyRooms
from spuddle.web.league import League
from spuddle.web.rehearsal import Rehearsal
from spuddle.web.room_access import GuessLimit, RoomAccess
from spuddle.web.sounds import Sounds
from spuddle.web.visits import Visits
from spuddle.web.wifi_to_show import WifiToShow
from spuddle.web.worker import Worker

_Result = TypeVar("_Result")
_TALLY_SECONDS_A_TEAM = 0.004


class Server:
    def __init__(self, backend: Console, address: Callable[[], str], setup: PhoneSetup) -> None:
        self.backend, self.runner = backend, backend.runner
        self.secrets, self.setup = backend.secrets, setup
        now = backend.runner.now
        self.phones: dict[Connection, str] = {}  # Each maps to its guest's id, or to "".
        self.visits = Visits(backend.rooms, backend.runner, self.phones)
        self.rehearsal = Rehearsal(self.visits, backend.runner)
        self.hosts: set[Connection] = set()
        self.screens: set[Connection] = set()
        self.boxes: set[Connection] = set()  # These are the simulator's pages.
        self.sounds = Sounds(self.screens)
        self.photos = limits.RateLimit(limits.PHOTOS, now)
        self._joins = limits.RateLimit(limits.JOINS, now)
        self._tunnel_joins = limits.RateLimit(limits.TUNNEL_JOINS, now)
        # The console itself speaks only HTTP, so any other address is a proxy's.
        public = site if (site := address()).startswith("https:") else None
        self.room_access = RoomAccess(self.secrets, public, lambda: self.runner.room.between_games)
        all_codes = limits.ALL_PUBLIC_CODE_GUESSES if public else None
        all_pins = limits.ALL_PUBLIC_PIN_GUESSES if public else limits.ALL_PIN_GUESSES
        self.code_guesses = GuessLimit(limits.CODE_GUESSES, all_codes, self.room_access, now)
        self.pin_guesses = GuessLimit(limits.PIN_GUESSES, all_pins, self.room_access, now)
        self._worker = Worker("requests")
        self.league = League(backend, self.secrets)
        self.picture = PubPicture(backend.store.folder)
        self.wifi = WifiToShow(backend)
        self.unreached: dict[str, list[str]] | None = None  # A laptop sets it if no phone comes.
        self._address, self.join_url = address, f"{site}/play"
        self._published = backend.runner.audiences
        self._tally_timer: asyncio.TimerHandle | None = None
        self._screen_json: dict[bool, bytes] = {}
        self._last_invitation: object = None
        backend.runner.listeners.append(self._publish)
        backend.devices.sound.listeners.append(self.sounds)
        self.daily_rooms = DailyRooms(self)

    async def look_at_the_network(self) -> None:
        self.join_url = f"{self._address()}/play"
        await self.wifi.look_for_the_hotspot(self.join_url)
        self.renew_invitation()

    def invitation(self, *, with_wifi: bool = True) -> dict[str, object]:
        """Says how to join. A screen that was not let in learns only that there is a network."""
        wifi = self.wifi()
        return {
            "join": self.join_url,
            "room_code": self.room_access.code,
            "wifi": wifi if with_wifi else None,
            "wifi_withheld": bool(wifi) and not with_wifi,
            "unreached": self.unreached,
            "pub": {"name": self.runner.room.options.pub_name, "picture": self.picture.url},
        }

    def renew_invitation(self) -> None:
        """The address, the Wi-Fi and the day can each change while the room does not."""
        before, self._last_invitation = self._last_invitation, self.invitation()
        if self._last_invitation != before:
            self._refresh(*self.phones, *self._shared_pages)

    def screen_view(self, *, with_wifi: bool) -> dict[str, object]:
        return {**vars(self.runner.audiences.screen), **self.invitation(with_wifi=with_wifi)}

    def screen_json(self, *, with_wifi: bool) -> bytes:
        """This is made once for all screens, since anyone may open one."""
        if with_wifi not in self._screen_json:
            self._screen_json[with_wifi] = to_json(self.screen_view(with_wifi=with_wifi))
        return self._screen_json[with_wifi]

    async def off_the_loop(self, request: HTTPConnection, work: Callable[[], _Result]) -> _Result:
        """Every route gives this whatever may take longer than a millisecond or two."""
        client = "the owner" if self.secrets.is_owner(request) else client_address(request)
        return await self._worker.run_for(client, work)

    def count_a_join(self, phone: HTTPConnection) -> None:
        """Refuses it if the phone's address is over its limit."""
        joins = self._tunnel_joins if may_be_a_tunnel(phone) else self._joins
        if not (self.secrets.is_owner(phone) or joins.take(client_address(phone))):
            raise Refused(Why.TOO_MANY_JOINS)

    def last_finished_game(self) -> int:
        """No game that has ended has a higher number in the log, and the game in play has."""
        in_play = self.runner.room.format.game
        return self.backend.store.game_number - bool(in_play and not in_play.finished)

    def identify(self, phone: Connection, guest: str) -> None:
        """Says who a phone is, or nobody, and tells its rooms who has come or gone."""
        before, self.phones[phone] = self.phones.get(phone), guest
        if guest != before:
            for runner in dict.fromkeys((self.runner, self.visits.runner_of(phone))):
                self.visits.tell_who_is_in(runner, guest, before or "")

    @contextmanager
    def listed_in(self, connections: set[Connection], connection: Connection) -> Iterator[None]:
        connections.add(connection)
        try:
            yield
        finally:
            connections.discard(connection)
            self.visits.move(connection, self.runner)

    @property
    def _shared_pages(self) -> set[Connection]:
        return self.screens | self.boxes | self.hosts | self.rehearsal.screens

    def _publish(self) -> None:
        before, self._published = self._published, self.runner.audiences
        changes = self._published.changes_since(before)
        if changes.phones is None:
            return self._refresh(*self.phones, *self._shared_pages)
        for phone, guest in self.phones.items():
            if guest in changes.phones:
                phone.refresh()
        if changes.screens and not changes.only_a_tally:
            self._refresh(*self._shared_pages)
        elif changes.screens and not self._tally_timer:
            # Telling everyone of every answer would make a round cost the square of its teams.
            # So other phones are not told, and the bigger the night, the less often the screen is.
            delay = _TALLY_SECONDS_A_TEAM * len(self.phones)
            self._tally_timer = asyncio.get_running_loop().call_later(
                delay, lambda: self._refresh(*self._shared_pages)
            )
        return None

    def _refresh(self, *connections: Connection) -> None:
        if self._tally_timer:
            self._tally_timer.cancel()
        self._tally_timer, self._screen_json = None, {}
        for connection in connections:
            connection.refresh()
