"""A user's PyTorch model, devices, and the rule by which `check` compares deep runs."""

import json
from dataclasses import replace

import pytest

from mvclust.experiment.run import refit
from mvclust.regression import compare
from mvclust.results.folder import read_experiment
from mvclust.results.records import Description, Record
from tests.lab import wait_for

pytestmark = pytest.mark.slow
MODELS = """
import pathlib, time

class Lazy:
    def fit_predict(self, Xs):
        import torch
        self.objective_ = [torch.rand((), requires_grad=True), torch.get_num_threads()]
        return torch.randint(3, (len(Xs[0]),))

class Placed:
    def __init__(self, random_state, device="cpu"):
        self.seed, self.device = random_state, device

    def fit_predict(self, Xs):
        pathlib.Path(f"{self.seed} on {self.device}").touch()
        while self.device != "cpu" and not pathlib.Path("go").exists():
            time.sleep(0.01)
        return [i % 3 for i in range(len(Xs[0]))]
"""


def test_pytorch_is_seeded_even_if_it_is_imported_during_the_fit(lab):
    import torch

    (lab.folder / "models.py").write_text(MODELS)
    lab.config(["models.py:Lazy"], seeds=3)
    assert lab.start("run", "study.yaml", "-j1").wait() == 0  # in a worker that lacks PyTorch
    for record in lab.records():
        first = torch.rand((), generator=torch.Generator().manual_seed(record["run"]["seed"]))
        assert record["objective"] == pytest.approx([first.item(), 1], rel=1e-5)
        assert record["torch"] == torch.__version__


def test_the_starter_learns_and_its_fit_repeats(lab):
    lab.cli("init", "--torch")
    only = ["--set=seeds=1", "--set=protocol.ratios=[0.1]"]
    lab.cli("run", "experiment.yaml", "-j1", "--device", "cpu", *only)
    assert float(lab.cells()["Mine"]["mean"]) > 0.9
    lines = (lab.folder / "results/my-experiment/runs.jsonl").read_text().splitlines()
    records = {r["run"]["method"]: r for r in map(json.loads, lines)}
    mine = records.pop("my_method.py:MyMethod")
    assert (mine["device"], mine["objective"][-1] < mine["objective"][0]) == ("cpu", True)
    assert not any({"device", "torch"} & record.keys() for record in records.values())
    results = read_experiment(lab.folder / "results/my-experiment")
    assert refit(results, results.records[mine["key"]]).is_same


def test_each_gpu_gets_one_worker_and_a_table_of_times_names_them(lab):
    (lab.folder / "models.py").write_text(MODELS)
    lab.config(["models.py:Placed", "own.py:Position"], seeds=3, metrics=["acc", "seconds"])
    driver = lab.start("run", "study.yaml", "--device", "cuda:1,cuda:3")
    try:
        wait_for(lambda: len(list(lab.folder.glob("* on *"))) >= 2)
        assert sorted(file.name[5:] for file in lab.folder.glob("* on *")) == ["cuda:1", "cuda:3"]
    finally:
        (lab.folder / "go").touch()
    assert "Times come from mixed devices" in driver.communicate()[0]
    for record in lab.records():
        used = [file.name[5:] for file in lab.folder.glob(f"{record['run']['seed']} on *")]
        assert record.get("device") == (used[0] if "Placed" in record["run"]["method"] else None)


@pytest.mark.parametrize("device", ["gpu", "", "cuda:0,1", "cuda:0,cuda:0", "cpu,cuda:0"])
def test_a_device_that_is_misspelt_is_refused(lab, device):
    lab.config()
    assert "cuda:0,cuda:1" in lab.run("--device", device, code=2).stderr


def test_too_few_complete_samples_are_found_before_any_run(lab):
    protocol = {"name": "incomplete-samples", "ratios": [1]}
    lab.config(["concat", "divide"], protocol=protocol)
    assert "'toy' at ratio 1 has 0" in lab.run(code=2).stderr
    assert "Skipped: DIVIDE needs 3 samples" in lab.run("--set=skip_unsuitable=true").stdout


@pytest.mark.parametrize(
    ("acc", "nmi", "curve", "fault"),
    [
        (0.3, 0.64, [-10.1, -5], None),
        (0.5, 0.34, [-10, -20], "nmi stored 0.5000, now 0.3400"),
        (0.5, 0.5, [-10.3, -20], "first loss stored -10.0000, now -10.3000"),
        (0.5, 0.5, [], "first loss stored -10.0000, now absent"),
    ],
)
def test_a_deep_run_is_held_to_its_first_loss_and_roughly_to_its_nmi(acc, nmi, curve, fault):
    run, scores = Description(dataset="d", method="m"), {"acc": 0.5, "nmi": 0.5}
    plain = Record(key="k", run=run, status="ok", scores=scores, objective=[-10, -20])
    new = replace(plain, scores={"acc": acc, "nmi": nmi}, objective=curve)
    difference = compare(replace(plain, torch="2.13.0"), new, 0.005)
    assert (difference and difference.text) == fault
    assert bool(compare(plain, new, 0.005)) == (new.scores != scores)
