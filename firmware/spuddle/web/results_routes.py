"""Lists in and results out, for the host."""

from typing import Literal

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from spuddle.night.league import LeagueRow
from spuddle.night.seasons import Seasons
from spuddle.room.command import HOST
from spuddle.room.hosting import EnterList
from spuddle.sheets import exports
from spuddle.sheets.team_list import read_sheet, read_team_list
from spuddle.views import results
from spuddle.web.public_routes import qr_response
from spuddle.web.routes import Caller, Query, Routes, Text, read
from spuddle.web.season_routes import Chosen
from spuddle.web.server import Server

routes = Routes()
_MEDIA_TYPES = {
    "csv": "text/csv",
    "txt": "text/plain",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class _Upload(Query):
    name: Text = "The list"
    sheet: Text | None = None
    column: Text | None = None
    row: set[int] | None = None
    preview: bool = False

    @classmethod
    def of(cls, request: Request) -> "_Upload":
        return read(
            cls, {**request.query_params, "row": request.query_params.getlist("row") or None}
        )


class _Export(Query):
    number: int
    kind: Literal["csv", "xlsx", "txt"]
    heat: int | None = None


@routes.http("POST", "/api/teams", Caller.OWNER)
async def enter_teams(request: Request, server: Server) -> object:
    raw, up = await request.body(), _Upload.of(request)
    listed = await server.off_the_loop(
        request, lambda: read_team_list(raw, up.name, up.sheet, up.column, up.row)
    )
    if not up.preview:
        entries = await server.league.entries(listed.teams)
        await server.runner.ask(EnterList(entries, tuple(listed.rows)), HOST)
    return {"teams": listed.teams, "notes": listed.notes}


@routes.http("POST", "/api/teams/sheet", Caller.OWNER)
async def show_sheet(request: Request, server: Server) -> object:
    raw, up = await request.body(), _Upload.of(request)
    return await server.off_the_loop(request, lambda: read_sheet(raw, up.name, up.sheet, up.column))


@routes.http("GET", "/api/cards/{team}.svg", Caller.OWNER)
async def card(request: Request, server: Server) -> object:
    if (team := request.path_params["team"]) not in server.runner.room.guests:
        raise HTTPException(404, "That team is no longer in the night.")
    return await qr_response(request, server, f"{server.join_url}#{server.secrets.code(team)}")


@routes.http("GET", "/api/nights", Caller.OWNER)
async def nights(request: Request, server: Server) -> object:
    stored = await server.off_the_loop(request, server.backend.store.nights)
    dates = _dates(await server.league.seasons())
    return [
        {
            "number": night.number,
            "date": dates.get(night.number),
            # An older one that was never closed cannot be played on.
            "open": night is stored[-1] and not night.closed,
            "teams": night.teams,
            "winners": night.winners,
            **({"heats": night.heats} if night.heats > 1 else {}),
        }
        for night in stored
    ]


@routes.http("GET", "/api/nights/{number}/results.{kind}", Caller.OWNER)
async def night_results(request: Request, server: Server) -> object:
    asked = read(_Export, {**request.query_params, **request.path_params})
    date = _dates(await server.league.seasons()).get(asked.number)
    stem = f"spuddle-{date or f'night-{asked.number}'}"

    def export() -> Response:
        if (night := server.backend.store.night(asked.number)) is None:
            raise HTTPException(404, "There is no such night.")
        if asked.kind == "txt":  # This is shown and not saved, since it is there to be copied.
            scores = results.scores(night, asked.heat)
            column = "".join(f"{'' if score is None else score}\r\n" for score in scores)
            return Response(column, media_type=_MEDIA_TYPES["txt"])
        table = results.night_rows(night)
        if asked.kind == "csv":
            return _download(exports.as_csv(table), stem, "csv")
        return _download(exports.as_xlsx(table, "Results"), stem, "xlsx")

    return await server.off_the_loop(request, export)


@routes.http("GET", "/api/league", Caller.OWNER)
async def league_table(request: Request, server: Server) -> object:
    return await _league(request, server)


@routes.http("GET", "/api/league.csv", Caller.OWNER)
async def league_csv(request: Request, server: Server) -> object:
    rows = await _league(request, server)
    return _download(exports.as_csv(results.league_rows(rows)), "spuddle-league", "csv")


async def _league(request: Request, server: Server) -> list[LeagueRow]:
    chosen = read(Chosen, request.query_params).season
    seasons = await server.league.seasons()
    return list(seasons.season(chosen).table.values())


def _dates(seasons: Seasons) -> dict[int, str | None]:
    """As they have been mended. A night that was dropped has none, like one that was given up."""
    return {night.number: night.date for night in seasons.counted}


def _download(content: bytes, stem: str, kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{kind}"'}
    return Response(content, media_type=_MEDIA_TYPES[kind], headers=headers)
