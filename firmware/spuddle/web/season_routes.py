"""The league for screens and phones, and the host's mends to it."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field
from starlette.requests import Request

from spuddle.night import mending
from spuddle.night.mends import Mend, Merged
from spuddle.night.night import Night
from spuddle.night.seasons import Seasons
from spuddle.night.teams import MAX_TEAMS
from spuddle.room.command import HOST
from spuddle.room.hosting import EnterList, Remove
from spuddle.rounds.refusals import Refused, Why
from spuddle.store.mends import Stale, Undo
from spuddle.store.nights import SEASON
from spuddle.views.host_season import date_doubt, host_season
from spuddle.views.season import PhoneLeague, ScreenLeague, league_view, own_season
from spuddle.web.routes import Body, Caller, Query, Routes, Text, read
from spuddle.web.server import Server

routes = Routes()


class Chosen(Query):
    season: int | None = None


class _Phone(Body):
    token: Text = ""
    season: int | None = None
    whole: bool = False  # with the table and its best words, and not only its welcome back


class _Date(Query):
    date: Text
    night: Text | None = None


class _Show(Body):
    shown: bool


class _Back(Body):
    teams: Annotated[list[Text], Field(min_length=1, max_length=MAX_TEAMS)]


class _Mend(Body):
    type: Literal["rename", "merge", "keep-apart", "redate", "drop", "new-season", "undo"]
    revision: int  # that the page was showing
    team: Text = ""
    other: Text = ""
    name: Text = ""
    night: Text = ""
    date: Text = ""
    mend: Text = ""

    def checked(self, seasons: Seasons, tonight: Night | None) -> Mend | Undo:
        if self.revision != seasons.revision:
            raise Stale
        match self.type:
            case "rename":
                return mending.rename(seasons, tonight, self.team, self.name)
            case "merge":
                return mending.merge(seasons, tonight, self.team, self.other)
            case "keep-apart":
                return mending.keep_apart(seasons, tonight, self.team, self.other)
            case "redate":
                return mending.redate(seasons, self.night, self.date)
            case "drop":
                return mending.drop(seasons, self.night)
            case "new-season":
                return mending.start_season(seasons, self.name, self.night or None)
            case "undo":
                return Undo(self.mend)


@routes.http("GET", "/api/season", Caller.OWNER)
async def for_the_host(request: Request, server: Server) -> object:
    shown, league = read(Chosen, request.query_params).season, server.league
    seasons = await league.seasons()
    tonight, on_screen = league.tonight, league.on_screen
    return await league.worker.run(
        lambda: host_season(seasons, shown, tonight, on_screen=on_screen)
    )


@routes.http("POST", "/api/season/phone", Caller.ANYONE)
async def for_a_phone(request: Request, server: Server) -> object:
    """A POST, so that no proxy's log holds the token."""
    asked, league = read(_Phone, await request.body()), server.league
    guest, seasons = server.secrets.guest_of(asked.token) or "", await league.seasons()
    tonight = league.tonight
    playing = tonight and guest in tonight.teams
    team = seasons.register.by_id.get(guest)
    if tonight and playing:
        team = seasons.playing(tonight).get(guest)
    if not (seasons.counted and (team or playing or server.door.admits(request))):
        return PhoneLeague()
    season, words = seasons.season(asked.season), server.runner.room.words
    invited = tonight is not None and not (playing or tonight.heat_over)
    in_under_another_id = bool(team) and await league.id_tonight(guest) != guest

    def page() -> PhoneLeague:
        night_open = tonight is not None
        table = league_view(seasons, season, night_open=night_open) if asked.whole else None
        if not team:
            return PhoneLeague(True, table)
        nights = [night for night in season.nights if asked.whole and night.key in team.entries]
        own = own_season(season, team, {night.key: league.found(night) for night in nights}, words)
        return PhoneLeague(True, table, own, invited, in_under_another_id)

    return await league.worker.run(page)


@routes.http("GET", "/api/season/screen", Caller.ROOM)
async def for_the_screen(request: Request, server: Server) -> object:
    league = server.league
    if not (league.on_screen and (seasons := await league.seasons()).current.nights):
        return None
    night_open = league.tonight is not None
    table = await league.worker.run(
        lambda: league_view(seasons, seasons.current, night_open=night_open)
    )
    return ScreenLeague(*league.moment, table) if league.on_screen else None


@routes.http("POST", "/api/season/screen", Caller.OWNER)
async def show_on_screen(request: Request, server: Server) -> None:
    shown, room = read(_Show, await request.body()).shown, server.runner.room
    if shown and (room.round or (room.format.seats and not room.between_games)):
        raise Refused(Why.SCREEN_IN_USE)
    server.league.show(shown)
    _tell_the_screens(server)


@routes.http("GET", "/api/season/date", Caller.OWNER)
async def doubt_about_a_date(request: Request, server: Server) -> object:
    asked = read(_Date, request.query_params)
    return date_doubt(await server.league.seasons(), asked.date, asked.night)


@routes.http("POST", "/api/season/teams", Caller.OWNER)
async def bring_back(request: Request, server: Server) -> None:
    asked, seasons = read(_Back, await request.body()), await server.league.seasons()
    teams = map(seasons.team, asked.teams)
    entries = tuple((server.league.id_of(seasons, team), team.name) for team in teams)
    await server.runner.ask(EnterList(entries), HOST)


@routes.http("POST", "/api/season/mends", Caller.OWNER)
async def mend(request: Request, server: Server) -> None:
    asked, league = read(_Mend, await request.body()), server.league
    seasons = await league.seasons()
    mend = asked.checked(seasons, league.tonight)
    await league.worker.run(lambda: server.backend.store.mend(SEASON, mend, asked.revision))
    tonight = league.tonight
    spare = isinstance(mend, Merged) and tonight and mending.spare_entry(seasons, tonight, mend)
    if spare:
        with suppress(Refused):  # then both play, and the better place counts
            await server.runner.ask(Remove((spare,)), HOST)
    if league.on_screen:
        _tell_the_screens(server)


def _tell_the_screens(server: Server) -> None:
    for screen in server.speakers:
        screen.send(type="league")
