"""The league for screens and phones, and the host's corrections to it."""

from contextlib import suppress
from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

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
from spuddle.web.routing import OWNER, ROOM, Body, Text, TheServer, router
from spuddle.web.server import Server

for_anyone, for_the_room = router(public=False), router(ROOM, public=False)
for_the_owner, for_programs = router(OWNER, public=False), router(OWNER, public=True)


class _Phone(Body):
    token: Text = ""
    season: int | None = None
    whole: bool = False  # True adds the table and the team's best words to its welcome back.


class _Show(Body):
    shown: bool


class _ReturningTeams(Body):
    teams: Annotated[list[Text], Field(min_length=1, max_length=MAX_TEAMS)]


class Correction(Body):
    type: Literal["rename", "merge", "keep-apart", "redate", "drop", "new-season", "undo"]
    revision: int  # This is the one that the page was showing.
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


@for_programs.get("/api/season")
async def host_league(server: TheServer, season: int | None = None) -> object:
    league = server.league
    seasons = await league.seasons()
    tonight, on_screen = league.tonight, league.on_screen
    return await league.worker.run(
        lambda: host_season(seasons, season, tonight, on_screen=on_screen)
    )


@for_anyone.post("/api/season/phone")
async def phone_league(asked: _Phone, request: Request, server: TheServer) -> object:
    """This is a POST so that no proxy's log holds the token."""
    league = server.league
    guest, seasons = server.secrets.guest_of(asked.token) or "", await league.seasons()
    tonight = league.tonight
    playing = tonight and guest in tonight.teams
    team = seasons.register.by_id.get(guest)
    if tonight and playing:
        team = seasons.playing(tonight).get(guest)
    if not (seasons.counted and (team or playing or server.room_access.admits(request))):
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


@for_the_room.get("/api/season/screen")
async def screen_league(server: TheServer) -> object:
    league = server.league
    if not (league.on_screen and (seasons := await league.seasons()).current.nights):
        return None
    night_open = league.tonight is not None
    table = await league.worker.run(
        lambda: league_view(seasons, seasons.current, night_open=night_open)
    )
    return ScreenLeague(*league.moment, table) if league.on_screen else None


@for_the_owner.post("/api/season/screen", status_code=204)
async def show_on_screen(asked: _Show, server: TheServer) -> None:
    room = server.runner.room
    if asked.shown and (room.round or (room.format.seats and not room.between_games)):
        raise Refused(Why.SCREEN_IN_USE)
    server.league.show(asked.shown)
    _tell_the_screens(server)


@for_the_owner.get("/api/season/date")
async def doubt_about_a_date(date: Text, server: TheServer, night: Text | None = None) -> object:
    return date_doubt(await server.league.seasons(), date, night)


@for_the_owner.post("/api/season/teams", status_code=204)
async def bring_back(asked: _ReturningTeams, server: TheServer) -> None:
    seasons = await server.league.seasons()
    teams = map(seasons.team, asked.teams)
    entries = tuple((server.league.id_of(seasons, team), team.name) for team in teams)
    await server.runner.ask(EnterList(entries), HOST)


@for_programs.post("/api/season/mends", status_code=204)
async def correct_the_league(asked: Correction, server: TheServer) -> None:
    league = server.league
    seasons = await league.seasons()
    mend = asked.checked(seasons, league.tonight)
    await league.worker.run(lambda: server.backend.store.mend(SEASON, mend, asked.revision))
    tonight = league.tonight
    spare = isinstance(mend, Merged) and tonight and mending.spare_entry(seasons, tonight, mend)
    if spare:
        with suppress(Refused):  # Then both play, and the better place counts.
            await server.runner.ask(Remove((spare,)), HOST)
    if league.on_screen:
        _tell_the_screens(server)


def _tell_the_screens(server: Server) -> None:
    for screen in server.screens:
        screen.send(type="league")
