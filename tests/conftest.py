import gc
import os
from pathlib import Path

import pytest
from threadpoolctl import threadpool_limits

gc.set_threshold(200_000)  # as the command line does, but before the tests' imports


def pytest_runtest_setup(item):
    if item.get_closest_marker("data") and not os.environ.get("MVCLUST_DATA"):
        pytest.skip(f"{item.originalname} needs the real datasets: set MVCLUST_DATA")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and not hasattr(report, "wasxfail") and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _isolated(tmp_path_factory):
    """One BLAS thread, as in a run, and a cache of the tests' own."""
    import sklearn.cluster  # noqa: F401  (its OpenMP must be loaded before it can be limited)

    with pytest.MonkeyPatch.context() as patch, threadpool_limits(1):
        patch.setenv("MVCLUST_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("MVCLUST_OFFLINE", "1")
        if folder := os.environ.get("MVCLUST_DATA"):
            patch.setenv("MVCLUST_DATA", str(Path(folder).resolve()))
        yield


@pytest.fixture
def data_dir():
    return Path(os.environ["MVCLUST_DATA"])


@pytest.fixture(scope="session", autouse=True)
def _warm_workers():
    """Commands run in this process pass their idle workers on, as starting one takes seconds."""
    from mvclust.experiment.backends import local

    spare, start, close = [], local.Worker, local.LocalBackend.close

    def hand_on(backend):
        while backend._idle and len(spare) < 3:
            spare.insert(0, backend._idle.pop())
            backend._workers.remove(spare[0])
        close(backend)

    def take(scratch, device):
        worker = spare.pop(0) if spare else start(scratch, device)
        worker.device = device
        return worker

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(local, "Worker", take)
        patch.setattr(local.LocalBackend, "close", hand_on)
        yield
    for worker in spare:
        worker.stop()


def pytest_collection_modifyitems(items):
    """Tests that wait for other processes go first, or the last of them would run alone."""
    items.sort(key=lambda item: item.path.name != "test_faults.py")
