"""The games played at home, what they add up to, and the owner's changes of name."""

from functools import lru_cache
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from pydantic import Field

from spuddle.appliance.access import Token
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
from spuddle.web.routing import OWNER, ROOM, Body, Text, TheServer, router
from spuddle.web.server import Server
from spuddle.web.spoilers import without_spoilers

for_the_room, for_the_owner = router(ROOM, public=True), router(OWNER, public=False)
for_players = router(public=False)
_Number = Annotated[int, Field(ge=1, lt=2**62)]


class _Change(Body):
    revision: int


class _Forget(_Change):
    name: Text


class _Rename(_Forget):
    to: Text
    merge: bool = False


class _Undo(_Change):
    id: Text


async def _asking_phone(request: Request, server: TheServer) -> Token | None:
    """Gives the token of the phone that asks, or None for the owner. Anyone else is refused."""
    if server.secrets.is_owner(request):
        return None
    if not (token := server.secrets.bearer_token(request)):
        raise HTTPException(401, "Enter the PIN.")
    return token


_Phone = Annotated[Token | None, Depends(_asking_phone)]


@for_players.get("/api/history/games")
async def games(
    phone: _Phone,
    request: Request,
    server: TheServer,
    before: _Number = 2**62 - 1,
    player: Text | None = None,
) -> object:
    past = _past(server.backend.store)

    def page() -> object:
        found = (game for game in past.games(before) if _may_read(phone, game))
        if player is not None:
            found = (game for game in found if game.part_of(name_key(player)))
        return {**vars(history.games_page(found)), "only_own": bool(phone)}

    return await server.off_the_loop(request, page)


@for_players.get("/api/history/games/{number}")
async def game(
    number: _Number, phone: _Phone, request: Request, server: TheServer, today: Text | None = None
) -> object:
    past = _past(server.backend.store)

    def page() -> object:
        found = past.whole(number)
        if phone and not (found and _may_read(phone, found[0])):
            raise HTTPException(401, "Enter the PIN.")
        if not found:
            raise HTTPException(404, wording.NO_SUCH_GAME)
        brief, record = found
        room = server.runner.room
        counts = not brief.day or brief in records.first_attempts(past.daily_games())
        shown = game_page(brief, record, room.house_words, counts=counts)
        if day := brief.day:
            reader = server.daily_rooms.finished_with(day, server.secrets.bearer_token(request))
            asked_on = None if today is None else read_day(today)
            shown = without_spoilers(shown, day, [*past.daily_games()], reader, asked_on)
        return {**vars(shown), "only_own": bool(phone)}

    return await server.off_the_loop(request, page)


@for_the_owner.get("/api/history/players")
async def players(request: Request, server: TheServer) -> object:
    past = _past(server.backend.store)
    return await server.off_the_loop(
        request, lambda: history.player_lines(records.records(past.games()))
    )


@for_the_owner.get("/api/history/player")
async def player(name: Text, request: Request, server: TheServer) -> object:
    past = _past(server.backend.store)

    def page() -> object:
        revision = server.backend.store.mends(PLAYERS).revision
        return history.player_page(_record(records.records(past.games()), name), revision)

    return await server.off_the_loop(request, page)


@for_the_room.get("/api/history/daily")
async def daily_streak(
    today: Text, request: Request, server: TheServer, player: Text | None = None
) -> object:
    past, day = _past(server.backend.store), read_day(today)

    def page() -> object:
        attempts = records.first_attempts(past.daily_games())
        if player is not None:
            key = name_key(player)
            attempts = (g for g in attempts if g.part_of(key) or not (key or g.parts[0].given_name))
        return daily_record(attempts, day)

    return await server.off_the_loop(request, page)


@for_the_owner.get("/api/history/changes")
async def changes(request: Request, server: TheServer) -> object:
    mends = await server.off_the_loop(request, lambda: server.backend.store.mends(PLAYERS))
    return history.changes_page(((made.id, made.mend) for made in mends.standing), mends.revision)


@for_the_owner.post("/api/history/rename")
async def rename(asked: _Rename, request: Request, server: TheServer) -> object:
    to, known = clean_name(asked.to), await _player_records(request, server)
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


@for_the_owner.post("/api/history/forget", status_code=204)
async def forget(asked: _Forget, request: Request, server: TheServer) -> None:
    record = _record(await _player_records(request, server), asked.name)
    await _change(request, server, Forgotten(record.latest.name), asked)


@for_the_owner.post("/api/history/undo", status_code=204)
async def undo(asked: _Undo, request: Request, server: TheServer) -> None:
    await _change(request, server, Undo(asked.id), asked)


@lru_cache(maxsize=1)  # A `PastGames` keeps what it has read.
def _past(store: Store) -> PastGames:
    return PastGames(store)


def _may_read(phone: Token | None, game: PastGame) -> bool:
    if not phone:
        return True
    played = any(part.guest == phone.guest and not part.forgotten for part in game.parts)
    # A phone that took over a seat never plays a daily game as that seat's player.
    return played and game.number > phone.after_game and not (phone.after_game and game.day)


async def _player_records(request: Request, server: Server) -> dict[str, records.Record]:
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
