"""The two promises: released programs work, and released results open.

The fixtures were written by the release, and are never regenerated.
"""

import shutil
from pathlib import Path

import pytest

from mvclust.config.loading import load_config
from mvclust.config.schema import Config, MethodEntry, ProtocolConfig
from mvclust.errors import InputError
from mvclust.results.folder import read_experiment
from mvclust.results.records import run_key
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
        assert run_key(r.run, r.data, r.revision) == key


def test_a_released_run_of_a_users_class_is_not_computed_again(lab):
    shutil.copytree(FIXTURE.with_name("project-0.1"), "copied")
    result = lab.cli("run", "copied/study.yaml", "--out", "copied/results")
    assert "0 to run" in result.stderr
    assert {row["n"] for row in lab.cells("copied/results").values()} == {"2"}


@pytest.mark.parametrize("name", ["iris", "grimvc", "cofuse-ablation", "gaps-mimb", "elrta-sweep"])
def test_a_released_config_opens_by_its_released_path(name, monkeypatch, tmp_path):
    monkeypatch.chdir(FIXTURE.parents[2])
    assert load_config(f"configs/{name}.yaml").config == load_config(name).config
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="no such file"):
        load_config(f"configs/{name}.yaml")


def test_every_released_config_key_is_still_one():
    assert {*Config.model_fields} >= {
        *("name", "datasets", "protocol", "seeds", "repeats", "row_order", "methods", "metrics"),
        "table",
    }
    assert {*ProtocolConfig.model_fields} >= {"name", "ratios", "masks", "shared_draw", "path"}
    assert {*MethodEntry.model_fields} >= {
        *("name", "label", "params", "grid", "select", "datasets", "ratios", "row_order"),
        *("seeds", "preprocess", "impute", "timeout", "path"),
    }
