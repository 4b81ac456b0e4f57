"""Help in plain words. Typer would print Python's types, such as `<list[Path]>`, and `0<=x<=7`."""

import re
from typing import Any

from typer.core import TyperCommand


class PlainHelp(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        rows = [(param, param.get_help_record(ctx)) for param in self.get_params(ctx)]
        for kind, title in (("argument", "Arguments"), ("option", "Options")):
            if section := [_plain(*row) for p, row in rows if row and p.param_type_name == kind]:
                with formatter.section(title):
                    formatter.write_dl(section)


def _plain(name: str, help_: str) -> tuple[str, str]:
    return re.sub(" <.*", "", name), re.sub(r"(\d+)<=x<=(\d+)", r"\1 to \2", help_)
