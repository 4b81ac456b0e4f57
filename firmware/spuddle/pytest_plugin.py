"""Gives pytest the `spuddle_box` fixture.

Every test run on the machine imports this, so the console is not imported until it is used.
"""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from spuddle.testing import Box


@pytest.fixture
def spuddle_box(tmp_path_factory: pytest.TempPathFactory) -> Iterator["Box"]:
    """A simulated Spuddle box, switched on for the first time with the default settings."""
    from spuddle.testing import Box

    with Box(tmp_path_factory.mktemp("spuddle")) as box:
        yield box


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item, call: "pytest.CallInfo[None]") -> None:
    """A fixture never sees its test's exception, so a box from one is described here."""
    testing = sys.modules.get("spuddle.testing")
    if testing and call.excinfo and call.when == "call":
        for value in getattr(item, "funcargs", {}).values():
            if isinstance(value, testing.Box):
                call.excinfo.value.add_note(value.describe())
