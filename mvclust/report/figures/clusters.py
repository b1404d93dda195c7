"""The figures of `mvclust cluster --report`."""

import io
from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mvclust.analysis.answers import Answers
from mvclust.numerics.arrays import Array, one_hot
from mvclust.report.figures import style
from mvclust.report.figures.plane import tsne_plane

#: The map and the consensus matrix show at most this many samples.
MOST = 1000
#: Below this confidence a sample is doubtful.
DOUBTFUL = 0.8


def png(draw: Callable[[Answers, Axes], None], answers: Answers) -> bytes:
    with rc_context(style.settings(4.2, 9)):  # type: ignore[arg-type]
        figure = Figure((4.2, 3.6), layout="constrained")
        draw(answers, figure.add_subplot())
        figure.savefig(content := io.BytesIO(), format="png", dpi=160)
    return content.getvalue()


def draw_evidence(answers: Answers, axes: Axes) -> None:
    ks, nulls = [own.k for own in answers.evidence], [own.nulls for own in answers.evidence]
    axes.plot(ks, nulls, ".", color="0.75", markersize=3)
    axes.plot(ks, [own.null for own in answers.evidence], "--", color="0.45", label="Noise")
    axes.plot(ks, [own.stability for own in answers.evidence], "o-", color="#0072B2", label="Data")
    for own in (own for own in answers.evidence if own.k == answers.k):
        axes.plot(own.k, own.stability, "o", color="#D55E00", markersize=11, fillstyle="none")
    axes.set(xlabel="k", ylabel="Stability", ylim=(0, 1.04), xticks=ks[:: 1 + len(ks) // 15])
    axes.legend()


def draw_map(answers: Answers, axes: Axes) -> None:
    rows = _shown(answers)
    if np.shape(answers.embedding)[:1] == (answers.dataset.n_samples,):
        plane = tsne_plane(answers.embedding, rows)
    else:
        plane = tsne_plane(_consensus(answers, rows), np.arange(len(rows)))
    labels = np.asarray(answers.labels)[rows]
    is_sure = np.asarray(answers.confidence)[rows] >= DOUBTFUL
    for cluster in np.unique(labels):
        look: dict[str, Any] = style.look(cluster + 1)
        look = look | {"linestyle": "none", "markersize": 4 - len(rows) / 600}
        for own, look["fillstyle"] in ((~is_sure, "none"), (is_sure, "full")):
            axes.plot(*plane[(labels == cluster) & own].T, **look)
        box = {
            "boxstyle": "circle",
            "facecolor": "white",
            "edgecolor": look["color"],
            "alpha": 0.85,
        }
        centre = np.median(plane[labels == cluster], axis=0)
        axes.text(centre[0], centre[1], str(cluster), ha="center", va="center", bbox=box)
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set_visible(True)


def draw_consensus(answers: Answers, axes: Axes) -> None:
    rows, labels = _shown(answers), np.asarray(answers.labels)
    rows = rows[np.lexsort((-np.asarray(answers.confidence)[rows], labels[rows]))]
    image = axes.imshow(_consensus(answers, rows), cmap="Blues", vmin=0, vmax=1)
    clusters, sizes = np.unique(labels[rows], return_counts=True)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_ticks(np.cumsum(sizes) - sizes / 2, map(str, clusters))
    axes.set(xlabel="Samples, by cluster")
    axes.spines[:].set_visible(True)
    axes.figure.colorbar(image, shrink=0.8)


def _shown(answers: Answers) -> Array:
    return np.random.default_rng(0).permutation(answers.dataset.n_samples)[:MOST]


def _consensus(answers: Answers, rows: Array) -> Array:
    """For two samples, the share of the resamples with both that put them in one cluster."""
    labels = np.asarray(answers.resampled)[:, rows]
    members = np.hstack([one_hot(own + 1, own.max() + 2)[:, 1:] for own in labels])
    drawn = (labels >= 0) * 1.0
    return members @ members.T / np.maximum(drawn.T @ drawn, 1)
