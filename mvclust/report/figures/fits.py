"""Figures that need a fitted model: each redoes one recorded run."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.figure import Figure
from scipy import sparse

from mvclust.errors import InputError
from mvclust.numerics.arrays import Array, dense
from mvclust.report.figures.chart import Chart, Material, heading, subject
from mvclust.report.figures.style import look, panel
from mvclust.results.summary import Cell

if TYPE_CHECKING:
    from mvclust.experiment.refit import Refit

#: t-SNE takes a sample of this many rows; a larger affinity is averaged down to this many pixels.
_POINTS, _PIXELS = 3000, 800


def tsne_charts(material: Material) -> Iterator[Chart]:
    caption = (
        f"t-SNE of the embedding of {{}}, for at most {_POINTS:,} samples. Colours and markers "
        "are the true classes."
    )
    return _charts(material, caption, _draw_tsne)


def affinity_charts(material: Material) -> Iterator[Chart]:
    caption = (
        "The magnitudes of the affinity matrix of {}, with samples sorted by their true class "
        "after the fit. The darkest 1% of its non-zero entries are clipped."
    )
    return _charts(material, caption, _draw_affinity)


def _charts(
    material: Material, caption: str, draw: Callable[[Cell, int, str], Figure]
) -> Iterator[Chart]:
    seed = material.seed
    for block in material.blocks:
        for name, row in block.rows.items():
            for cell in material.at_one_ratio(row):
                title = f"{name} on {heading(block, [cell])}, seed {seed}"
                if seed not in cell.records:
                    done = ", ".join(map(str, cell.records)) or "none"
                    raise InputError(f"{title}: no finished run. Seeds that have one: {done}")
                order = cell.row_order if cell.row_order != "shuffled" else ""
                yield Chart(
                    subject(block, cell.label, cell.ratio, order, f"seed{seed}"),
                    caption.format(title),
                    partial(draw, cell, seed, title),
                )


@lru_cache(maxsize=1)  # both figures of a single run need one fit
def _refit(cell: Cell, seed: int) -> "Refit":
    from mvclust.experiment.progress import note
    from mvclust.experiment.refit import refit

    again = refit(cell.results, cell.records[seed])
    if not again.is_same:
        note(
            f"Warning: fitting {cell.records[seed].run} again gave other labels than the recorded "
            "run, so its figures show another fit. A method must draw all its random numbers from "
            "`random_state`; another CPU or library version can also move labels."
        )
    return again


def _learned(cell: Cell, seed: int, attribute: str, title: str) -> tuple[Any, Array, str]:
    """The fit's matrix, the true classes, and the title with any warning."""
    model, truth, is_same = _refit(cell, seed)
    if (matrix := getattr(model, attribute, None)) is None:
        raise InputError(
            f"{cell.label} has no {attribute} after its fit, so there is nothing to draw. Leave "
            "it out of --methods"
        )
    return matrix, np.asarray(truth), title if is_same else f"{title} (not the recorded fit)"


def _draw_tsne(cell: Cell, seed: int, title: str) -> Figure:
    from sklearn.manifold import TSNE

    embedding, truth, title = _learned(cell, seed, "embedding_", title)
    rows = np.random.default_rng(0).permutation(len(truth))[:_POINTS]
    points = embedding.tocsr()[rows] if sparse.issparse(embedding) else np.asarray(embedding)[rows]
    # A random start, since the PCA start fails on an embedding of one column.
    tsne = TSNE(perplexity=min(30, (len(rows) - 1) / 3), init="random", random_state=0)
    plane = tsne.fit_transform(dense(points).reshape(len(rows), -1))
    figure, axes = panel(title, 3.3)
    for index, label in enumerate(np.unique(truth)):
        style: dict[str, Any] = look(index) | {
            "linestyle": "none",
            "markersize": 3.5 if len(rows) < 600 else 2,
        }
        axes.plot(*plane[truth[rows] == label].T, markeredgewidth=0.3, **style)
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set_visible(True)
    return figure


def _draw_affinity(cell: Cell, seed: int, title: str) -> Figure:
    affinity, truth, title = _learned(cell, seed, "affinity_", title)
    n = len(truth)
    # Sorting and averaging as one sparse product keeps a large sparse graph from turning dense.
    pixel = np.arange(n) * min(n, _PIXELS) // n
    order = np.argsort(truth, kind="stable")
    pool = sparse.csr_array((1 / np.bincount(pixel)[pixel], (pixel, order)))
    picture = dense(pool @ abs(affinity) @ pool.T)
    darkest = np.quantile(picture[picture > 0], 0.99) if picture.any() else 1.0
    figure, axes = panel(title, 3.05)
    image = axes.imshow(picture, cmap="Greys", vmin=0, vmax=darkest, extent=(0, n, n, 0))
    axes.set(xlabel="Samples, by true class")
    axes.spines[:].set_visible(True)
    figure.colorbar(image, shrink=0.85, extend="max")
    return figure
