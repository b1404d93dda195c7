"""Results of format 1 open in every release. The fixture is never regenerated."""

import shutil
from pathlib import Path

import pytest

from mvclust.experiment.results import read_experiment
from mvclust.experiment.run import Description, Run
from tests.lab import Lab

FIXTURE = Path(__file__).parent / "fixtures/format-1"


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FIXTURE, tmp_path / "results/format-1")
    return Lab(tmp_path)


def test_gives_the_same_table_and_a_report(lab):
    assert lab.table() == sorted(FIXTURE.with_suffix(".csv").read_text().splitlines())
    lab.cli("report", "results", "--out", "report.html")
    assert "timed out" in Path("report.html").read_text("utf-8")


def test_its_runs_keep_their_keys():
    records = read_experiment(FIXTURE).records
    assert len(records) == 12
    for key, r in records.items():
        assert (
            Run(description=Description(**r["run"]), data=r["data"], revision=r["revision"]).key
            == key
        )
