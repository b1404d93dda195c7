"""The rules of a fair comparison, through the command line and real workers."""

import numpy as np
import pytest

import mvclust
from mvclust.data.protocols import draw_mask, order_rows
from mvclust.metrics import score


def spy(name, **keys):
    return {"name": "own.py:Spy", "label": name, "params": {"name": name}, **keys}


def seen(name, seed):
    with np.load(f"{name}-{seed}.npz") as file:
        return list(file.values())


def test_methods_share_masks_drawn_before_shuffling_and_see_no_masked_value(lab):
    lab.config([spy("a"), spy("b", row_order="stored"), spy("c", preprocess="zscore")])
    assert "chatter" not in lab.run().stdout
    for seed in range(2):
        mask = draw_mask("random-missing", 0.3, seed, 60, 3)
        order = order_rows("shuffled", seed, lab.labels)
        assert (order != np.arange(60)).any()
        for v, X in enumerate(lab.Xs):
            masked = np.where(mask[:, [v]], X, np.nan)
            np.testing.assert_array_equal(seen("b", seed)[v], masked)
            np.testing.assert_array_equal(seen("a", seed)[v], masked[order])
            scaled = (masked - np.nanmean(masked, axis=0)) / np.nanstd(masked, axis=0, ddof=1)
            np.testing.assert_allclose(seen("c", seed)[v], scaled[order], atol=1e-12)
    assert {tuple(record["missing"]) for record in lab.records()} == {(0.3, 0.3, 0.3)}


def test_a_kernel_is_masked_and_shuffled_on_both_axes(lab):
    lab.config(
        [spy("a"), spy("b", row_order="stored")],
        datasets=[{"path": "toy.npz", "kernels": ["linear"]}],
        protocol={"name": "absent-kernel", "ratios": [0.5]},
    )
    lab.run()
    mask, order = draw_mask("absent-kernel", 0.5, 1, 60, 3), order_rows("shuffled", 1, lab.labels)
    for K, shuffled, present in zip(seen("b", 1), seen("a", 1), mask.T, strict=True):
        np.testing.assert_array_equal(~np.isnan(K), np.outer(present, present))
        np.testing.assert_array_equal(shuffled, K[np.ix_(order, order)])


@pytest.mark.slow
def test_scores_ignore_jobs_and_the_order_of_lists(lab):
    methods = ["concat", "bsv", "amkc", {"name": "mimb", "params": {"max_iter": 3}}]
    lab.config(methods, protocol={"name": "paired-preserve", "ratios": [0.2, 0.5]})
    lab.run()
    lab.config(methods[::-1], protocol={"name": "paired-preserve", "ratios": [0.5, 0.2]})
    lab.run("--jobs", "3", "--out", "other")
    assert lab.table("other") == lab.table()


def test_a_record_holds_the_scores_of_the_method_run_by_hand(lab):
    lab.config(["concat", "bsv", {"name": "gmc", "impute": "mean"}], repeats=3, preprocess="paper")
    assert "labels" in lab.run().stdout  # the note on BSV's view
    records = {
        (r["run"]["method"], r["run"]["params"].get("view", 0), r["run"]["seed"]): r
        for r in lab.records()
    }
    order = order_rows("shuffled", 1, lab.labels)
    mask = draw_mask("random-missing", 0.3, 1, 60, 3)[order]
    filled = [
        np.where(p[:, None], X[order], X[order][p].mean(axis=0))
        for X, p in zip(lab.Xs, mask.T, strict=True)
    ]
    by_hand = mvclust.methods.GMC(3, preprocess="paper", random_state=1).fit_predict(filled)
    assert records["gmc", 0, 1]["scores"]["nmi"] == score(lab.labels[order], by_hand)["nmi"]
    assert records["gmc", 0, 1]["repeats"] == 1
    best = [max(records["bsv", v, s]["scores"]["acc"] for v in range(3)) for s in range(2)]
    assert float(lab.cells()["bsv"]["mean"]) == pytest.approx(np.mean(best))


def test_the_recovery_error_of_zero_filling_is_one_and_repeats_are_made(lab):
    protocol = {"name": "absent-kernel", "ratios": [0.3]}
    lab.config(["zf-mkkm", "mkkm-ik"], datasets=["iris"], protocol=protocol, seeds=1, repeats=4)
    lab.run()
    records = {record["run"]["method"]: record for record in lab.records()}
    assert records["zf-mkkm"]["scores"]["are"] == pytest.approx(1)
    assert records["mkkm-ik"]["scores"]["are"] < 1
    assert records["mkkm-ik"]["repeats"] == 4


def test_the_python_function_gives_the_tidy_table(lab):
    frame = mvclust.run({"datasets": "toy.npz", "methods": "concat", "seeds": 2}, jobs=1)
    assert frame["metric"].tolist() == ["acc", "nmi", "purity"]
    assert frame["mean"][0] == float(lab.cells()["concat"]["mean"])
    assert mvclust.load("toy.npz").n_samples == 60
