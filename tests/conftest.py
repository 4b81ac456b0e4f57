import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from spuddle import pytest_plugin

# The tests already fill every core, so a library's own threads would only spin.
os.environ.update(OPENBLAS_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=5000)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _never_the_real_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("SPUDDLE_DATA_DIR", str(tmp_path_factory.getbasetemp() / "default-data"))


def pytest_configure(config):
    """pytest finds the plug-in by itself, unless Spuddle is only on the path and not installed."""
    if not config.pluginmanager.has_plugin("spuddle"):
        config.pluginmanager.register(pytest_plugin, "spuddle")


def pytest_addoption(parser):
    parser.addoption("--seeds", type=int, default=1, help="runs of each test in tests/faults")


def pytest_generate_tests(metafunc):
    if "luck" in metafunc.fixturenames:
        seeds = range(1, metafunc.config.getoption("seeds") + 1)
        metafunc.parametrize("luck", seeds, ids="seed{}".format, indirect=True)


@pytest.fixture
def luck(request):
    return Random(request.param)


def pytest_collection_modifyitems(items):
    """The browser tests mostly wait, so they start first and the rest run meanwhile."""
    items.sort(key=lambda item: item.path.parent.name not in ("browsers", "pages"))
