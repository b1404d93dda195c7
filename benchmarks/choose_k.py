"""How often `cluster -k A-B` is right: on planted clusters, on noise, and on the cards.

`python -m benchmarks.choose_k [planted] [noise] [CARD...]` runs only those.
"""

import sys
import warnings
from contextlib import closing
from typing import Any

import numpy as np

import mvclust
from benchmarks.measure import show
from mvclust.clustering import stability
from mvclust.clustering.fitter import Fitter
from mvclust.data.dataset import Dataset
from mvclust.experiment.backends.local import LocalBackend
from mvclust.experiment.fit import Case
from mvclust.experiment.methods import find_method
from mvclust.experiment.run import silhouette
from mvclust.methods import CoFuse
from mvclust.numerics.graphs import normalise_affinity
from mvclust.numerics.linalg import top_eigenpairs
from tests.planted import some_missing

KS, TRIALS = range(2, 13), 20
CARDS = (
    *("iris", "seeds", "bbcsport", "3sources", "webkb", "bbc4view", "msrc-v1", "prokaryotic"),
    *("ngs", "still-db", "cub", "yaleb-10", "aloi-10", "handwritten"),
)
NOISES = {
    "Gaussian": lambda rng, n, d: rng.randn(n, d),
    "correlated": lambda rng, n, d: rng.randn(n, d) @ rng.randn(d, d) + 3 * rng.randn(n, 1),
    "uniform": lambda rng, n, d: rng.rand(n, d),
    "skewed": lambda rng, n, d: rng.lognormal(size=(n, d)),
    "sparse counts": lambda rng, n, d: rng.poisson(0.06, (n, 20 * d)) * 1.0,
}


def generated(trial: int, kind: str) -> tuple[Dataset, int | None]:
    """Three views, with 30% of the samples lacking one. Planted clusters differ in size."""
    rng, widths = np.random.RandomState(2000 + trial), (8, 15, 30)
    if kind == "noise":
        n, k = rng.randint(60, 300), None
        Xs = [[*NOISES.values()][trial % len(NOISES)](rng, n, d) for d in widths]
    else:
        k = 2 + trial % 9
        n = len(labels := np.repeat(np.arange(k), rng.randint(20, 50, k)))
        Xs = [1.2 * rng.randn(k, d)[labels] + rng.randn(n, d) for d in widths]
    return Dataset(kind, Xs, some_missing(n, seed=trial), view_names=("a", "b", "c")), k


def trials(kind: str, backend: LocalBackend) -> list[str]:
    wrong = []
    for trial in range(TRIALS):
        dataset, k = generated(trial, kind)
        evidence = stability.weigh(Fitter(find_method("cofuse"), {}, trial), dataset, KS, backend)
        if (found := stability.choose_k(evidence)) != k:
            wrong.append(f"{found} for {k or [*NOISES][trial % len(NOISES)]}")
    return [kind, f"{TRIALS - len(wrong)} of {TRIALS}", ", ".join(wrong)]


class Spectrum(CoFuse):
    """CoFuse's graph at its full neighbourhood, for the eigengap."""

    def _embed(self, graph: Any) -> Any:
        self.values_ = top_eigenpairs(normalise_affinity(graph), KS[-1] + 1)[0]
        return super()._embed(graph)


def card(name: str, backend: LocalBackend) -> list[Any]:
    dataset, fitter = mvclust.load(name), Fitter(find_method("cofuse"), {})
    c, case = dataset.n_classes, Case(dataset, dataset.present)
    chosen = stability.choose_k(stability.weigh(fitter, dataset, KS, backend))
    values = Spectrum(2, random_state=0).fit(dataset.views).values_
    fits = {k: CoFuse(k, random_state=0).fit_predict(dataset.views) for k in KS}
    by_silhouette = max(KS, key=lambda k: silhouette(case, fits[k], k))
    return [name, c, chosen or "none", 2 + int(np.diff(values)[1:].argmin()), by_silhouette]


def main() -> None:
    warnings.simplefilter("ignore")
    names = sys.argv[1:] or ["planted", "noise", *CARDS]
    kinds = [name for name in names if name in ("planted", "noise")]
    with closing(LocalBackend()) as backend:
        show(["Data", "Right", "Wrong"], [trials(kind, backend) for kind in kinds])
        headers = ["Card", "Classes", "Stability", "Eigengap", "Silhouette"]
        rows = [card(name, backend) for name in names if name not in kinds]
        show(headers, rows)


if __name__ == "__main__":
    main()
