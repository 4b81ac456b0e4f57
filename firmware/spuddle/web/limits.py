"""How much, and how often, a client may ask. Every limit is well above real use."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

MAX_MESSAGE_BYTES = 16_000
MAX_UPLOAD_BYTES = 1_000_000
MAX_BACKUP_BYTES = 20_000_000
MAX_PHOTO_BYTES = 20_000_000
MAX_SOCKETS = 800
MAX_SOCKETS_AN_ADDRESS = 100
MAX_SOCKETS_A_CROWD = 400  # This is for all strangers, or for an address that a room shares.
MAX_CONNECTIONS = 1000  # Sockets that are in use do not count.
MAX_WAITING_JOBS = 300  # One client may have this many slow requests unanswered.
STALLED_SECONDS = 10  # A client that asks or takes nothing for this long is dropped.
REQUEST_SECONDS = 60  # This allows for an upload on poor Wi-Fi.
MAX_DAILY_ROOMS = 64
IDLE_ROOM_SECONDS = 30 * 60
_A_DAY = 24 * 60
_CLIENTS_REMEMBERED = 4096


@dataclass(frozen=True)
class Rate:
    burst: int
    a_minute: float


# These are counted for each socket.
MESSAGES = Rate(burst=60, a_minute=600)
KEYS = Rate(burst=200, a_minute=3000)  # Six players may be mashing the simulator's pads.
FRAMES = Rate(burst=300, a_minute=3600)  # Pings and fragments count too.

# These are counted for each address.
REQUESTS = Rate(burst=300, a_minute=1800)
JOINS = Rate(burst=30, a_minute=10)
DAILY_GAMES = Rate(burst=50, a_minute=50 / _A_DAY)
PIN_GUESSES = Rate(burst=5, a_minute=3)
CODE_GUESSES = Rate(burst=10, a_minute=6)

# These are counted for everyone together: there is one table, and a guesser can change address.
PHOTOS = Rate(burst=10, a_minute=12)
ALL_DAILY_GAMES = Rate(burst=300, a_minute=300 / _A_DAY)  # Each takes some of the disk.
ALL_PIN_GUESSES = Rate(burst=60, a_minute=30)

# A whole pub may share one address, if it comes by a public address or through a tunnel.
CROWD_REQUESTS = Rate(burst=3000, a_minute=1800)
TUNNEL_JOINS = Rate(burst=400, a_minute=60)

# On a public address, one guesser may have thousands of addresses.
ALL_PUBLIC_PIN_GUESSES = Rate(burst=20, a_minute=4 / 60)
ALL_PUBLIC_CODE_GUESSES = Rate(burst=300, a_minute=120)


class RateLimit:
    """Keeps a token bucket for each client."""

    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._rate, self._now = rate, now
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def take(self, client: Hashable = "") -> bool:
        left = self._left(client)
        self._keep(client, left - (left >= 1))
        return left >= 1

    def give_back(self, client: Hashable = "") -> None:
        self._keep(client, self._left(client) + 1)

    def _left(self, client: Hashable) -> float:
        left, at = self._buckets.get(client, (self._rate.burst, self._now()))
        return min(self._rate.burst, left + (self._now() - at) * self._rate.a_minute / 60)

    def _keep(self, client: Hashable, left: float) -> None:
        self._buckets[client] = (left, self._now())
        self._buckets.move_to_end(client)
        if len(self._buckets) > _CLIENTS_REMEMBERED:
            self._buckets.popitem(last=False)
