"""Names the format of a game that release 1 or 2 stored with flags. No stored row is changed."""

from typing import Any

from pydantic_core import from_json, to_json

from spuddle.store.database import StoredEvent


def name_the_format(row: StoredEvent) -> bytes:
    """The body of a `started` event of version 1 or 2, as version 3 has it."""
    started: dict[str, Any] = from_json(row.body)
    if started.get("daily"):
        name = "daily"
    elif started.get("alone"):
        name = "bot"
    elif row.version == 2 and not started.get("at_home"):
        name = "final"
    else:
        people = [seat for seat in started["seats"] if not seat.get("bot")]
        name = "laying" if len(people) == 1 and people[0].get("lays") else "party"
    return to_json(started | {"format": name})
