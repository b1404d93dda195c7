"""The quick ways to read records give what the plain way gives."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from mvclust.config.loading import load_config
from mvclust.errors import InputError
from mvclust.experiment import cache
from mvclust.experiment.plan import make_plan
from mvclust.results.folder import RECORDS, read_records
from mvclust.results.lines import Wanted
from mvclust.results.records import Description, Record, run_key

RUN = Description(dataset="toy", method="mimb")
RECORD = Record(key="k", run=RUN, data="d", status="ok", scores={"acc": 1}, objective=[2, None])


def write(folder, *records):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RECORDS).write_bytes(b"".join(record.as_line() for record in records))


@pytest.mark.parametrize("details", [True, False])
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"format":2,', b"", "line 2 is damaged"),
        (b'"format":2', b'"format":"2"', "line 2 is damaged"),
        (b'"format":2', b'"format":2,"format":3', "line 2 has results format 3"),
        (b'"format":2', b'"format":21', "line 2 has results format 21"),
        pytest.param(b"[2,", b"[" + b"9" * 400 + b",", "line 2 is damaged", id="huge"),
        (b'{"acc":1}', b"{}", "line 2 is damaged"),
        (b"[2,null]", b'["two"]', "line 2 is damaged"),
        pytest.param(b"[2,null]", b"[" * 100_000, "line 2 is damaged", id="deep"),
        (b'"toy"', b'"\xff"', "line 2 is damaged"),
    ],
)
def test_damage_is_refused_with_its_line(tmp_path, details, old, new, message):
    (tmp_path / RECORDS).write_bytes(RECORD.as_line() + RECORD.as_line().replace(old, new))
    with pytest.raises(InputError, match=message):
        read_records(tmp_path, details=details)


def test_a_line_in_another_layout_is_read_too(tmp_path):
    text = json.dumps(json.loads(RECORD.as_line()), sort_keys=True)
    (tmp_path / RECORDS).write_text(f"\n{text}")
    assert read_records(tmp_path, Wanted({"d"}, lambda run: 1)) == {"k": RECORD}


def test_only_labels_and_objectives_are_details(tmp_path):
    write(tmp_path, replace(RECORD, labels="abc"))
    assert read_records(tmp_path, details=False) == {"k": replace(RECORD, objective=[])}


@pytest.mark.parametrize(
    "params", [{"a": {}, "data": "x"}, {"a": '}},"data":"x"'}, {"a": {"seed": 9, "b": {}}}]
)
def test_parameters_cannot_pass_for_other_fields(tmp_path, params):
    write(tmp_path, replace(RECORD, run=replace(RUN, params=params)))
    assert read_records(tmp_path, Wanted({"d"}, lambda run: run.params == params)).keys() == {"k"}


def test_other_runs_are_passed_over_but_withdrawals_and_their_successors_are_not(tmp_path):
    later = replace(RECORD, key="later", run=replace(RUN, seed=5))
    others = [
        replace(later, key="seed"),
        replace(RECORD, key="data", data="e"),
        replace(RECORD, key="method", run=replace(RUN, method="pic"), withdrawn=1),
    ]
    write(tmp_path, RECORD, *others, replace(later, withdrawn=1), later)
    wanted = Wanted({"d"}, lambda run: 2 * (run.method == "mimb"))
    assert read_records(tmp_path, wanted) == {"k": RECORD, "later": later}


def test_passing_over_lines_never_changes_what_is_due(lab, monkeypatch):
    def plan_of(name, values, seeds):
        methods = ["bsv", "own.py:Nearest", {"name": "mimb", "grid": {"lambda1": values}}]
        datasets = [{"name": name, "path": "toy.npz"}]
        return make_plan(load_config(lab.config(methods, datasets=datasets, seeds=seeds)))

    plan, runs = plan_of("toy", [1, 2], 2), plan_of("alias", [2, 3], 4).runs()
    rng, sources = random.Random(0), cache.Sources(Path("results"))

    def attempt():
        run, time = rng.choice(runs), rng.randint(1, 20)
        moved = replace(run.description, method=run.description.method.replace("own", "../own"))
        run = replace(run, description=moved, key=run_key(moved, run.data, run.revision))
        if rng.random() < 0.15:
            return run.record("pending", time=time, withdrawn=rng.choice([0, time]))
        return run.record("ok", time=time, scores={"acc": rng.random()})

    for _ in range(50):
        for name in "ab":
            write(sources.out / name, *(attempt() for _ in range(30)))
        work = cache.find_pending(plan, {}, sources)
        with monkeypatch.context() as patch:
            patch.setattr(cache, "_wanted", lambda plan: None)
            assert cache.find_pending(plan, {}, sources) == work
        assert work.copies
