"""Faults, with real processes. Once a fault is gone, the table equals an undisturbed one."""

import os
import random
import resource
import signal
import time
from contextlib import ExitStack, suppress

import psutil
import pytest

from mvclust.experiment.user_code import tracking
from tests.lab import wait_for

pytestmark = pytest.mark.slow
SLOW = {"name": "own.py:Nearest", "label": "slow", "params": {"pause": 0.02}}


def faulty(lab, fault, **keys):
    (switch := lab.folder / "switch").touch()
    params = {"fault": fault, "switch": str(switch)}
    return {"name": "own.py:Faulty", "label": fault, "params": params, **keys}


def undisturbed(lab):
    lab.run("--out", "undisturbed", "--jobs", "2")
    return lab.table("undisturbed")


def all_ended(processes):
    def ended(process):
        with suppress(psutil.NoSuchProcess):
            return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
        return True

    return all(map(ended, processes))


def test_a_bad_method_fails_alone_and_is_tried_again(lab):
    reasons = {
        "raise": "RuntimeError: no luck (own.py, line",
        "exit": "SystemExit",
        "kill": "worker process died",
        "memory": "MemoryError",
        "short": "shape (59,) for 60 samples",
        "nan": "NaN labels",
        "none": "returned None",
        "hang": "timed out after 0.3 seconds",
    }
    entries = [faulty(lab, fault, timeout=0.3 if fault == "hang" else None) for fault in reasons]
    lab.config(["own.py:Nearest", *entries], seeds=1)
    assert "timed out" in lab.run("--jobs", "2", code=1).stdout
    errors = {r["run"]["params"].get("fault"): r.get("error") for r in lab.records()}
    cells = lab.cells()
    assert (errors[None], cells["own.py:Nearest"]["n"]) == (None, "1")
    for fault, reason in reasons.items():
        assert reason in errors[fault]
        assert (cells[fault]["mean"], cells[fault]["n"], cells[fault]["failed"]) == ("", "0", "1")
    (lab.folder / "switch").unlink()
    assert "8 to run" in lab.run("--set", "methods.8.timeout=60").stderr
    assert {cell["mean"] for cell in lab.cells().values()} == {cells["own.py:Nearest"]["mean"]}


def test_a_worker_killed_in_mid_run_costs_nothing(lab):
    lab.config([SLOW, faulty(lab, "hang")])
    driver = lab.start("run", "study.yaml", "--jobs", "1")
    wait_for(lambda: (pid := lab.folder / "switch.pid").exists() and pid.read_text())
    (lab.folder / "switch").unlink()
    os.kill(int((lab.folder / "switch.pid").read_text().split()[0]), signal.SIGKILL)
    driver.communicate(timeout=120)
    assert driver.returncode == 0
    assert lab.table() == undisturbed(lab)


def test_a_driver_killed_again_and_again_leaves_no_worker_and_no_lock(lab):
    lab.config([SLOW], seeds=100)
    rng = random.Random(0)
    for attempt in range(8):
        done = len(lab.records())
        driver = lab.start("run", "study.yaml", "--jobs", "2")
        if attempt % 2:  # among the runs; otherwise, while it starts
            wait_for(lambda done=done: len(lab.records()) > done)
        time.sleep(rng.uniform(0, 0.1 if attempt % 2 else 1.2))
        workers = psutil.Process(driver.pid).children(recursive=True)
        driver.kill()
        driver.communicate(timeout=60)  # returns only when no worker holds the pipes
        assert driver.returncode == -signal.SIGKILL
        assert workers or not attempt % 2
        wait_for(lambda workers=workers: all_ended(workers), 10)
        assert len(lab.records()) >= done
    lab.run("--jobs", "2")
    assert len(lab.records()) == 100
    assert lab.table() == undisturbed(lab)


@pytest.mark.parametrize(
    ("stop", "fault"),
    [(signal.SIGINT, "hang"), (signal.SIGKILL, "hang"), (signal.SIGKILL, "write")],
)
def test_stopping_the_driver_ends_an_endless_fit_and_removes_its_scratch_files(lab, stop, fault):
    lab.config([faulty(lab, fault)])
    (scratch := lab.folder / "scratch").mkdir()
    driver = lab.start(
        *("run", "study.yaml", "--jobs", "2"),
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for((lab.folder / "switch.pid").exists)
    workers = psutil.Process(driver.pid).children(recursive=True)
    assert list(scratch.glob("mvclust-*"))
    driver.send_signal(stop)
    assert "Traceback" not in driver.communicate(timeout=60)[1]
    wait_for(lambda: all_ended(workers), 10)
    assert not list(scratch.glob("mvclust-*"))
    assert not lab.records()


def test_two_commands_share_a_folder_while_a_third_reads(lab):
    lab.config([SLOW], seeds=80)
    drivers = [lab.start("run", "study.yaml", "--jobs", "1") for _ in range(2)]
    wait_for(lab.records)
    counts = []
    while any(driver.poll() is None for driver in drivers):
        counts.append(int(lab.cells()["slow"]["n"]))
        time.sleep(0.1)
    assert counts == sorted(counts)
    assert counts[0] < 80
    first, second = (driver.communicate()[0] for driver in drivers)
    assert (first, [driver.returncode for driver in drivers]) == (second, [0, 0])
    assert len(lab.records()) == 80
    assert lab.table() == undisturbed(lab)


def test_a_full_disk_keeps_the_finished_runs(lab):
    lab.config(["own.py:Nearest"], seeds=30)
    driver = lab.start(  # as on a full disk, a write is cut short and the next one fails
        *("run", "study.yaml", "--jobs", "1"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    errors = driver.communicate(timeout=120)[1]
    assert (driver.returncode, "Traceback" in errors) == (2, False)
    assert "cannot write to results/study" in errors
    kept = len(lab.records())
    assert 0 < kept < 30
    assert f"{30 - kept} to run" in lab.run().stderr
    assert lab.table() == undisturbed(lab)


def test_a_read_only_folder_is_refused_and_can_still_be_read(lab):
    lab.config(["own.py:Nearest"])
    lab.run()
    table, folder = lab.table(), lab.folder / "results/study"
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    # The superuser ignores permissions until it gives up that capability.
    prefix = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    writer = lab.start("run", "study.yaml", "--set", "seeds=3", prefix=prefix)
    reader = lab.start("table", "results", "--format", "csv", prefix=prefix)
    assert "cannot write to results/study: Permission denied" in writer.communicate()[1]
    assert writer.returncode == 2
    assert sorted(reader.communicate()[0].splitlines()) == table
    folder.chmod(0o755)


def test_another_thread_can_open_a_file_just_as_a_fit_ends(tmp_path, monkeypatch):
    (file := tmp_path / "notes.txt").write_text("kept")
    fit = ExitStack()
    fit.enter_context(tracking.watching([tmp_path], ignored=tmp_path / "scratch"))
    monkeypatch.setattr(tracking, "is_own", lambda name: fit.close() or True)
    with fit:
        assert file.read_text() == "kept"
