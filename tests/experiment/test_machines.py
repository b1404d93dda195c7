"""Faults that show only on some users' machines."""

import os
import site
import subprocess
import sys
from pathlib import Path

import pytest

from mvclust.experiment.run import refit
from mvclust.results.folder import read_experiment

pytestmark = pytest.mark.slow
LOOP = """
from mvclust.numerics.compiled import compiled

@compiled
def twice(x):
    return 2 * x

print(twice(21))
"""


def test_the_starter_runs_where_python_is_reached_through_a_link(lab):
    Path("linked").symlink_to(sys.base_prefix)
    python = lab.folder / f"linked/bin/python3.{sys.version_info.minor}"
    subprocess.run([python, "-m", "venv", "--without-pip", "env"], check=True)
    packages = next(Path("env").glob("lib/*/site-packages"))
    (packages / "outer.pth").write_text(
        f"import site; site.addsitedir({site.getsitepackages()[0]!r})"
    )
    python = lab.folder / "env/bin/python"
    assert "linked" in subprocess.getoutput(f"{python} -c 'import os; print(os.__file__)'")
    lab.cli("init", "demo")
    only = ["--set=methods=[my_method.py:MyMethod]", "--set=seeds=1", "-j1"]
    command = [python, "-m", "mvclust", "run", "demo/experiment.yaml", *only]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "linked" not in Path("results/my-experiment/runs.jsonl").read_text()


def test_a_damaged_or_full_numba_cache_costs_only_a_compilation(lab):
    def output(limit="unlimited"):
        command = ["sh", "-c", f'ulimit -f {limit}; exec "$0" loop.py', sys.executable]
        cache = {"NUMBA_CACHE_DIR": str(lab.folder / "cache")}
        return subprocess.check_output(command, env=os.environ | cache, text=True).strip()

    Path("loop.py").write_text(LOOP)
    assert output(limit=1) == "42"
    assert output() == "42"
    (index,) = Path("cache").rglob("*.nbi")
    index.write_bytes(index.read_bytes()[:30])
    assert output() == "42"
    assert len(index.read_bytes()) > 30


def test_compiling_does_not_count_against_the_timeout(lab):
    Path("m.py").write_text(
        "import time, numba\n"
        "from numba.core.compiler_lock import global_compiler_lock\n"
        "class M:\n"
        "    def __init__(self, work): self.work = work\n"
        "    def fit_predict(self, Xs):\n"
        "        with global_compiler_lock: time.sleep(3)\n"
        "        time.sleep(self.work)\n"
        "        return [i % 3 for i in range(len(Xs[0]))]\n"
    )
    lab.config([{"name": "m.py:M", "timeout": 2, "grid": {"work": [0, 600]}}], seeds=1)
    lab.run(code=1)
    assert {r["run"]["params"]["work"]: r["status"] for r in lab.records()} == {
        0: "ok",
        600: "timeout",
    }


@pytest.mark.parametrize("how", ["option", "parameter"])
def test_a_run_from_a_gpu_is_drawn_on_the_cpu(lab, how):
    Path("m.py").write_text(
        "import os, numpy as np\n"
        "class M:\n"
        "    def __init__(self, device='cpu'): self.device = device\n"
        "    def fit_predict(self, Xs):\n"
        "        assert self.device == 'cpu' or os.path.exists('gpu')\n"
        "        self.affinity_ = np.eye(len(Xs[0]))\n"
        "        return [i % 3 for i in range(len(Xs[0]))]\n"
    )
    Path("gpu").touch()
    lab.config([{"name": "m.py:M", "params": {"device": "cuda:99"} if how == "parameter" else {}}])
    lab.run(*["--device", "cuda:99"] * (how == "option"))
    Path("gpu").unlink()
    assert "affinity" in lab.cli("plot", "results", "--kind", "affinity").stdout


def test_a_device_that_cannot_work_is_refused_before_any_run(lab, monkeypatch):
    lab.config(["concat", "divide"])
    assert "no such device" in lab.run("--device", "mps:9", code=2).stderr
    monkeypatch.setattr("mvclust.experiment.backends.devices.is_present", lambda device: True)
    assert "DIVIDE runs only on cpu or cuda" in lab.run("--device", "mps", code=2).stderr
    arguments = ["toy.npz", "-k", "3", "--method", "divide", "--device", "mps"]
    assert "only on cpu or cuda" in lab.cli("cluster", *arguments, code=2).stderr
    assert not Path("results").exists()


def test_a_figure_deletes_no_file_that_is_still_mapped(lab, monkeypatch):
    """Windows refuses that."""
    lab.config(["zf-mkkm"], protocol={"name": "absent-kernel", "ratios": [0.3]}, seeds=1)
    lab.run()
    results, unlink = read_experiment(Path("results/study")), os.unlink

    def as_on_windows(path, **options):
        assert not str(path).endswith(".npy")
        unlink(path, **options)

    monkeypatch.setattr(os, "unlink", as_on_windows)
    assert refit(results, *results.records.values()).is_same
