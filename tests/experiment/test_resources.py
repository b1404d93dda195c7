"""Memory, the forecast, and what the libraries under the workers really do."""

import errno
import fcntl
import json
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from mvclust._utils import memory
from mvclust._utils.threads import ONE_THREAD
from tests.experiment.test_faults import all_ended
from tests.lab import wait_for

PROBES = """
import json, multiprocessing, os, subprocess, sys, time
import numpy as np
from mvclust.methods.info import Info

class Probe:
    info = Info(title="", citation=None, seconds="600", floats="1e9")

    def __init__(self, random_state, pause=0.0, grow=0):
        self.seed, self.pause, self.grow = random_state, pause, grow

    def fit_predict(self, Xs):
        start = time.time()
        sys.kept = np.ones(self.grow) if self.grow else None
        time.sleep(self.pause)
        seen = {"start": start, "end": time.time(), "pid": os.getpid(), "env": dict(os.environ)}
        with open(f"probe-{self.seed}.json", "w") as file:
            json.dump(seen, file)
        return np.arange(60) % 3

class Parent:
    def __init__(self, crash=False):
        self.crash = crash

    def fit_predict(self, Xs):
        fork = multiprocessing.Process(target=time.sleep, args=(600,))
        fork.start()
        apart = subprocess.Popen(["sleep", "600"], start_new_session=not self.crash)
        with open("children", "a") as file:
            print(fork.pid, apart.pid, file=file)
        os._exit(1) if self.crash else time.sleep(600)
"""


@pytest.fixture(autouse=True)
def _probes(lab):
    Path("probes.py").write_text(PROBES)


def probed(seeds):
    return [json.loads(Path(f"probe-{seed}.json").read_text()) for seed in range(seeds)]


def have(monkeypatch, gigabytes):
    monkeypatch.setattr(memory, "available", lambda: gigabytes * 1e9)


def children():
    pids = map(int, Path("children").read_text().split())
    return [psutil.Process(pid) for pid in pids if psutil.pid_exists(pid)]


def test_runs_overlap_only_while_their_declared_memory_fits(lab, monkeypatch):
    lab.config([{"name": "probes.py:Probe", "params": {"pause": 0.1}}], seeds=3)
    have(monkeypatch, 12)  # each declares 8 GB
    lab.run("--jobs", "3")
    spans = sorted((seen["start"], seen["end"]) for seen in probed(3))
    assert all(first[1] <= second[0] for first, second in pairwise(spans))

    have(monkeypatch, 4)
    assert "0 to run" in lab.run().stderr
    refusal = lab.run("--out", "other", code=2).stderr
    assert "needs about 8.2 GB of memory, and 4.0 GB are available" in refusal
    assert not Path("other").exists()


def test_a_dry_run_gives_the_time_and_the_peak_of_what_fits(lab, monkeypatch):
    lab.config(["probes.py:Probe", "own.py:Nearest"], seeds=6)
    have(monkeypatch, 25)
    text = lab.run("--dry-run", "--jobs", "16").stdout
    assert "about 20 min, plus the runs of own.py:Nearest" in text  # three at a time
    assert "about 24.8 GB of the 25.0 GB available" in text
    lab.run("--set", "seeds=1")
    text = lab.run("--dry-run").stdout
    assert "plus the runs" not in text and " min" not in text  # measured times replace declared


def test_export_is_refused_before_it_builds_what_cannot_fit(lab, monkeypatch):
    lab.config(protocol={"name": "absent-kernel", "ratios": 0.3})
    have(monkeypatch, 0.001)
    assert "--no-data" in lab.cli("export", "study.yaml", "--out", "out", code=2).stderr
    assert not Path("out").exists()
    lab.cli("export", "study.yaml", "--out", "out", "--no-data")


@pytest.mark.parametrize(
    ("line", "folder", "files"),
    [
        ("0::/job/step", "job", ("memory.max", "memory.current", "inactive_file")),
        (
            "4:memory:/job",
            "memory",
            ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
        ),
    ],
)
def test_the_limit_of_a_container_or_a_job_counts(tmp_path, monkeypatch, line, folder, files):
    machine = SimpleNamespace(total=64e9, available=50e9)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: machine)
    monkeypatch.setattr(memory, "_GROUPS", tmp_path)
    monkeypatch.setattr(memory, "_OWN_GROUPS", tmp_path / "own")
    assert (memory.capacity(), memory.available()) == (64e9, 50e9)
    (tmp_path / "own").write_text(f"1:cpu:/\n{line}\n")
    (group := tmp_path / folder).mkdir()
    (group / files[0]).write_text("8000000000\n")
    (group / files[1]).write_text("3000000000\n")
    (group / "memory.stat").write_text(f"anon 2000000000\n{files[2]} 1000000000\n")
    assert (memory.capacity(), memory.available()) == (8e9, 6e9)
    monkeypatch.setenv("SLURM_MEM_PER_CPU", "1024")
    monkeypatch.setenv("SLURM_CPUS_ON_NODE", "2")
    assert memory.capacity() == memory.available() == 2**31


@pytest.mark.slow
def test_a_worker_has_one_thread_and_is_kept_when_it_grows(lab):
    entry = {"name": "probes.py:Probe", "params": {"grow": 45_000_000, "pause": 0.6}}
    lab.config([entry], seeds=3)
    lab.run()
    assert len({seen["pid"] for seen in probed(3)}) == 1
    assert ONE_THREAD.items() <= probed(1)[0]["env"].items()


@pytest.mark.slow
def test_a_methods_children_end_with_a_killed_driver(lab):
    lab.config(["probes.py:Parent"], seeds=1)
    driver = lab.start("run", "study.yaml")
    wait_for(lambda: Path("children").exists() and Path("children").read_text())
    started = children()
    assert len(started) == 2
    driver.kill()
    driver.communicate(timeout=60)
    wait_for(lambda: all_ended(started), 10)


def test_a_methods_children_neither_hide_nor_outlive_its_crash(lab):
    lab.config([{"name": "probes.py:Parent", "params": {"crash": True}}], seeds=1)
    assert "worker process died twice" in lab.run(code=1).stderr
    wait_for(lambda: all_ended(children()), 10)


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS])
def test_a_file_system_without_locks_is_named(lab, monkeypatch, code):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(fcntl, "flock", flock)
    lab.config()
    assert "does not support locks" in lab.run(code=2).stderr


@pytest.mark.slow
def test_redirected_output_is_utf_8_whatever_the_locale():
    stored = Path(__file__).parents[2] / "results/stored/bbcsport"
    command = [sys.executable, "-m", "mvclust", "table", stored]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert "†" in output.decode("utf-8")
