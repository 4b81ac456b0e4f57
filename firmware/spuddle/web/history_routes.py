"""The games played at home, what they add up to, and the owner's changes of name."""

from functools import lru_cache
from typing import Annotated

from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.requests import Request

from spuddle.formats import played_at_home
from spuddle.party.party import BOX_NAMES
from spuddle.records import players as records
from spuddle.records.past import Forgotten, NameChange, PastGame, Renamed
from spuddle.room.command import CONSOLE
from spuddle.room.upkeep import Recall
from spuddle.rounds.dates import read_day
from spuddle.rounds.names import clean_name, name_key
from spuddle.store.log import Store
from spuddle.store.mends import Undo
from spuddle.store.past_games import PLAYERS, PastGames, recall
from spuddle.views import history
from spuddle.views.daily_record import daily_record
from spuddle.views.past_game import game_page
from spuddle.views.wording import history as wording
from spuddle.web.access import Token
from spuddle.web.routes import Body, Caller, Query, Routes, Text, read
from spuddle.web.server import Server

routes = Routes()
_Number = Annotated[int, Field(ge=1, lt=2**62)]


class _Games(Query):
    before: _Number = 2**62 - 1
    player: Text | None = None


class _Game(Query):
    number: _Number


class _Player(Query):
    name: Text


class _Daily(Query):
    today: Text
    player: Text | None = None


class _Change(Body):
    revision: int


class _Forget(_Change):
    name: Text


class _Rename(_Forget):
    to: Text
    merge: bool = False


class _Undo(_Change):
    id: Text


@routes.http("GET", "/api/history/games", Caller.ANYONE)
async def games(request: Request, server: Server) -> object:
    phone, past = _phone(request, server), _past(server.backend.store)
    asked = read(_Games, request.query_params)

    def page() -> object:
        found = (game for game in past.games(asked.before) if _may_read(phone, game))
        if asked.player is not None:
            found = (game for game in found if game.part_of(name_key(asked.player)))
        return {**vars(history.games_page(found)), "only_own": bool(phone)}

    return await server.off_the_loop(request, page)


@routes.http("GET", "/api/history/games/{number}", Caller.ANYONE)
async def game(request: Request, server: Server) -> object:
    phone, past = _phone(request, server), _past(server.backend.store)
    number = read(_Game, request.path_params).number

    def page() -> object:
        found = past.whole(number)
        if phone and not (found and _may_read(phone, found[0])):
            raise HTTPException(401, "Enter the PIN.")
        if not found:
            raise HTTPException(404, wording.NO_SUCH_GAME)
        brief, record = found
        room = server.runner.room
        playing = room.format.game and not room.between_games and played_at_home(room.format.game)
        if brief.day and playing and playing.day == brief.day:
            raise HTTPException(409, wording.DAILY_IN_PLAY)  # the rivals will say the same again
        counts = not brief.day or brief in records.first_attempts(past.daily_games())
        shown = game_page(brief, record, room.house_words, counts=counts)
        return {**vars(shown), "only_own": bool(phone)}

    return await server.off_the_loop(request, page)


@routes.http("GET", "/api/history/players", Caller.OWNER)
async def players(request: Request, server: Server) -> object:
    past = _past(server.backend.store)
    return await server.off_the_loop(
        request, lambda: history.player_lines(records.records(past.games()))
    )


@routes.http("GET", "/api/history/player", Caller.OWNER)
async def player(request: Request, server: Server) -> object:
    past, name = _past(server.backend.store), read(_Player, request.query_params).name

    def page() -> object:
        revision = server.backend.store.mends(PLAYERS).revision
        return history.player_page(_record(records.records(past.games()), name), revision)

    return await server.off_the_loop(request, page)


@routes.http("GET", "/api/history/daily", Caller.ROOM)
async def daily(request: Request, server: Server) -> object:
    past, asked = _past(server.backend.store), read(_Daily, request.query_params)
    today = read_day(asked.today)

    def page() -> object:
        attempts = records.first_attempts(past.daily_games())
        if asked.player is not None:
            key = name_key(asked.player)
            attempts = (g for g in attempts if g.part_of(key) or not (key or g.parts[0].given_name))
        return daily_record(attempts, today)

    return await server.off_the_loop(request, page)


@routes.http("GET", "/api/history/changes", Caller.OWNER)
async def changes(request: Request, server: Server) -> object:
    mends = await server.off_the_loop(request, lambda: server.backend.store.mends(PLAYERS))
    return history.changes_page(((made.id, made.mend) for made in mends.standing), mends.revision)


@routes.http("POST", "/api/history/rename", Caller.OWNER)
async def rename(request: Request, server: Server) -> object:
    asked = read(_Rename, await request.body())
    to, known = clean_name(asked.to), await _known(request, server)
    name = _record(known, asked.name).latest.name
    if name == to:
        raise HTTPException(409, wording.SAME_NAME)
    if name_key(to) in BOX_NAMES:
        raise HTTPException(409, wording.COLOUR_NAME)
    if name_key(to) != name_key(name) and (other := known.get(name_key(to))):
        to = other.latest.name
        if not asked.merge:
            raise HTTPException(409, wording.WOULD_MERGE.format(to))
    await _change(request, server, Renamed(name, to), asked)
    return {"name": to}


@routes.http("POST", "/api/history/forget", Caller.OWNER)
async def forget(request: Request, server: Server) -> None:
    asked = read(_Forget, await request.body())
    record = _record(await _known(request, server), asked.name)
    await _change(request, server, Forgotten(record.latest.name), asked)


@routes.http("POST", "/api/history/undo", Caller.OWNER)
async def undo(request: Request, server: Server) -> None:
    asked = read(_Undo, await request.body())
    await _change(request, server, Undo(asked.id), asked)


@lru_cache(maxsize=1)  # it keeps what it has read
def _past(store: Store) -> PastGames:
    return PastGames(store)


def _phone(request: Request, server: Server) -> Token | None:
    """Gives the token of the phone that asks, or None for the owner. Anyone else is refused."""
    if server.secrets.is_owner(request):
        return None
    if not (token := server.secrets.bearer_token(request)):
        raise HTTPException(401, "Enter the PIN.")
    return token


def _may_read(phone: Token | None, game: PastGame) -> bool:
    if not phone:
        return True
    played = any(part.guest == phone.guest and not part.forgotten for part in game.parts)
    return played and game.number > phone.after_game


async def _known(request: Request, server: Server) -> dict[str, records.Record]:
    past = _past(server.backend.store)
    return await server.off_the_loop(request, lambda: records.records(past.games()))


def _record(known: dict[str, records.Record], name: str) -> records.Record:
    if not (record := known.get(name_key(name))):
        raise HTTPException(404, wording.NO_SUCH_PLAYER)
    return record


async def _change(
    request: Request, server: Server, change: NameChange | Undo, asked: _Change
) -> None:
    store = server.backend.store
    await server.off_the_loop(request, lambda: store.mend(PLAYERS, change, asked.revision))
    memory = await server.off_the_loop(request, lambda: recall(store))
    await server.runner.ask(Recall(memory), CONSOLE)
