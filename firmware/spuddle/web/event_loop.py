"""The loop that the console runs on."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import Any

if sys.platform == "win32":
    import socket

    class _Proactor(asyncio.IocpProactor):
        """asyncio would close the listener for good if a phone dropped out as it was accepted."""

        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._next_caller(listener))

        async def _next_caller(self, listener: socket.socket) -> Any:
            while True:
                accepting = super().accept(listener)  # A fault of the listener is raised here.
                try:
                    return await accepting
                except OSError:
                    continue

    def _new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

else:
    _new_loop = asyncio.new_event_loop


def run(serving: Coroutine[Any, Any, bool]) -> bool:
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        return runner.run(serving)
