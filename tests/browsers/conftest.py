import os
import shutil

import pytest


@pytest.fixture
def browser(request, tmp_path_factory):
    """A test names the kind, by an indirect parameter."""
    if not all(map(shutil.which, request.param.PROGRAMS)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("run tests/install-tools.sh")
    with request.param() as browser:
        browser.start(tmp_path_factory.mktemp("browser"))
        yield browser
