"""Our k-means and eigensolvers against scikit-learn's and SciPy's, which they must beat to stay."""

import timeit
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import sparse
from scipy.linalg import eigh
from scipy.sparse.linalg import eigsh, lobpcg
from sklearn.cluster import KMeans

import mvclust
from benchmarks.measure import as_published, show
from mvclust.data.kernels import gaussian_kernel
from mvclust.methods import MIMB
from mvclust.numerics.arrays import Array, unit_rows
from mvclust.numerics.graphs import laplacian
from mvclust.numerics.kmeans import kmeans
from mvclust.numerics.linalg import block_lanczos_top
from mvclust.numerics.products import DenseLaplacian
from mvclust.numerics.spectral import lowest_modes


def race(work: str, quality: Callable[[Any], str], *sides: Callable[[], Any]) -> list[str]:
    """Time our side and then the library's. A first call, which is not timed, loads the code."""
    results = [quality(side()) for side in sides]
    times = [min(timeit.repeat(side, number=1, repeat=3)) for side in sides]
    figures = (f"{t:.3g} s, {result}" for t, result in zip(times, results, strict=True))
    return [work, *figures, f"{times[1] / times[0]:.1f}×"]


def k_means(X: Array, k: int) -> list[str]:
    def scatter(labels: Array) -> str:
        parts = (X[labels == j] for j in range(k))
        return f"scatter {sum(part.var(axis=0).sum() * len(part) for part in parts):.5g}"

    return race(
        f"`KMeans`: 20 starts, n = {len(X):,}, k = {k}",
        scatter,
        lambda: kmeans(X, k, np.random.RandomState(0), n_init=20),
        lambda: KMeans(k, n_init=20, random_state=0).fit_predict(X),
    )


def residual(A: Any, k: int) -> Callable[[tuple[Array, Array]], str]:
    def worst(pairs: tuple[Array, Array]) -> str:
        values, vectors = pairs[0][:k], pairs[1][:, :k]
        return f"residual {np.linalg.norm(A @ vectors - vectors * values, axis=0).max():.0e}"

    return worst


def main() -> None:
    warnings.simplefilter("ignore")
    K = gaussian_kernel(mvclust.load("isolet").views[0])
    start = np.random.RandomState(0).randn(len(K), 35)
    values, vectors = block_lanczos_top(lambda X: (X.T @ K).T, start, 26, tol=1e-5)
    H = unit_rows(vectors[:, :26])
    rows = [k_means(H[:150, :3], 3), k_means(H, 26)]
    rows.append(
        race(
            "`lobpcg`: 26 eigenvectors of a kernel on Isolet",
            residual(K, 26),
            lambda: block_lanczos_top(lambda X: (X.T @ K).T, start, 26, tol=1e-5),
            lambda: lobpcg(lambda X: (X.T @ K).T, start.copy(), tol=1e-5 * values[25], maxiter=200),
        )
    )
    rows.append(
        race(
            "`eigsh`: the same eigenvectors",
            residual(K, 26),
            lambda: block_lanczos_top(lambda X: (X.T @ K).T, start, 26, tol=1e-5),
            lambda: eigsh(K, 26, which="LA", tol=1e-5, rng=0),
        )
    )
    bdgp = mvclust.load("bdgp")
    S = (
        MIMB(5, max_iter=5, random_state=0, **as_published(MIMB))
        .fit(bdgp.views)
        .affinity_.toarray()
    )
    L, guess = DenseLaplacian(S), np.random.RandomState(0).randn(len(S), 5)
    options = {"M": sparse.diags_array(1 / L.diagonal()), "largest": False, "maxiter": 500}
    rows.append(
        race(
            "`lobpcg`: 5 lowest modes of MIMB's graph on BDGP",
            residual(L, 5),
            lambda: lowest_modes(S, 5),
            lambda: lobpcg(L.__matmul__, guess.copy(), tol=1e-7, **options),
        )
    )
    rows.append(
        race(
            "`eigh`: the same modes, by LAPACK",
            residual(L, 5),
            lambda: lowest_modes(S, 5),
            lambda: eigh(laplacian(S), subset_by_index=(0, 4)),
        )
    )
    show(["Work", "Ours", "The library's", "Ratio"], rows)


if __name__ == "__main__":
    main()
