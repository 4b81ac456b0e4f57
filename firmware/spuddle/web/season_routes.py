"""The league for screens and phones, and the host's corrections to it."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

from spuddle.appliance.access import new_guest
from spuddle.night.teams import MAX_TEAMS
from spuddle.records.records import Records
from spuddle.room import returning
from spuddle.room.command import HOST
from spuddle.room.team_commands import EnterList
from spuddle.views import host_season
from spuddle.views.season import ScreenLeague, league_view, phone_league
from spuddle.web.corrections import LeagueCorrection
from spuddle.web.routing import OWNER, ROOM, Body, Text, TheServer, router
from spuddle.web.server import Server

for_anyone, for_the_room = router(public=False), router(ROOM, public=False)
for_the_owner, for_programs = router(OWNER, public=False), router(OWNER, public=True)


class _Token(Body):
    token: Text = ""


class _Phone(_Token):
    season: int | None = None
    whole: bool = False  # True adds the table and the team's best words to its welcome back.


class _Show(Body):
    shown: bool


class _ReturningTeams(Body):
    teams: Annotated[list[Text], Field(min_length=1, max_length=MAX_TEAMS)]


@for_programs.get("/api/season")
async def host_league(server: TheServer, season: int | None = None) -> object:
    room, on_screen = server.runner.room, server.league.on_screen
    return await server.league.read(
        lambda records: host_season.host_season(records, season, room, on_screen=on_screen)
    )


@for_the_owner.get("/api/season/night")
async def night_sheet(night: Text, server: TheServer) -> object:
    return await server.league.read(lambda records: host_season.night_sheet(records, night))


@for_anyone.post("/api/phone", status_code=204)
async def keep_token(asked: _Token, request: Request, server: TheServer) -> Response:
    """Sets a phone's token as a cookie. Any text that is not a token clears the cookie."""
    token = asked.token if server.secrets.read_token(asked.token) else ""
    cookie = server.room_access.phone_cookie(request, token)
    return Response(status_code=204, headers={"Set-Cookie": cookie})


@for_anyone.post("/api/season/phone")
async def league_on_a_phone(asked: _Phone, request: Request, server: TheServer) -> object:
    """This is a POST so that no proxy's log holds the token."""
    room, guest = server.runner.room, server.secrets.guest_of(asked.token) or ""
    in_the_room = server.room_access.admits(request)
    found = server.league.found if asked.whole else None
    return await server.league.read(
        lambda records: phone_league(records.league, asked.season, room, guest, in_the_room, found)
    )


@for_the_room.get("/api/season/screen")
async def screen_league(server: TheServer) -> object:
    moment, night_open = server.league.moment, server.runner.room.tonight is not None

    def view(records: Records) -> ScreenLeague | None:
        table = league_view(records.league, records.league.current, night_open=night_open)
        return ScreenLeague(*moment, table) if table.rows else None

    return await server.league.read(view) if server.league.on_screen else None


@for_the_owner.post("/api/season/screen", status_code=204)
async def show_on_screen(asked: _Show, server: TheServer) -> None:
    server.league.show(asked.shown)
    _tell_the_screens(server)


@for_the_owner.get("/api/season/date")
async def doubt_about_a_date(date: Text, server: TheServer, night: Text | None = None) -> object:
    return await server.league.read(
        lambda records: host_season.date_doubt(records.league, date, night)
    )


@for_the_owner.post("/api/season/teams", status_code=204)
async def bring_back(asked: _ReturningTeams, server: TheServer) -> None:
    entries = returning.entries_of(server.runner.room, asked.teams, new_guest)
    await server.runner.ask(EnterList(entries), HOST)


@for_programs.post("/api/season/mends", status_code=204)
async def correct_the_league(asked: LeagueCorrection, server: TheServer) -> None:
    await server.league.correct(asked.command, asked.revision)
    for phone in server.phones:
        phone.send(type="league")
    if server.league.on_screen:
        _tell_the_screens(server)


def _tell_the_screens(server: Server) -> None:
    for screen in server.screens:
        screen.send(type="league")
