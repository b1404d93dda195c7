"""The bundled configs, and the stored results that they gave."""

import shutil
import zlib
from pathlib import Path

import pytest

import mvclust
from mvclust import bundled
from mvclust.config.loading import load_config
from mvclust.experiment.plan import make_plan
from mvclust.methods import REGISTRY, get
from mvclust.regression import CELLS, cells_csv
from mvclust.results.folder import part_folders, read_experiment
from tests.lab import Lab

STORED = Path(__file__).parent.parent / "results/stored"
NAMES = sorted(bundled.configs())
#: Their data cannot be had.
UNSTORED = {"caltech101-7", "caltech101-20", "caltech256", "mimb-sweeps-images"}


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_config_is_stored_as_it_stands(name):
    config = load_config(name).config
    assert (STORED / name).exists() == (name not in UNSTORED)
    if name not in UNSTORED:
        results = read_experiment(STORED / name)
        stored = results.manifest.load_config(name).config
        if part_folders(STORED / name):  # whose methods are in alphabetical order
            config = config.model_copy(
                update={"methods": sorted(config.methods, key=lambda e: e.name)}
            )
        assert stored == config
        revisions = {(record.run.method, record.revision) for record in results.records.values()}
        assert revisions == {(method, str(get(method).info.revision)) for method, _ in revisions}
        for part in part_folders(STORED / name) or [STORED / name]:
            assert cells_csv(read_experiment(part)) == (part / CELLS).read_bytes()


@pytest.mark.data
@pytest.mark.parametrize("name", sorted(set(NAMES) - UNSTORED))
def test_every_run_is_stored_under_its_present_key(name):
    results = read_experiment(STORED / name)
    plan = make_plan(load_config(name)).after_search(results.records)
    assert plan.keys.keys() == results.records.keys()
    assert not any(record.has_failed for record in results.records.values())


def test_no_two_configs_share_a_name():
    assert len(bundled.configs()) == len(list(bundled.CONFIGS.rglob("*.yaml")))


def test_stored_results_open_by_name_unless_the_user_has_such_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lab = Lab(tmp_path)
    assert lab.table("Stored/GRIMVC/") == lab.table(STORED / "grimvc")
    assert mvclust.table("stored/grimvc") == mvclust.table(STORED / "grimvc")
    assert bundled.results_at("stored") == bundled.STORED
    assert "Did you mean 'grimvc'" in lab.cli("plot", "stored/grimv", code=2).stderr
    assert "stored/grimvc for" in lab.cli("report", "results/grimvc", code=2).stderr
    shutil.copytree(STORED / "deep-small", "stored/grimvc")
    assert lab.table("stored/grimvc") == lab.table(STORED / "deep-small")


def test_every_method_has_stored_runs_for_check_to_sample():
    entries = (e for name in set(NAMES) - UNSTORED for e in load_config(name).config.methods)
    assert {entry.name for entry in entries} - {"quoted"} == REGISTRY.keys()


def test_the_quick_suite_is_the_start_of_the_standard_one():
    names = ("leaderboard-quick", "leaderboard-standard")
    quick, standard = (load_config(name).config for name in names)
    first = {"name": quick.name, "datasets": standard.datasets[:6]}
    assert quick == standard.model_copy(update=first)


def test_the_stored_results_take_under_fifteen_megabytes_of_a_wheel():
    files = [file for file in STORED.rglob("*") if file.is_file()]
    assert 1e6 < sum(len(zlib.compress(file.read_bytes())) for file in files) < 15e6
