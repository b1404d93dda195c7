"""The three headline methods against the literal transcriptions that the tests hold them to."""

from collections.abc import Callable
from typing import Any

import numpy as np
import sklearn.cluster  # noqa: F401  (so that neither side pays for the import)

import mvclust
from benchmarks.measure import Measured, as_published, measure, show
from mvclust.data.cards import published_masks
from mvclust.data.kernels import build_bank
from mvclust.data.protocols import draw_mask
from mvclust.methods import AMKC, ELRTA, MIMB
from mvclust.metrics import score
from mvclust.numerics.arrays import Array, dense
from tests.literal import amkc, elrta, mimb


def main() -> None:
    rows = []
    data = mvclust.load("bbcsport")
    Xs, present = [dense(X) for X in data.views], published_masks("bbcsport", 0.3)[0]
    rows.append(_race("MIMB, BBCSport, 30% missing", data, MIMB, mimb.fit_predict, Xs, present))
    for name in ("iris", "seeds", "libras", "cifar"):
        Ks = build_bank(data := mvclust.load(name))
        present = draw_mask("absent-kernel", 0.5, 0, data.n_samples, len(Ks))
        work = f"AMKC, {name.title()}, ratio 0.5"
        rows.append(_race(work, data, AMKC, amkc.fit_predict, Ks, present, kernel="precomputed"))
    data = mvclust.load("bbcsport-544")
    Xs = [dense(X) for X in data.views]
    rows.append(_race("ELRTA, BBCSport-544, stored rows", data, ELRTA, elrta.fit_predict, Xs))
    show(["Work", "Ours", "Literal", "Ratio"], rows)


def _race(
    work: str, data: Any, cls: type, literal: Callable[..., Array], *inputs: Any, **params: Any
) -> list[str]:
    model = cls(data.n_classes, random_state=0, **as_published(cls), **params)
    _fit(model, *inputs)  # loads the compiled loops, as a worker does once
    sides = [_fastest(_fit, model, *inputs), _fastest(literal, *inputs, data.n_classes, 0)]
    figures = [f"{s.seconds:.3g} s, ACC {score(data.labels, s.value)['acc']:.3f}" for s in sides]
    return [work, *figures, f"{sides[1].seconds / sides[0].seconds:.1f}×"]


def _fastest(function: Callable[..., Array], *arguments: Any) -> Measured:
    """The best of three, unless one takes long enough for noise not to matter."""
    trials = [measure(function, *arguments)]
    trials += [measure(function, *arguments) for _ in range(2 * (trials[0].seconds < 20))]
    return min(trials, key=lambda trial: trial.seconds)


def _fit(model: Any, Xs: list[Array], present: Array | None = None) -> Array:
    return np.asarray(model.fit_predict(Xs, present=present))


if __name__ == "__main__":
    main()
