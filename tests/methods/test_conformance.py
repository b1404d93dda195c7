"""What every registered method must do."""

import warnings

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.exceptions import ConvergenceWarning

from mvclust import methods
from mvclust.methods.parameters import defaults
from mvclust.methods.registry import FLOORS
from mvclust.metrics import score
from tests.methods import allow
from tests.methods.deep.small import SMALL
from tests.planted import planted, some_missing

#: Shorter loops for methods whose fixed number of sweeps would dominate the suite.
QUICK = {"gpmvc": {"max_iter": 5}, "mvkc": {"max_iter": 10}, "grimvc": {"max_iter": 100}}
QUICK |= SMALL


@pytest.fixture(params=methods.REGISTRY)
def model(request):
    return methods.get(request.param)(n_clusters=3, random_state=0, **QUICK.get(request.param, {}))


@pytest.fixture
def present(model):
    is_one_view = model.info.single_view or isinstance(model, methods.FirstView)
    whole = model.info.needs_complete or is_one_view
    return np.ones((60, 3), dtype=bool) if whole else some_missing()


def is_floor(model):
    return type(model) in map(methods.get, FLOORS)


@pytest.mark.slow
def test_finds_planted_clusters_and_leaves_its_inputs_alone(model, present):
    Xs, truth = planted()
    for array in (*Xs, present):
        array.setflags(write=False)
    parameters = model.get_params()
    with warnings.catch_warnings(action="error", category=UserWarning):
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.filterwarnings("ignore", "GPMVC's components")  # they are unmatched even here
        labels = model.fit_predict(Xs, present=present)
    assert (score(truth, labels)["acc"] >= 0.9) != is_floor(model)
    assert labels.dtype.kind == "i"
    assert model.embedding_.shape[0] == 60
    assert model.objective_.shape == (model.n_iter_,)
    assert np.isfinite(model.objective_).all()
    assert model.get_params() == parameters


@pytest.mark.slow
@allow.data_as_noise
@allow.iteration_cap
@allow.one_large_cluster
@allow.other_number_of_clusters
def test_repeats_under_a_seed_whatever_the_masked_values_are(model):
    Xs, _ = planted(noise=1.5)
    present = np.ones((60, 3), dtype=bool) if model.info.needs_complete else some_missing()
    junk = [np.where(present[:, [v]], X, 1e6) for v, X in enumerate(Xs)]
    frames = [pd.DataFrame(np.where(present[:, [v]], X, np.nan)) for v, X in enumerate(Xs)]
    first, second = clone(model).fit(junk, present=present), clone(model).fit(frames)
    np.testing.assert_array_equal(first.labels_, second.labels_)
    np.testing.assert_array_equal(first.embedding_, second.embedding_)


@pytest.mark.slow
@allow.iteration_cap
@allow.unmatched_components
def test_takes_sparse_views_with_a_row_of_zeros(model, present):
    Xs, truth = planted(noise=0.05)
    Xs[1][np.flatnonzero(present.all(axis=1))[0]] = 0
    matrices = [sparse.csr_matrix(X) for X in Xs]
    labels = model.fit_predict(matrices, present=present)
    assert (score(truth, labels)["acc"] >= 0.9) != is_floor(model)
    for matrix, X in zip(matrices, Xs, strict=True):
        np.testing.assert_array_equal(matrix.toarray(), X)


@pytest.mark.slow
@allow.data_as_noise
@allow.iteration_cap
@allow.merged_rows
@allow.one_heavy_view
@allow.one_large_cluster
@allow.other_number_of_clusters
@allow.unmatched_components
def test_takes_tiny_input_with_a_narrow_view(model):
    Xs, _ = planted(n=9, dims=(12, 2))
    assert model.fit_predict(Xs).shape == (9,)


@pytest.mark.slow
@allow.iteration_cap
@allow.one_large_cluster
@allow.other_number_of_clusters
def test_warns_exactly_when_it_stops_at_its_cap(model, present):
    Xs, has_cap = planted(noise=1.5)[0], "max_iter" in model.get_params()
    needs_more = (
        has_cap and clone(model).set_params(max_iter=2).fit(Xs, present=present).n_iter_ > 1
    )
    model.set_params(**{"max_iter": 1} if has_cap else {})
    with warnings.catch_warnings(record=True, action="always") as caught:
        model.fit(Xs, present=present)
    assert [w.category for w in caught].count(ConvergenceWarning) == (not model.converged_)
    assert model.converged_ != needs_more
    assert model.n_iter_ <= 1 or not has_cap


def test_rejects_bad_input_with_a_clear_error(model):
    Xs, _ = planted()
    gap, nowhere = [X.copy() for X in Xs], np.ones((60, 3), dtype=bool)
    gap[1][7, 2] = np.nan
    nowhere[5] = False
    for arguments, message in [
        ({"Xs": Xs[0]}, "list"),
        ({"Xs": []}, "list"),
        ({"Xs": [Xs[0], Xs[1][:50]]}, "one row per sample"),
        ({"Xs": [Xs[0], np.full((60, 2), "text")]}, "view 1 is not a matrix of real numbers"),
        ({"Xs": gap}, "view 1, row 7"),
        ({"Xs": Xs, "present": nowhere}, "sample 5 is missing from every view"),
        ({"Xs": Xs, "present": nowhere.T}, "n_samples × n_views"),
    ]:
        with pytest.raises(ValueError, match=message):
            model.fit(**arguments)
    for n_clusters in (0, 61, 2.5, "3"):
        with pytest.raises(ValueError, match="n_clusters"):
            model.set_params(n_clusters=n_clusters).fit(Xs)


def test_refuses_what_it_declares_it_cannot_take(model):
    Xs, _ = planted()
    if model.info.needs_complete:
        with pytest.raises(ValueError, match="every sample in every view"):
            model.fit(Xs, present=some_missing())
    if model.info.needs_non_negative:
        with pytest.raises(ValueError, match="non-negative"):
            clone(model).set_params(preprocess="paper").fit([X - 1 for X in Xs])
    assert model.info.single_view == ("view" in model.get_params())


def test_documents_every_parameter(model):
    documented = "\n".join(cls.__doc__ or "" for cls in type(model).__mro__).split()
    assert {*defaults(type(model))} <= {word.strip(",") for word in documented}
