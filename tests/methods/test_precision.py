"""The single precision of large fits gives what double precision gives, which others test."""

import numpy as np
import pytest

from mvclust import methods
from mvclust.numerics import arrays
from mvclust.numerics.arrays import dense
from tests.methods import allow
from tests.planted import planted, some_missing

#: With the parameters under which each does real work on 40 samples.
SOLVERS = {
    "mimb": {"max_iter": 8},
    "ueaf": {"max_iter": 8},
    "imsc-agl": {"max_iter": 45, "tol": 0.0},
    "imvtsc-mvi": {"lambda2": 0.1},
    "glta": {"rank": 5},
    "lt-msc": {"form": "model"},
    "ecmsc": {"max_iter": 1},
}


@pytest.mark.slow
@allow.iteration_cap
@pytest.mark.parametrize("name", SOLVERS)
def test_single_precision_changes_only_the_last_digits(name, monkeypatch):
    Xs, _ = planted(n=40, dims=(50, 12, 25), noise=1.0)
    cls, fits = methods.get(name), []
    for least in (np.inf, 0):
        monkeypatch.setattr(arrays, "_LEAST_ENTRIES", least)
        present = None if cls.info.needs_complete else some_missing(40)
        fits.append(cls(3, random_state=0, **SOLVERS[name]).fit(Xs, present=present))
    double, single = (
        fit.embedding_ @ fit.embedding_.T if fit.affinity_ is None else dense(fit.affinity_)
        for fit in fits
    )
    assert 0 < np.abs(single - double).max() < 1e-3 * double.max()
    assert single.dtype == fits[1].embedding_.dtype == np.float64
    assert fits[0].converged_ == fits[1].converged_
    np.testing.assert_array_equal(fits[0].labels_, fits[1].labels_)
