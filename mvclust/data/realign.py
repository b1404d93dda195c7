"""Making unaligned data fit a method that trusts its rows. Only the known pairs are used."""

from dataclasses import replace

import numpy as np

from mvclust.data.preprocess import zscore
from mvclust.data.protocols import Case
from mvclust.numerics.arrays import Array, Matrix
from mvclust.numerics.linalg import narrow, top_eigenpairs, with_ridge

#: The principal components that describe a view, and the ridge of the map between two views.
_COMPONENTS, _RIDGE = 32, 0.01
#: An assignment takes up to cubic time, so more rows are matched in random blocks of this size.
_BLOCK = 5000


def realigned(case: Case, how: str | None) -> Case:
    """The case after `realign`: "drop" hides the unaligned rows, and "match" pairs them anew."""
    if case.aligned is None or not how:
        return case
    if how == "drop":
        present = case.present.copy()
        present[~case.aligned, 1:] = False
        return replace(case, present=present, aligned=None)
    first, *others = case.dataset.views
    aligned = case.aligned[np.argsort(case.order)]
    A = principal_scores(first) if not aligned.all() else first
    rows = [np.arange(len(aligned)), *(matching_rows(A, X, aligned) for X in others)]
    views = [X[its] for X, its in zip(case.dataset.views, rows, strict=True)]
    assert case.sources is not None
    sources = np.take_along_axis(case.sources, np.column_stack(rows), axis=0)
    return replace(case, dataset=replace(case.dataset, views=views), aligned=None, sources=sources)


def least_aligned(how: str, views: list[Matrix]) -> int:
    """The number of aligned samples that this way of realigning needs."""
    return 1 if how == "drop" else min(_COMPONENTS, max(X.shape[1] for X in views[1:]))


def principal_scores(X: Matrix) -> Array:
    Z = narrow(zscore(X))
    return Z @ top_eigenpairs(Z.T @ Z, _COMPONENTS)[1]


def matching_rows(A: Array, X: Matrix, aligned: Array) -> Array:
    """For each sample, its row of X. `A` has the `principal_scores` of the reference view.

    Ridge regression on the aligned samples maps X's scores to A. The other rows are then matched
    one to one, with the least sum of squared distances.
    """
    from scipy.optimize import linear_sum_assignment  # slow to import

    rows, free = np.arange(len(aligned)), np.flatnonzero(~aligned)
    if not len(free):
        return rows
    A, B = (S - S[aligned].mean(axis=0) for S in (A, principal_scores(X)))
    G = B[aligned].T @ B[aligned]
    W = np.linalg.solve(with_ridge(G, _RIDGE * G.trace() / len(G)), B[aligned].T @ A[aligned])
    for block in np.array_split(
        np.random.RandomState(0).permutation(free), -(-len(free) // _BLOCK)
    ):
        rows[block] = block[linear_sum_assignment(A[block] @ (B[block] @ W).T, maximize=True)[1]]
    return rows
