"""The `spuddle` command."""

import gc
import io
import os
import sys

from spuddle.cli.output import BAD_INPUT, complain
from spuddle.inputs import BadInput


def main() -> None:
    # Our arrays are too small to share among threads, which would only cost time to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # It would search every package.
    gc.set_threshold(20_000)  # Otherwise a tenth of start-up goes on collecting nothing.
    from spuddle.cli.app import app  # The settings above must come before this import.

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Any name must print on any terminal.
            stream.reconfigure(errors="backslashreplace")
    try:
        sys.exit(app(standalone_mode=False))
    except BadInput as error:
        complain(str(error))
    except Exception as error:
        # These are Typer's usage errors, whose class it does not export.
        if not hasattr(error, "format_message"):
            raise
        complain(error.format_message().replace("Value error, ", ""))
    sys.exit(BAD_INPUT)
