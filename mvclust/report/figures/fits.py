"""Figures of one run. They need its data, and all but the confusion matrix fit it again."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy import sparse

from mvclust._utils.collections import group
from mvclust._utils.progress import note
from mvclust.errors import InputError
from mvclust.metrics import confusion
from mvclust.numerics.arrays import Array, dense
from mvclust.report.figures.chart import MOST_PANELS, Chart, Material, Panel, charts_of, order_word
from mvclust.report.figures.style import canvas, characters, look
from mvclust.results.cells import Cell
from mvclust.results.records import Record, unpack_labels

if TYPE_CHECKING:
    from mvclust.experiment.run import Refit


#: t-SNE takes a sample of this many rows; a larger affinity is averaged down to this many pixels.
_POINTS, _PIXELS = 3000, 800


def confusion_charts(material: Material) -> Iterator[Chart]:
    caption = (
        "The confusion matrix of {}. Each cluster has the number of the class that ACC matches it "
        "with. Numbers are samples, and shades are shares of the class."
    )
    return charts_of(_panels(material, caption, _draw_confusion), material)


def tsne_charts(material: Material) -> Iterator[Chart]:
    """The maps of several methods on one dataset share a figure, unless panels were turned off."""
    caption = (
        f"t-SNE of the embedding of {{}}, for at most {_POINTS:,} samples. Colours and markers "
        "are the true classes."
    )
    panels, alone = list(_panels(material, caption, _draw_tsne)), list[Panel]()
    is_apart = "panels" in material.asked.model_fields_set and not material.asked.panels
    for together in group(panels, lambda panel: (panel.block, *panel.subject[1:])).values():
        if is_apart or len(together) == 1:
            alone += together
            continue
        first = together[0].cells[0]
        seed = material.seed_of(first)
        for start in range(0, len(together), MOST_PANELS):
            rows = {panel.row: panel.cells[0] for panel in together[start : start + MOST_PANELS]}
            yield Chart(
                [*dict.fromkeys([first.experiment, first.dataset]), *together[0].subject[1:]],
                _caption(caption, "each method", seed, together[0].where),
                partial(_draw_maps, rows, seed),
                first.experiment,
                is_wide=True,
            )
    yield from charts_of(alone, material)


def affinity_charts(material: Material) -> Iterator[Chart]:
    caption = (
        "The magnitudes of the affinity matrix of {}, with samples sorted by their true class "
        "after the fit. The darkest 1% of its non-zero entries are clipped."
    )
    return charts_of(_panels(material, caption, _draw_affinity), material)


def _panels(
    material: Material, caption: str, draw: Callable[[Cell, int, Axes], dict[str, Artist]]
) -> Iterator[Panel]:
    for block in material.blocks:
        for name, row in block.rows.items():
            if material.asked.methods or row[0].label in (material.highlighted or [row[0].label]):
                for cell in material.at_one_ratio(row):
                    seed = material.seed_of(cell)
                    yield Panel(
                        block=block,
                        cells=[cell],
                        row=name,
                        subject=[cell.label, cell.ratio, order_word(cell.row_order), f"seed{seed}"],
                        caption=partial(_caption, caption, name, seed),
                        draw=partial(draw, cell, seed),
                        size=(2.2, 3.1),
                    )


def _caption(caption: str, name: str, seed: int, where: str) -> str:
    return caption.format(f"{name} on {where}, seed {seed}")


def _record(cell: Cell, seed: int) -> Record:
    if seed not in cell.records:
        done = ", ".join(map(str, cell.records)) or "none"
        raise InputError(f"seed {seed} has no finished run. Seeds that have one: {done}")
    return cell.records[seed]


@lru_cache(maxsize=MOST_PANELS)  # Several figures of one run need only one fit.
def _refit(cell: Cell, seed: int) -> "Refit":
    from mvclust.experiment.run import refit

    again = refit(cell.results, _record(cell, seed))
    if not again.is_same:
        note(
            f"Warning: fitting {cell.records[seed].run} again gave other labels than the recorded "
            "run, so its figures show another fit. A method must draw all its random numbers from "
            "`random_state`; another CPU, GPU or library version can also move labels."
        )
    drawn = {name: getattr(again.model, name, None) for name in ("embedding_", "affinity_")}
    return again._replace(model=SimpleNamespace(**drawn))


def _fitted(cell: Cell, seed: int, axes: Axes) -> "Refit":
    again = _refit(cell, seed)
    if not again.is_same:
        warning: dict[str, Any] = {
            "color": "#B2182B",
            "backgroundcolor": "white",
            "ha": "center",
            "va": "top",
        }
        axes.annotate("Not the recorded fit", (0.5, 0.97), xycoords="axes fraction", **warning)
    return again


def _learned(cell: Cell, seed: int, attribute: str, axes: Axes) -> tuple[Any, Array]:
    """The fit's matrix, and the true classes."""
    from mvclust.experiment.fit import untensored

    again = _fitted(cell, seed, axes)
    if (matrix := getattr(again.model, attribute, None)) is None:
        raise InputError(f"{cell.label} has no {attribute} after its fit, so nothing to draw")
    return untensored(matrix), again.truth


def _draw_confusion(cell: Cell, seed: int, axes: Axes) -> dict[str, Artist]:
    from mvclust.experiment.run import true_classes

    if packed := _record(cell, seed).labels:
        counts = confusion(true_classes(cell.results, cell.dataset), unpack_labels(packed))
    else:  # stored results keep only the scores
        again = _fitted(cell, seed, axes)
        counts = confusion(again.truth, again.labels)
    shares = counts / counts.sum(axis=1, keepdims=True)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1, aspect="auto", interpolation="nearest")
    if max(counts.shape) * (len(str(counts.max())) + 1) <= 1.1 * characters(axes):
        size = rcParams["font.size"] - 1.5
        for row, column in np.argwhere(counts):
            ink = "white" if shares[row, column] > 0.55 else "black"
            text = str(counts[row, column])
            axes.text(column, row, text, ha="center", va="center", size=size, color=ink)
    axes.locator_params(integer=True, nbins=characters(axes) // 4)
    axes.set(xlabel="Cluster", ylabel="True class")
    axes.spines[:].set_visible(True)
    return {}


def _draw_tsne(cell: Cell, seed: int, axes: Axes) -> dict[str, Artist]:
    embedding, truth = _learned(cell, seed, "embedding_", axes)
    rows = np.random.default_rng(0).permutation(len(truth))[:_POINTS]
    plane = tsne_plane(embedding, rows)
    for index, label in enumerate(np.unique(truth)):
        style: dict[str, Any] = look(index) | {
            "linestyle": "none",
            "markersize": 3.5 if len(rows) < 600 else 2,
        }
        axes.plot(*plane[truth[rows] == label].T, markeredgewidth=0.3, **style)
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set_visible(True)
    return {}


def _draw_maps(rows: dict[str, Cell], seed: int) -> Figure:
    """A method that has no embedding gets no panel."""
    names = []
    for name, cell in rows.items():
        model = _refit(cell, seed).model if seed in cell.records else None
        if getattr(model, "embedding_", None) is not None:
            names.append(name)
        else:
            note(f"{cell.label} has no embedding_ at seed {seed}, so the t-SNE leaves it out.")
    if not names:
        raise InputError("none of these methods has an embedding_ after its fit")
    figure, every = canvas(names, 1.6, 2.4)
    for name, axes in zip(names, every, strict=True):
        _draw_tsne(rows[name], seed, axes)
    return figure


def _draw_affinity(cell: Cell, seed: int, axes: Axes) -> dict[str, Artist]:
    affinity, truth = _learned(cell, seed, "affinity_", axes)
    n = len(truth)
    # Sorting and averaging as one sparse product keeps a large sparse graph from turning dense.
    pixel = np.arange(n) * min(n, _PIXELS) // n
    order = np.argsort(truth, kind="stable")
    pool = sparse.csr_array((1 / np.bincount(pixel)[pixel], (pixel, order)))
    picture = dense(pool @ abs(affinity) @ pool.T)
    darkest = np.quantile(picture[picture > 0], 0.99) if picture.any() else 1.0
    image = axes.imshow(picture, cmap="Greys", vmin=0, vmax=darkest, extent=(0, n, n, 0))
    axes.set(xlabel="Samples, by true class")
    axes.spines[:].set_visible(True)
    axes.figure.colorbar(image, shrink=0.85, extend="max")
    return {}


def tsne_plane(embedding: Any, rows: Array) -> Array:
    """t-SNE of these rows. The start is random, since that by PCA fails on a single column."""
    from sklearn.manifold import TSNE

    points = embedding.tocsr()[rows] if sparse.issparse(embedding) else np.asarray(embedding)[rows]
    tsne = TSNE(perplexity=min(30, (len(rows) - 1) / 3), init="random", random_state=0)
    return tsne.fit_transform(dense(points).reshape(len(rows), -1))
