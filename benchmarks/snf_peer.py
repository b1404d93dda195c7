"""Our SNF against the package snfpy, with the same scaling and parameters. Rows are shuffled."""

import time
import warnings

import numpy as np
import snf
from sklearn.cluster import spectral_clustering

import mvclust
from benchmarks.measure import show
from mvclust.methods import SNF
from mvclust.metrics import score
from mvclust.numerics.arrays import Array, dense


def ours(Xs: list[Array], c: int) -> Array:
    return SNF(c, preprocess="paper").fit_predict(Xs)


def theirs(Xs: list[Array], c: int) -> Array:
    graphs = snf.make_affinity(Xs, metric="euclidean", K=20, mu=0.5, normalize=True)
    return spectral_clustering(snf.snf(graphs, K=20, t=20), n_clusters=c, random_state=0)


def main() -> None:
    warnings.simplefilter("ignore")
    rows = []
    for name in ("msrc-v1", "cub", "handwritten"):
        data = mvclust.load(name)
        order = np.random.RandomState(0).permutation(data.n_samples)
        Xs, truth = [dense(X)[order] for X in data.views], data.labels[order]
        seconds, figures = [], []
        for fit in (ours, theirs):
            fit([X[:250] for X in Xs], 2)  # This loads the compiled loops.
            start = time.process_time()
            labels = fit(Xs, truth.max() + 1)
            seconds.append(time.process_time() - start)
            figures.append(f"{seconds[-1]:.3g} s, ACC {score(truth, labels)['acc']:.3f}")
        rows.append([f"{name}, n = {len(truth):,}", *figures, f"{seconds[1] / seconds[0]:.1f}×"])
    show(["Data", "Ours", "snfpy", "Ratio"], rows)


if __name__ == "__main__":
    main()
