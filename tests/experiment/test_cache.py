"""What a rerun computes, and what it leaves alone."""

import gzip
import json
from dataclasses import replace

import pytest

from mvclust.config.loading import load_config
from mvclust.experiment.plan import make_plan
from mvclust.methods import Concat


def keys(lab, *sets):
    return set(make_plan(load_config(lab.folder / "study.yaml", sets)).keys)


def test_only_new_runs_are_computed_and_tables_show_only_the_current_config(lab):
    lab.config(["concat", "own.py:Nearest"])
    assert "4 to run" in lab.run("--dry-run").stdout
    assert not (lab.folder / "results").exists()
    lab.run()
    lab.config([{"name": "concat", "label": "Joined"}], seeds=3, metrics=["acc"])
    assert "1 to run, 2 done" in lab.run("--dry-run").stdout
    lab.run()
    assert len(lab.records()) == 5
    assert [(name, cell["n"]) for name, cell in lab.cells().items()] == [("Joined", "3")]
    assert "3 to run" in lab.run("--dry-run", "--rerun", "concat").stdout
    assert "Did you mean 'concat'" in lab.run("--rerun", "concta", code=2).stderr


def test_equal_runs_share_a_key_and_a_wider_grid_adds_only_its_new_points(lab):
    lab.config(["mimb"])
    default = keys(lab)
    assert keys(lab, "methods.0.params={lambda1: 1e-2, r: 3}") == default
    wider = keys(lab, "methods.0.grid.lambda1=[1e-2, 1, 1e1]")
    assert default < wider
    assert len(wider) == 6


def test_a_key_follows_the_data_and_the_revision(lab, monkeypatch):
    lab.config()
    first = keys(lab)
    lab.Xs[2][7, 3] += 1e-9
    lab.save_data(lab.Xs, lab.labels)
    second = keys(lab)
    monkeypatch.setattr(Concat, "info", replace(Concat.info, revision=99))
    assert len(first | second | keys(lab)) == 6


@pytest.mark.parametrize("name", ["mine.py:Mine", "mine:Mine"])
def test_editing_a_local_import_invalidates_only_the_method_that_uses_it(lab, name):
    (lab.folder / "helper.py").write_text("from own import Nearest as Base\n")
    (lab.folder / "mine.py").write_text("import helper\nclass Mine(helper.Base): pass\n")
    lab.config(["concat", "own.py:Nearest", name])
    lab.run()
    before = keys(lab)
    (lab.folder / "helper.py").write_text("from own import Position as Base\n")
    assert len(before & keys(lab)) == 4
    assert lab.cells()[name]["mean"] == lab.cells()["own.py:Nearest"]["mean"]


def test_a_torn_line_is_computed_again_but_damage_is_refused_untouched(lab):
    lab.config()
    lab.run()
    table, file = lab.table(), lab.folder / "results/study/runs.jsonl"
    whole = file.read_bytes()
    file.write_bytes(whole[:-40])
    assert lab.cells()["concat"]["n"] == "1"
    assert "1 to run" in lab.run().stderr
    assert lab.table() == table

    newer = json.dumps(lab.records()[0] | {"format": 3}).encode() + b"\n"
    for content, message in [
        (whole[:30] + b"\n" + whole, "line 1 is damaged"),
        (gzip.compress(whole), "damaged"),
        (whole + newer, "format 3, newer"),
    ]:
        file.write_bytes(content)
        assert message in lab.run(code=2).stderr
        assert message in lab.cli("table", "results", code=2).stderr
        assert file.read_bytes() == content
