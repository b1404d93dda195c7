"""The bundled configs, and the stored results that they gave."""

from pathlib import Path

import pytest

from mvclust import bundled
from mvclust.config.loading import load_config
from mvclust.experiment.planning import make_plan
from mvclust.methods import REGISTRY
from mvclust.results.reading import Results, read_experiment
from mvclust.results.stored import CELLS, write_cells

STORED = Path(__file__).parent.parent / "results/stored"
NAMES = sorted(file.stem for file in bundled.CONFIGS.glob("*.yaml"))
#: Their data cannot be had.
UNSTORED = {"caltech101-7", "caltech101-20", "caltech256", "mimb-sweeps-images"}


@pytest.mark.parametrize("name", NAMES)
def test_a_config_is_stored_as_it_stands(name, tmp_path):
    config = load_config(name).config
    assert (STORED / name).exists() == (name not in UNSTORED)
    if name not in UNSTORED:
        results = read_experiment(STORED / name)
        assert load_config(results.manifest.config).config == config
        write_cells(Results(tmp_path, results.manifest, results.records))
        assert (tmp_path / CELLS).read_bytes() == (STORED / name / CELLS).read_bytes()


@pytest.mark.data
@pytest.mark.parametrize("name", sorted(set(NAMES) - UNSTORED))
def test_every_run_is_stored_under_its_present_key(name):
    results = read_experiment(STORED / name)
    plan = make_plan(load_config(name)).after_search(results.records)
    assert plan.keys.keys() == results.records.keys()
    assert not any(record.has_failed for record in results.records.values())


def test_every_method_has_stored_runs_for_check_to_sample():
    entries = (e for name in set(NAMES) - UNSTORED for e in load_config(name).config.methods)
    assert {entry.name for entry in entries} - {"quoted"} == REGISTRY.keys()
