"""`--scheduler`, against Dask processes on loopback that share no files with the driver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import mvclust
from tests.experiment.test_faults import faulty, undisturbed
from tests.experiment.test_resources import PROBES
from tests.lab import wait_for

pytestmark = pytest.mark.slow
distributed = pytest.importorskip("distributed")


@contextmanager
def dask(folder, *arguments, **environment):
    """With no failure allowed, Dask gives up every run that a dead worker held, guilty or not."""
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    process = subprocess.Popen(
        [sys.executable, "-m", "dask", *arguments, *local],
        cwd=folder,
        env=os.environ | {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0"} | environment,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.fixture
def far(tmp_path_factory):
    return tmp_path_factory.mktemp("far")


@pytest.fixture
def scheduler(far):
    file = far / "scheduler.json"
    with dask(far, "scheduler", "--port", "0", "--scheduler-file", file) as process:
        wait_for(lambda: file.exists() and file.read_text().strip().endswith("}"))
        process.address = json.loads(file.read_text())["address"]
        yield process


def test_gives_the_local_scores_whatever_dies(lab, far, scheduler):
    entries = [faulty(lab, "kill"), faulty(lab, "kill parent", seeds=1), faulty(lab, "hang")]
    (lab.folder / "stall").touch()
    entries[2]["params"]["switch"] = str(lab.folder / "stall")
    good = ["concat", "amkc", "own.py:Nearest"]
    remote = ("run", "study.yaml", "--scheduler", scheduler.address)
    with dask(far, "worker", scheduler.address, "--nthreads", "1"):
        lab.config([*good, entries[2]])
        driver = lab.start(*remote)
        wait_for(lambda: (pid := lab.folder / "stall.pid").exists() and pid.read_text())
        (lab.folder / "stall").unlink()
        os.kill(int((lab.folder / "stall.pid").read_text().split()[1]), signal.SIGKILL)
        errors = driver.communicate(timeout=180)[1]
        assert driver.returncode == 0, errors

        lab.config([*good, *entries], seeds=3)
        lab.cli(*remote, code=1)
        failed = {name: cell["failed"] for name, cell in lab.cells().items() if cell["n"] != "3"}
        assert failed == {"kill": "3", "kill parent": "1"}
        (lab.folder / "switch").unlink()
        lab.cli(*remote)
    assert lab.table() == undisturbed(lab)


def test_refuses_a_worker_with_another_version(lab, far, scheduler):
    shutil.copytree(Path(mvclust.__file__).parent, far / "old/mvclust")
    (far / "old/mvclust/_version.py").write_text('__version__ = "0.0.1"\n')
    lab.config()
    with dask(far, "worker", scheduler.address, "--no-nanny", PYTHONPATH=str(far / "old")):
        for _ in ("joins late", "is there already"):
            message = lab.run("--scheduler", scheduler.address, code=2).stderr
            assert "but 0.0.1 on the worker" in message
    assert not lab.records()


def test_ends_when_the_scheduler_is_lost(lab, scheduler):
    lab.config()
    driver = lab.start("run", "study.yaml", "--scheduler", scheduler.address)
    assert any("No worker yet" in line for line in driver.stderr)
    scheduler.kill()
    assert "lost the scheduler" in driver.communicate(timeout=90)[1]
    assert driver.returncode == 2


def test_refuses_an_address_at_which_nothing_listens(lab):
    lab.config()
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        assert "cannot reach a Dask scheduler" in lab.run("--scheduler", address, code=2).stderr
    assert not (lab.folder / "results").exists()


def test_a_worker_guards_its_own_memory_and_its_end_is_not_awaited_for_ever(lab, far, scheduler):
    (lab.folder / "probes.py").write_text(PROBES)
    small = "class Small(Probe): info = None\n"
    (lab.folder / "small.py").write_text(f"from probes import Probe\n{small}")
    lab.config(["probes.py:Probe", "small.py:Small"], seeds=1)
    options = ["--nthreads", "1", "--memory-limit", "2GB", "--no-nanny"]
    with dask(far, "worker", scheduler.address, *options, MALLOC_TRIM_THRESHOLD_="65536") as worker:
        notes = lab.run("--scheduler", scheduler.address, code=1).stderr
        assert "needs about 8.2 GB of memory, and 2.0 GB are available" in notes
        assert "MALLOC_TRIM" not in (far / "probe-0.json").read_text()

        lab.config([faulty(lab, "hang")], seeds=1)
        environment = os.environ | {"MVCLUST_WORKER_WAIT": "0.1"}
        driver = lab.start("run", "study.yaml", "--scheduler", scheduler.address, env=environment)
        wait_for((lab.folder / "switch.pid").exists)
        worker.terminate()
        assert "cluster.adapt()" in driver.communicate(timeout=90)[1]
        assert driver.returncode == 2
