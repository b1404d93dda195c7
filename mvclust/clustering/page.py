"""The page of `mvclust cluster --report`: one HTML file with its figures."""

import io
from base64 import b64encode
from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mvclust._version import __version__
from mvclust.clustering import output, stability
from mvclust.clustering.answers import Answers
from mvclust.clustering.influence import markers
from mvclust.clustering.stability import DOUBTFUL
from mvclust.numerics.arrays import Array, one_hot
from mvclust.report.figures import style
from mvclust.report.figures.fits import tsne_plane
from mvclust.report.html_report import template

_MARKERS, _DOUBTS = 8, 15

#: The map and the consensus matrix show at most this many samples.
MOST = 1000


def page(answers: Answers) -> str:
    dataset, fitter = answers.dataset, answers.fitter
    draws = {"evidence": draw_evidence} if answers.evidence else {}
    if answers.labels is not None:
        draws |= {"map": draw_map, "consensus": draw_consensus}
    return template("clusters.html").render(
        title=", ".join(dataset.view_names[:6]) + (", ..." if dataset.n_views > 6 else ""),
        method=fitter.method.info.title,
        settings=", ".join(f"{k}={x}" for k, x in ({"seed": fitter.seed} | fitter.params).items()),
        version=__version__,
        k=answers.k,
        warnings=answers.warnings,
        scores=output.score_line(answers),
        summary=output.summary(dataset),
        read=output.read_rows(dataset),
        notes=output.notes(dataset),
        evidence=output.evidence_rows(answers),
        weights=output.weight_rows(answers),
        covariates=output.covariate_rows(answers),
        figures={name: b64encode(png(x, answers)).decode() for name, x in draws.items()},
        rules=stability,
        limits={"MOST": MOST, "DOUBTFUL": DOUBTFUL},
        **({} if answers.labels is None else _clusters(answers, answers.labels)),
    )


def _clusters(answers: Answers, labels: np.ndarray) -> dict[str, Any]:
    dataset, confidence, ids = answers.dataset, np.asarray(answers.confidence), answers.ids
    sizes: output.Rows = [("cluster", "samples", "mean confidence", "doubtful", "with every view")]
    marked = []
    for cluster, features in enumerate(markers(dataset, labels, _MARKERS)):
        inside = labels == cluster
        counts = (confidence < DOUBTFUL)[inside], dataset.present[inside].all(axis=1)
        mean = f"{confidence[inside].mean():.2f}"
        sizes.append((str(cluster), f"{inside.sum():,}", mean, *(f"{x.sum():,}" for x in counts)))
        rows: output.Rows = [("feature", "view", "here", "elsewhere", "gap")]
        for x in features:
            rows.append((*x.names(dataset), f"{x.inside:.3g}", f"{x.outside:.3g}", f"{x.gap:+.1f}"))
        if features:
            marked.append((cluster, rows))
    doubts: output.Rows = [("sample", "cluster", "confidence", "views")]
    views = output.details_of(answers)["views"]
    for i in np.argsort(confidence, kind="stable")[:_DOUBTS]:
        if confidence[i] < DOUBTFUL:
            doubts.append((ids[i], str(labels[i]), f"{confidence[i]:.2f}", views[i]))
    return {"sizes": sizes, "markers": marked, "doubts": doubts}


def png(draw: Callable[[Answers, Axes], None], answers: Answers) -> bytes:
    with rc_context(style.settings(4.2, 9)):  # type: ignore[arg-type]
        figure = Figure((4.2, 3.6), layout="constrained")
        draw(answers, figure.add_subplot())
        figure.savefig(content := io.BytesIO(), format="png", dpi=160)
    return content.getvalue()


def draw_evidence(answers: Answers, axes: Axes) -> None:
    ks, nulls = [x.k for x in answers.evidence], [x.nulls for x in answers.evidence]
    axes.plot(ks, nulls, ".", color="0.75", markersize=3)
    axes.plot(ks, [x.null for x in answers.evidence], "--", color="0.45", label="Noise")
    axes.plot(ks, [x.stability for x in answers.evidence], "o-", color="#0072B2", label="Data")
    if answers.k in ks:
        chosen = answers.evidence[ks.index(answers.k)]
        axes.plot(chosen.k, chosen.stability, "o", color="#D55E00", markersize=11, fillstyle="none")
    axes.set(xlabel="k", ylabel="Stability", ylim=(0, 1.04), xticks=ks[:: 1 + len(ks) // 15])
    axes.legend()


def draw_map(answers: Answers, axes: Axes) -> None:
    rows = _shown(answers)
    if answers.embedding is not None:
        plane = tsne_plane(answers.embedding, rows)
    else:
        plane = tsne_plane(_consensus(answers, rows), np.arange(len(rows)))
    labels = np.asarray(answers.labels)[rows]
    is_sure = np.asarray(answers.confidence)[rows] >= DOUBTFUL
    for cluster in np.unique(labels):
        look: dict[str, Any] = style.look(cluster + 1)
        look = look | {"linestyle": "none", "markersize": 4 - len(rows) / 600}
        for selected, look["fillstyle"] in ((~is_sure, "none"), (is_sure, "full")):
            axes.plot(*plane[(labels == cluster) & selected].T, **look)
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
    members = np.hstack([one_hot(clusters + 1, clusters.max() + 2)[:, 1:] for clusters in labels])
    drawn = (labels >= 0) * 1.0
    return members @ members.T / np.maximum(drawn.T @ drawn, 1)
