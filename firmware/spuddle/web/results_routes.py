"""Takes in the host's team lists, and gives out results."""

from typing import Annotated, Literal

from fastapi import HTTPException, Query, Request, Response

from spuddle.night.night import Night
from spuddle.records.league import LeagueRow
from spuddle.room.command import HOST
from spuddle.room.team_commands import EnterList
from spuddle.sheets import exports
from spuddle.sheets.team_list import read_sheet, read_team_list
from spuddle.views import results
from spuddle.views.season import night_list
from spuddle.web.public_routes import qr_response
from spuddle.web.routing import OWNER, Text, TheServer, raw_body, router
from spuddle.web.server import Server

for_the_owner = router(OWNER, public=True)
for_the_hosts_page = router(OWNER, public=False)
_Worth = Annotated[int | None, Query(ge=1, le=1000)]
_MEDIA_TYPES = {
    "csv": "text/csv",
    "txt": "text/plain",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_A_FILE = raw_body("application/octet-stream")


@for_the_owner.post("/api/teams", openapi_extra=_A_FILE)
async def enter_teams(
    request: Request,
    server: TheServer,
    name: Text = "The list",
    sheet: Text | None = None,
    column: Text | None = None,
    row: Annotated[set[int] | None, Query()] = None,
    preview: bool = False,
) -> object:
    file = await request.body()
    listed = await server.off_the_loop(
        request, lambda: read_team_list(file, name, sheet, column, row)
    )
    if not preview:
        entries = server.league.entries(listed.teams)
        await server.runner.ask(EnterList(entries, tuple(listed.rows)), HOST)
    return {"teams": listed.teams, "notes": listed.notes}


@for_the_owner.post("/api/teams/sheet", openapi_extra=_A_FILE)
async def show_sheet(
    request: Request,
    server: TheServer,
    name: Text = "The list",
    sheet: Text | None = None,
    column: Text | None = None,
) -> object:
    file = await request.body()
    return await server.off_the_loop(request, lambda: read_sheet(file, name, sheet, column))


@for_the_owner.get("/api/cards/{team}.svg", response_class=Response)
async def card(team: str, request: Request, server: TheServer) -> Response:
    if team not in server.runner.room.guests:
        raise HTTPException(404, "That team is no longer in the night.")
    return await qr_response(request, server, f"{server.join_url}#{server.secrets.code(team)}")


@for_the_owner.get("/api/nights")
async def nights(server: TheServer) -> object:
    store = server.backend.store
    return await server.league.read(lambda records: night_list(records.league, store.night_number))


@for_the_owner.get("/api/nights/{number}/results.{kind}", response_class=Response)
async def night_results(
    number: int,
    kind: Literal["csv", "xlsx", "txt"],
    request: Request,
    server: TheServer,
    heat: int | None = None,
    places: bool = False,
    out_of: _Worth = None,
) -> Response:
    if kind == "txt":  # This is shown and not saved, since it is there to be copied.
        rows = await named_column(number, request, server, heat, places, out_of)
        column = "".join(f"{'' if row.figure is None else row.figure}\r\n" for row in rows)
        return Response(column, media_type=_MEDIA_TYPES[kind])
    date = await server.league.read(lambda records: records.league.dates.get(number))

    def export() -> Response:
        table = results.night_rows(_stored_night(server, number))
        content = exports.as_csv(table) if kind == "csv" else exports.as_xlsx(table, "Results")
        return _download(content, f"spuddle-{date or f'night-{number}'}", kind)

    return await server.off_the_loop(request, export)


@for_the_hosts_page.get("/api/nights/{number}/column")
async def named_column(
    number: int,
    request: Request,
    server: TheServer,
    heat: int | None = None,
    places: bool = False,
    out_of: _Worth = None,
) -> list[results.ColumnRow]:
    def rows() -> list[results.ColumnRow]:
        night = _stored_night(server, number)
        return results.column_to_paste(night, heat, places=places, out_of=out_of)

    return await server.off_the_loop(request, rows)


@for_the_owner.get("/api/league")
async def league_table(server: TheServer, season: int | None = None) -> list[LeagueRow]:
    return await server.league.read(lambda records: records.league.rows(season))


@for_the_owner.get("/api/league.csv", response_class=Response)
async def league_csv(server: TheServer, season: int | None = None) -> Response:
    rows = results.league_rows(await league_table(server, season))
    return _download(exports.as_csv(rows), "spuddle-league", "csv")


def _stored_night(server: Server, number: int) -> Night:
    if (night := server.backend.store.night(number)) is None:
        raise HTTPException(404, "There is no such night.")
    return night


def _download(content: bytes, stem: str, kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{kind}"'}
    return Response(content, media_type=_MEDIA_TYPES[kind], headers=headers)
