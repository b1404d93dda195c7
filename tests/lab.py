"""A user's folder with planted data and a few methods of their own, and the command line in it."""

import csv
import io
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import yaml
from click.testing import CliRunner

from mvclust.cli import main
from tests.planted import planted


class Lab:
    def __init__(self, folder):
        self.folder = folder
        self.Xs, self.labels = planted(noise=2.5)
        self.save_data(self.Xs, self.labels)
        shutil.copy(Path(__file__).parent / "own_methods.py", folder / "own.py")

    def save_data(self, Xs, labels):
        np.savez(self.folder / "toy.npz", **{f"X{v}": X for v, X in enumerate(Xs)}, labels=labels)

    def config(self, methods=("concat",), file="study.yaml", **keys):
        config = {
            "datasets": [{"path": "toy.npz"}],
            "protocol": {"name": "random-missing", "ratios": [0.3]},
            "seeds": 2,
            "methods": list(methods),
            **keys,
        }
        (self.folder / file).write_text(yaml.safe_dump(config))
        return file

    def cli(self, *arguments, code=0):
        result = CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    def run(self, *arguments, code=0):
        return self.cli("run", "study.yaml", "--jobs", "1", *arguments, code=code)

    def start(self, *arguments, prefix=(), **options):
        """The command in a process of its own."""
        command = [*prefix, sys.executable, "-m", "mvclust", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=self.folder, text=True, **pipes, **options)

    def table(self, path="results"):
        return sorted(self.cli("table", path, "--format", "csv").stdout.splitlines())

    def cells(self, path="results", metric="acc"):
        text = self.cli("table", path, "--format", "csv").stdout
        rows = csv.DictReader(io.StringIO(text))
        return {row["method"]: row for row in rows if row["metric"] == metric}

    def records(self, path="results"):
        file = self.folder / path / "study" / "runs.jsonl"
        lines = file.read_text().split("\n")[:-1] if file.exists() else []
        return [json.loads(line) for line in lines]


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
