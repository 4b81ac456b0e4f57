"""The games played at home, what they add up to, and the owner's corrections to them."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request

from spuddle.appliance.access import Token
from spuddle.records.history import History
from spuddle.records.past import PastGame
from spuddle.rounds.dates import read_day
from spuddle.views import history
from spuddle.views.daily_record import daily_record, own_record
from spuddle.views.past_game import game_page
from spuddle.views.wording import history as wording
from spuddle.web.corrections import HistoryCorrection
from spuddle.web.routing import OWNER, ROOM, Text, TheServer, router
from spuddle.web.spoilers import without_spoilers

for_the_room, for_the_owner = router(ROOM, public=True), router(OWNER, public=False)
for_players = router(public=False)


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
    before: int | None = None,
    player: Text | None = None,
) -> object:
    def page() -> object:
        past = server.backend.store.records().history
        found = past.games_before(before, None if phone else player)
        readable = (game for game in found if _may_read(past, phone, game))
        return history.games_page(past, readable, only_own=bool(phone))

    return await server.off_the_loop(request, page)


@for_players.get("/api/history/games/{number}")
async def game(
    number: int, phone: _Phone, request: Request, server: TheServer, today: Text | None = None
) -> object:
    store, room = server.backend.store, server.runner.room

    def page() -> object:
        past = store.records().history
        brief = next((game for game in past.games if game.number == number), None)
        if phone and not (brief and _may_read(past, phone, brief)):
            raise HTTPException(401, "Enter the PIN.")
        if not (brief and (record := store.game(number))):
            raise HTTPException(404, wording.NO_SUCH_GAME)
        shown = game_page(past, brief, record, room.house_words)
        if day := brief.day:
            reader = server.daily_rooms.finished_with(day, server.secrets.bearer_token(request))
            asked_on = None if today is None else read_day(today)
            shown = without_spoilers(shown, day, past.dailies, reader, asked_on)
        return {**vars(shown), "only_own": bool(phone)}

    return await server.off_the_loop(request, page)


@for_the_owner.get("/api/history/players")
async def players(request: Request, server: TheServer) -> object:
    store = server.backend.store
    return await server.off_the_loop(request, lambda: history.players_page(store.records()))


@for_the_owner.get("/api/history/player")
async def player(id: Text, today: Text, request: Request, server: TheServer) -> object:
    def page() -> object:
        records = server.backend.store.records()
        attempts = records.history.attempts_of([records.history.player(id)])
        daily = daily_record(attempts, read_day(today))
        return {**vars(history.player_page(records, id)), "daily": daily}

    return await server.off_the_loop(request, page)


@for_the_room.get("/api/history/daily")
async def daily_streak(
    today: Text, request: Request, server: TheServer, player: Text | None = None, own: bool = False
) -> object:
    """With `own`, it is the record that the asking phone has under that name."""
    day, token = read_day(today), server.secrets.bearer_token(request)
    guest = token.guest if token and not token.is_borrowed else ""

    def page() -> object:
        past = server.backend.store.records().history
        if own:
            return own_record(past, guest, player or "", day)
        return daily_record(past.attempts_by_name(player), day)

    return await server.off_the_loop(request, page)


@for_the_owner.post("/api/history/corrections", status_code=204)
async def correct_the_history(asked: HistoryCorrection, server: TheServer) -> None:
    await server.league.correct(asked.command, asked.revision)


def _may_read(past: History, phone: Token | None, game: PastGame) -> bool:
    if not phone:
        return True
    # A phone that took over a seat never plays a daily game as that seat's player.
    is_since = phone.after_game is None or (game.number > phone.after_game and not game.day)
    return is_since and past.was_played_on(game, phone.guest)
