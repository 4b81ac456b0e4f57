"""What FastAPI gives a route, and who may call it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, params
from fastapi.requests import HTTPConnection
from pydantic import BaseModel, ConfigDict, Field

from spuddle.web.server import Server

Text = Annotated[str, Field(max_length=600)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Error(BaseModel):
    error: str


async def _server(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


TheServer = Annotated[Server, Depends(_server)]


async def _require_owner(request: Request, server: TheServer) -> None:
    if not server.secrets.is_owner(request):
        raise HTTPException(401, "Enter the PIN.")


async def _require_room(request: Request, server: TheServer) -> None:
    if not server.room_access.admits(request):
        raise HTTPException(401, "Enter the room code, or the PIN.")


OWNER, ROOM = params.Depends(_require_owner), params.Depends(_require_room)


def router(*callers: params.Depends, public: bool) -> APIRouter:
    """Public routes are those in docs/web.md and `/openapi.json`. The rest serve our own pages."""
    return APIRouter(
        dependencies=callers, include_in_schema=public, responses={"4XX": {"model": Error}}
    )


def raw_body(media_type: str) -> dict[str, object]:
    """Tells `/openapi.json` of a body that its route reads for itself."""
    return {"requestBody": {"required": True, "content": {media_type: {}}}}


async def large_body(request: Request) -> bytes:
    """Joining 20 MB would hold up the loop, so a thread does it."""
    return await asyncio.to_thread(b"".join, [chunk async for chunk in request.stream()])
