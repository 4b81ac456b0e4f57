"""Prints the views as TypeScript, so that `tsc` can hold the pages to what the console sends."""

from dataclasses import is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints, is_typeddict

from spuddle.views.box import BoxView
from spuddle.views.daily_record import DailyRecord, OwnRecord
from spuddle.views.history import GamesPage, PlayerPage, PlayersPage
from spuddle.views.host import HostView
from spuddle.views.host_season import DateDoubt, HostSeason, NightSheet
from spuddle.views.past_game import GamePage
from spuddle.views.phone import PhoneView
from spuddle.views.results import ColumnRow
from spuddle.views.season import PhoneLeague, ScreenLeague

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
ADDED_BY_THE_SERVER = """
interface Invitation {
  join: string;
  room_code: string | null;
  wifi: { name: string; password: string } | null;
  wifi_withheld: boolean;
  unreached: { others: string[] } | null;
  pub: { name: string; picture: string | null };
}
interface ScreenView extends Invitation {}
interface HostView extends Invitation { codes: Record<string, string> }
interface BoxView { join: string }"""


def typescript(kind, declared):
    """The type's name in TypeScript. What that name needs is added to `declared`."""
    parts = [typescript(part, declared) for part in get_args(kind) if part is not Ellipsis]
    origin = get_origin(kind)
    if origin is UnionType:
        return f"({' | '.join(parts)})"
    if origin is tuple:
        return f"{parts[0]}[]"
    if origin is dict:
        return f"Record<{parts[0]}, {parts[1]}>"
    if kind is object:
        return "unknown"
    if kind in PLAIN:
        return PLAIN[kind]
    name = kind.__name__
    if issubclass(kind, Enum):
        declared[name] = f"type {name} = {' | '.join(repr(each.value) for each in kind)};"
    elif name not in declared:
        assert is_dataclass(kind) or is_typeddict(kind), f"a view cannot hold a {kind}"
        hints = get_type_hints(kind).items()
        keys = [f"  {key}: {typescript(hint, declared)};" for key, hint in hints]
        declared[name] = "\n".join([f"interface {name} {{", *keys, "}"])
    return name


if __name__ == "__main__":
    declared = {}
    history = (GamesPage, GamePage, PlayerPage, DailyRecord, OwnRecord, PlayersPage)
    season = (HostSeason, NightSheet, DateDoubt, PhoneLeague, ScreenLeague)
    for view in (HostView, PhoneView, BoxView, ColumnRow, *history, *season):
        typescript(view, declared)
    print(*declared.values(), ADDED_BY_THE_SERVER, sep="\n")
