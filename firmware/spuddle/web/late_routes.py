"""Loads the routes that a game does not need when one of them is first asked for."""

import asyncio
from collections.abc import Callable, Iterable

from starlette.routing import BaseRoute, Router
from starlette.types import Receive, Scope, Send


def add_later(router: Router, load: Callable[[], Iterable[BaseRoute]]) -> None:
    """The routes must all be under /api."""
    not_found = router.default

    async def look_again(scope: Scope, receive: Receive, send: Send) -> None:
        if not scope["path"].startswith("/api/"):
            return await not_found(scope, receive, send)
        routes = await asyncio.to_thread(load)  # on the loop, importing would hold up a game
        if router.default is look_again:
            router.routes += routes
            router.default = not_found
        return await router(scope, receive, send)

    router.default = look_again
