"""Declares routes: who may call each, and how what they send is read."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from enum import Enum, auto
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from spuddle.web.server import Server

Text = Annotated[str, Field(max_length=600)]
Handler = Callable[[Request, Server], Awaitable[object]]
"""It gives a `Response`, or something to send as JSON, or None for status 204."""
SocketHandler = Callable[[WebSocket, Server], Awaitable[None]]
_Model = TypeVar("_Model", bound=BaseModel)


class Caller(Enum):
    ANYONE = auto()
    ROOM = auto()  # anyone, but on a public address only with the room code
    OWNER = auto()  # who is also the host


class Query(BaseModel):
    model_config = ConfigDict(defer_build=True)  # so that the console starts sooner


class Body(Query):
    model_config = ConfigDict(extra="forbid", strict=True)


class Routes(list[BaseRoute]):
    def http(self, method: str, path: str, caller: Caller) -> Callable[[Handler], None]:
        def add(handler: Handler) -> None:
            async def endpoint(request: Request) -> Response:
                server: Server = request.app.state.server
                _require(caller, request, server)
                if isinstance(answer := await handler(request, server), Response):
                    return answer
                if answer is None:
                    return Response(status_code=204)
                return Response(to_json(answer), media_type="application/json")

            self.append(Route(path, endpoint, methods=[method]))

        return add

    def socket(self, path: str) -> Callable[[SocketHandler], None]:
        def add(handler: SocketHandler) -> None:
            async def endpoint(socket: WebSocket) -> None:
                await socket.accept()
                await handler(socket, socket.app.state.server)

            self.append(WebSocketRoute(path, endpoint))

        return add


def _require(caller: Caller, request: Request, server: Server) -> None:
    if caller == Caller.ROOM and not server.door.admits(request):
        raise HTTPException(401, "Enter the room code, or the PIN.")
    if caller == Caller.OWNER and not server.secrets.is_owner(request):
        raise HTTPException(401, "Enter the PIN.")


async def large_body(request: Request) -> bytes:
    """Joining 20 MB would hold up the loop, so a thread does it."""
    return await asyncio.to_thread(b"".join, [chunk async for chunk in request.stream()])


def read(model: type[_Model], sent: bytes | Mapping[str, object]) -> _Model:
    """From a JSON body, or from a request's parameters."""
    try:
        if isinstance(sent, bytes):
            return model.model_validate_json(sent)
        return model.model_validate(dict(sent))
    except ValidationError as error:
        fault = error.errors()[0]
        where = ascii((fault["loc"] or ["body"])[-1]).strip("'")
        raise HTTPException(400, f"Bad {where}: {fault['msg']}") from None
