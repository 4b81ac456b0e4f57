"""Answers a request for part of a sound. Safari plays none from a server that cannot."""

import re

from starlette.requests import Request
from starlette.responses import Response

_ONE_RANGE = re.compile(r"bytes=(?:([0-9]{1,18})-([0-9]{0,18})|-([0-9]{1,18}))")


def ranged_response(request: Request, data: bytes, media_type: str) -> Response:
    """HTTP lets a server answer any other kind of range with the whole."""
    size, headers = len(data), {"Accept-Ranges": "bytes"}
    if not (asked := _ONE_RANGE.fullmatch(request.headers.get("range", ""))):
        return Response(data, 200, headers, media_type)
    first, last, from_the_end = asked.groups()
    start = int(first) if first else max(0, size - int(from_the_end))
    end = min(int(last) + 1, size) if last else size
    if start >= end:
        return Response(None, 416, headers | {"Content-Range": f"bytes */{size}"})
    headers["Content-Range"] = f"bytes {start}-{end - 1}/{size}"
    return Response(data[start:end], 206, headers, media_type)
