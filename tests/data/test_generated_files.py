"""One known dataset, saved in a random way, must be read back unchanged."""

import random

import numpy as np
import pytest
from scipy import sparse

from mvclust.data.loading import load
from mvclust.numerics.arrays import dense
from tests.data.matlab import Column, save

LABEL_NAMES = ["Y", "y", "gt", "gnd", "truth", "truelabel", "labels", "Label", "L", "answer"]
FREE_NAMES = ["colour", "gist", "hog", "lbp8", "sift"]
CLASS_NAMES = np.array(["ant", "bee", "cicada", "dragonfly"])


def make_view(draw, rng, n, d, keep_float):
    forms = ["float64", "float32", "sparse"]
    if d > 6:
        forms += ["uint8", "int16", "bool"]
    form = draw.choice(forms)
    if form == "sparse" and d > 1:
        X = rng.random((n, d)) * (rng.random((n, d)) < 0.3)
        X[np.arange(n), rng.integers(d, size=n)] = 2
        return X, True
    if keep_float or form in ("float64", "float32", "sparse"):
        return rng.normal(size=(n, d)).astype("float32" if form == "float32" else float), False
    X = rng.integers(2 if form == "bool" else 250, size=(n, d))
    X[:, 0] = 1
    return X.astype(form), False


def store_labels(draw, labels, n_views):
    form = draw.choice(["0", "1", "row", "float", "cell", "chars", "hot", "hot'", "copies"])
    hot = np.eye(labels.max() + 1)[labels]
    return {
        "0": labels[:, None],
        "1": (labels + 1).astype("uint8")[:, None],
        "row": labels + 1,
        "float": 10.0 * labels[:, None] - 10,
        "cell": Column(CLASS_NAMES[labels].tolist()),
        "chars": CLASS_NAMES[labels],
        "hot": hot,
        "hot'": hot.T.astype("uint8"),
        "copies": [labels + 1] * n_views,
    }[form]


def store_absence(draw, how, present):
    first = draw.choice([0, 1])
    if how == "mask":
        marks = draw.choice([present, ~present]).astype(draw.choice(["bool", "float64"]))
        value = draw.choice([marks, marks.T, list(marks.T)])
        return {draw.choice(["mask", "M", "Sn", "folds"]): value}
    listed = ~present if how == "lists" and draw.random() < 0.5 else present
    lists = [np.flatnonzero(column) + first for column in listed.T]
    if draw.random() < 0.3:
        return {f"ind{v}": rows for v, rows in enumerate(lists, 1)}
    return {draw.choice(["index", "rows"]): lists}


def generate(seed, path):
    draw, rng = random.Random(seed), np.random.default_rng(seed)
    n, n_views = draw.randint(30, 45), draw.randint(2, 5)
    widths = [draw.choice([2, 3, 4, 9, 12, 60]) for _ in range(n_views)]
    how = draw.choice(["complete", "complete", "nan", "mask", "lists", "packed"])
    widths[-1] = draw.choice([widths[-1], widths[-1], 1, widths[-1] if how == "packed" else n])
    labels = rng.permutation(np.arange(n) % draw.randint(2, 4))
    present = np.ones((n, n_views), dtype=bool)
    if how != "complete":
        present = rng.random((n, n_views)) < 0.7
        present[np.arange(n), rng.integers(n_views, size=n)] = True
    turned = draw.random() < 0.5
    views, stored = [], []
    for d, observed in zip(widths, present.T, strict=True):
        X, is_sparse = make_view(draw, rng, n, d, keep_float=how == "nan")
        views.append((X.astype(float), is_sparse))
        X = X[observed] if how == "packed" else X
        if how != "packed":
            X[~observed] = np.nan if how == "nan" else 0
        X = sparse.csc_array(X) if is_sparse else X
        stored.append(X.T if turned else X)
    containers = [
        {draw.choice(["X", "data", "fea"]): stored},
        {"views": Column(stored)},
        {f"{'xV'[seed % 2]}{v}": X for v, X in enumerate(stored, seed % 2)},
        dict(zip(FREE_NAMES, stored, strict=False)),
        {"view": [{"features": X} for X in stored]},
    ]
    variables = draw.choice(containers[:3] if how == "packed" else containers)
    variables[draw.choice(LABEL_NAMES)] = store_labels(draw, labels, n_views)
    if how in ("mask", "lists", "packed"):
        variables |= store_absence(draw, how, present)
    extras = {
        "k": 3,
        "readme": "made up",
        "names": FREE_NAMES[:n_views],
        "dims": np.array(widths),
        "order": rng.permutation(n) + 1,
        "nothing": np.zeros((0, 0)),
    }
    variables |= dict(draw.sample(sorted(extras.items()), draw.randint(0, 3)))
    variables = {"dataset": variables} if draw.random() < 0.15 else variables
    save(path, variables, draw.choice(["5", "7.3"]), compress=draw.random() < 0.5)
    return views, present, labels


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(400))
def test_any_way_of_saving_gives_the_same_dataset(seed, tmp_path):
    views, present, labels = generate(seed, tmp_path / "unseen.mat")
    dataset = load(tmp_path / "unseen.mat")
    np.testing.assert_array_equal(dataset.present, present)
    np.testing.assert_array_equal(dataset.labels, labels)
    assert dataset.kind == "features"
    for found, (X, is_sparse), observed in zip(dataset.views, views, present.T, strict=True):
        assert (sparse.issparse(found), found.dtype) == (is_sparse, float)
        np.testing.assert_array_equal(dense(found)[observed], X[observed])
        np.testing.assert_array_equal(dense(found)[~observed], 0 if is_sparse else np.nan)
