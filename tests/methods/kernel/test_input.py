"""The ways to give kernels, and the ways to get that wrong."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from mvclust import methods
from mvclust.data.kernels import KernelBlock, gaussian_kernel, linear_kernel
from mvclust.errors import InputError
from tests.methods import allow, published
from tests.methods.kernel.cases import as_blocks, problem
from tests.planted import planted, some_missing

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
NAMES = [name for name, target in methods.REGISTRY.items() if target.startswith("kernel.")]
COMPLETE = {name for name in NAMES if methods.get(name).info.needs_complete}
#: They impute partitions, not kernels, and their weights lie on the unit sphere.
LATE_FUSION = {"ee-imvc", "ee-r-imvc"}


def model(name="amkc", kernel="precomputed", **parameters):
    return published.get(name)(3, kernel=kernel, max_iter=4, random_state=0, **parameters)


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(set(NAMES) - COMPLETE))
def test_every_form_of_input_gives_one_result_whatever_is_masked(name):
    Ks, present, _ = problem(n=45)

    def masked(value):
        return [np.where(np.outer(o, o), K, value) for K, o in zip(Ks, present.T, strict=True)]

    cut = [KernelBlock(K[o][:, o], np.arange(o.sum())) for K, o in zip(Ks, present.T, strict=True)]
    expected = model(name).fit(Ks, present=present)
    for Xs, mask in [
        (masked(np.nan), None),
        ([pd.DataFrame(K) for K in masked(np.nan)], None),
        (np.stack(masked(np.inf)), present),
        ([sparse.csr_array(K) for K in masked(0)], present),
        (as_blocks(masked(1e9), present), present),
        (as_blocks(masked(np.nan), present), present),
        (cut, present),
    ]:
        fitted = model(name).fit(Xs, present=mask)
        assert_array_equal(fitted.labels_, expected.labels_)
        assert_allclose(fitted.weights_, expected.weights_, atol=1e-7)
        if name not in LATE_FUSION:
            assert_allclose(fitted.recovered_rows(0), expected.recovered_rows(0), atol=1e-6)


@pytest.mark.parametrize(
    ("kernel", "build"), [("gaussian", gaussian_kernel), ("linear", linear_kernel)]
)
def test_features_give_a_kernel_of_the_observed_rows_even_if_square(kernel, build):
    (Xs, _), present = planted(dims=(60, 60, 60)), some_missing()
    blocks = [
        KernelBlock(build(X[o]), np.arange(o.sum())) for X, o in zip(Xs, present.T, strict=True)
    ]
    built = model(kernel=kernel).fit(Xs, present=present)
    assert_allclose(built.objective_, model().fit(blocks, present=present).objective_)


@allow.indefinite_kernel
@allow.other_number_of_clusters
@pytest.mark.parametrize("name", NAMES)
def test_odd_but_valid_kernels(name):
    (K, *_), _, _ = problem(n=12)
    lonely = np.column_stack([np.ones(12, dtype=bool), np.arange(12) == 3])
    for Ks, present in [
        ([K], None),
        ([1e12 * K, 1e12 * K], None),
        ([K, np.zeros_like(K)], None),
        ([np.zeros_like(K)] * 2, None),
        ([K, K], None if name in COMPLETE else lonely),
    ]:
        fitted = model(name).fit(Ks, present=present)
        assert_allclose((fitted.weights_ ** (2 if name in LATE_FUSION else 1)).sum(), 1)
        assert np.isfinite(fitted.objective_).all()


def test_bad_kernels_are_named():
    Ks, present, _ = problem(n=30)
    gap, skew = Ks[1].copy(), Ks[1].copy()
    gap[3, 4] = gap[4, 3] = np.nan
    skew[3, 4] += 0.1
    for Xs, mask, message in [
        ([Ks[0], Ks[1][:, :5]], None, "kernel 1 must be n × n"),
        ([Ks[0], Ks[1][:5, :5]], None, "one row per sample"),
        ([Ks[0], gap], None, "kernel 1 has NaN"),
        ([Ks[0], skew], None, "kernel 1 is not symmetric"),
        ([Ks[0], Ks[1] * np.nan], None, "1 has no observed sample"),
        (Ks[0], None, "list"),
        ([], None, "list"),
        (as_blocks(Ks, present), None, "present marks"),
    ]:
        with pytest.raises(InputError, match=message):
            model().fit(Xs, present=mask)
    with pytest.raises(InputError, match="set it to 'none'"):
        model(preprocess="zscore").fit(Ks)
    with pytest.raises(InputError, match="every sample in every view"):
        model("mkkm").fit(Ks, present=present)
    with pytest.raises(InputError, match="parameter 'kernel'"):
        model(kernel="rbf").fit(Ks)
