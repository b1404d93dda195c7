"""`preprocess` and `repairs` in configs: who gets which, and which records answer a run."""

import numpy as np
import pytest

from mvclust import methods
from mvclust.data.kernels import build_bank, linear_kernel
from mvclust.data.preprocess import auto
from mvclust.experiment.plan import make_plans
from mvclust.experiment.run import execute
from tests.methods import allow
from tests.planted import planted

CLASSES = """
import numpy as np
from mvclust.methods import PIC
from mvclust.methods.base import estimator

class Raw:
    def fit_predict(self, Xs):
        self.Xs = Xs
        return np.arange(len(Xs[0])) % 3

class Child(PIC):
    pass

@estimator
class Own(PIC):
    preprocess: str = "minmax"
"""


def fitted(lab, entry, **keys):
    """The description and the model of the entry's first run."""
    (lab.folder / "mine.py").write_text(CLASSES)
    (plan,) = make_plans([lab.config([entry], **keys)])
    run = plan.runs()[0]
    return run.description, execute(run, plan.inputs, lab.folder, shares_bank=False)[1]


@pytest.mark.parametrize(
    ("entry", "keys", "scaling", "in_key"),
    [
        ("pic", {}, "auto", True),
        ("pic", {"preprocess": "Paper"}, "sample-zscore", False),
        ("pic", {"preprocess": "zscore"}, "zscore", True),
        ({"name": "pic", "preprocess": "paper"}, {}, "sample-zscore", False),
        ({"name": "pic", "params": {"preprocess": "auto"}}, {"preprocess": "paper"}, "auto", True),
        ("mine.py:Child", {}, "auto", True),
        ("mine.py:Child", {"preprocess": "paper"}, "sample-zscore", False),
        ("mine.py:Own", {"preprocess": "zscore"}, "minmax", False),
    ],
)
def test_the_entry_goes_before_the_config_and_only_the_authors_scaling_is_unstated(
    lab, entry, keys, scaling, in_key
):
    description, model = fitted(lab, entry, **keys)
    assert model.preprocess == scaling
    assert description.params == ({"preprocess": scaling} if in_key else {})


@pytest.mark.parametrize("asked", [None, "paper", "auto"])
def test_a_plain_class_gets_raw_values_unless_its_entry_asks(lab, asked):
    entry = {"name": "mine.py:Raw", "preprocess": asked}
    _, model = fitted(lab, entry, preprocess="zscore", protocol="as-is", row_order="stored")
    np.testing.assert_allclose(model.Xs[0], auto(lab.Xs[0]) if asked == "auto" else lab.Xs[0])


@pytest.mark.parametrize(
    ("entry", "keys", "is_on"),
    [
        ({}, {}, True),
        ({}, {"repairs": False}, False),
        ({"repairs": True}, {"repairs": False}, True),
        ({"params": {"fill_empty": False}}, {}, False),
    ],
)
def test_repairs_are_on_and_in_the_key_unless_they_are_turned_off(lab, entry, keys, is_on):
    description, model = fitted(lab, {"name": "opimc", **entry}, **keys)
    assert model.fill_empty == is_on == ("fill_empty" in description.params)


@pytest.mark.parametrize("name", methods.REGISTRY)
def test_every_repair_is_a_parameter_that_is_on_by_default(name):
    model = methods.get(name)()
    assert model.preprocess == "auto"
    assert all(model.get_params()[key] != off for key, off in model.unrepaired.items())


def test_the_harness_keeps_the_row_order_that_the_config_asks_for(lab):
    _, model = fitted(lab, "elrta", protocol="as-is", row_order="stored")
    assert model.row_order == "stored"


def test_zeros_that_the_user_calls_data_are_data(lab):
    _, model = fitted(lab, "pic", datasets=[{"path": "toy.npz", "zero_rows": "data"}])
    assert model.empty_rows == "data"


@allow.iteration_cap
def test_auto_sees_only_observed_rows_if_the_others_are_filled(lab):
    _, filled = fitted(lab, {"name": "concat", "impute": "mean"})
    _, masked = fitted(lab, "concat")
    grams = [model.embedding_ @ model.embedding_.T for model in (filled, masked)]
    np.testing.assert_allclose(*grams, atol=1e-9)


def test_a_bank_is_built_from_scaled_features_unless_it_is_named_or_the_papers(lab):
    def first_kernel(kernels=(), **keys):
        protocol = {"name": "absent-kernel", "ratios": [0.3]}
        datasets = [{"path": "toy.npz", "kernels": list(kernels)}]
        (plan,) = make_plans([lab.config(["amkc"], protocol=protocol, datasets=datasets, **keys)])
        return build_bank(plan.inputs.datasets["toy"].dataset)[0], set(plan.keys)

    (scaled, keys), (raw, paper_keys) = first_kernel(), first_kernel(preprocess="paper")
    np.testing.assert_allclose(scaled, linear_kernel(auto(lab.Xs[0])), atol=1e-12)
    np.testing.assert_allclose(raw, linear_kernel(lab.Xs[0]), atol=1e-12)
    np.testing.assert_allclose(first_kernel(["linear"])[0], raw, atol=1e-12)
    assert keys.isdisjoint(paper_keys)


@pytest.mark.slow
def test_a_record_answers_only_runs_under_its_own_scaling(lab):
    lab.config(["pic"], preprocess="paper")
    lab.run()
    lab.config(["pic"])
    assert "2 to run" in lab.run().stderr
    lab.config([{"name": "pic", "preprocess": "sample-zscore"}])
    assert "0 to run" in lab.run().stderr


def test_tables_and_the_set_up_say_which_scaling_each_row_had(lab):
    (lab.folder / "mine.py").write_text(CLASSES)
    lab.config(["concat", "nemo", {"name": "pic", "preprocess": "paper"}, "mine.py:Raw"])
    text = " ".join(lab.run().stdout.split())
    assert "auto for Concat and NEMO; sample-zscore for PIC; none for Raw." in text
    lab.cli("report", "results", "--format", "latex", "--out", "paper")
    setup = " ".join((lab.folder / "paper/setup.tex").read_text().split())
    assert "scaling auto) for Concat and NEMO; standardised per sample for PIC" in setup


@pytest.mark.slow
def test_cluster_takes_negative_data_and_shuffles_for_methods_that_need_it(lab):
    Xs, labels = planted()
    lab.save_data([X - 1 for X in Xs], labels)
    lab.cli("cluster", "toy.npz", "-k", "3", "--method", "grimvc")
    arguments = ["cluster", "toy.npz", "-k", "3", "--method", "elrta"]
    assert "order of the rows" not in lab.cli(*arguments).stderr
    assert "order of the rows" in lab.cli(*arguments, "--param", "row_order=stored").stderr
