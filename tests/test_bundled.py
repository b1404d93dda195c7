"""The bundled configs, and the stored results that they gave."""

from pathlib import Path

import pytest

from mvclust import bundled
from mvclust.experiment.config import load_config, stored_config
from mvclust.experiment.plan import make_plan
from mvclust.experiment.results import Results, read_experiment
from mvclust.methods import REGISTRY
from mvclust.report.stored import CELLS, write_cells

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
        assert stored_config(results).config == config
        write_cells(Results(tmp_path, results.manifest, results.records))
        assert (tmp_path / CELLS).read_bytes() == (STORED / name / CELLS).read_bytes()


@pytest.mark.data
@pytest.mark.parametrize("name", sorted(set(NAMES) - UNSTORED))
def test_every_run_is_stored_under_its_present_key(name):
    results = read_experiment(STORED / name)
    assert make_plan(load_config(name)).runs.keys() == results.records.keys()
    assert not results.has_failures


def test_every_method_has_stored_runs_for_check_to_sample():
    entries = (e for name in set(NAMES) - UNSTORED for e in load_config(name).config.methods)
    assert {entry.name for entry in entries} == REGISTRY.keys()
