"""The page of `mvclust cluster --report`: one HTML file that needs no other and no network."""

from base64 import b64encode
from typing import Any

import numpy as np

from mvclust._version import __version__
from mvclust.analysis import stability
from mvclust.analysis.answers import Answers
from mvclust.analysis.influence import markers
from mvclust.report import answers as shown
from mvclust.report.figures import clusters as figures
from mvclust.report.templating import template

_MARKERS, _DOUBTS = 8, 15


def page(answers: Answers) -> str:
    dataset, fitter = answers.dataset, answers.fitter
    draws = {"evidence": figures.draw_evidence} if answers.evidence else {}
    if answers.labels is not None:
        draws |= {"map": figures.draw_map, "consensus": figures.draw_consensus}
    return template("clusters.html").render(
        title=", ".join(dataset.view_names[:6]) + ", ..." * (dataset.n_views > 6),
        method=fitter.method.info.title,
        settings=", ".join(f"{k}={x}" for k, x in ({"seed": fitter.seed} | fitter.params).items()),
        version=__version__,
        k=answers.k,
        warnings=answers.warnings,
        scores=shown.score_line(answers),
        summary=shown.summary(dataset),
        read=shown.read_rows(dataset),
        notes=shown.notes(dataset),
        evidence=shown.evidence_rows(answers),
        weights=shown.weight_rows(answers),
        figures={name: b64encode(figures.png(x, answers)).decode() for name, x in draws.items()},
        rules=stability,
        limits=figures,
        **({} if answers.labels is None else _clusters(answers, answers.labels)),
    )


def _clusters(answers: Answers, labels: np.ndarray) -> dict[str, Any]:
    dataset, confidence, ids = answers.dataset, np.asarray(answers.confidence), answers.ids
    sizes: shown.Rows = [("cluster", "samples", "mean confidence", "doubtful", "with every view")]
    marked = []
    for cluster, own in enumerate(markers(dataset, labels, _MARKERS)):
        inside = labels == cluster
        counts = (confidence < figures.DOUBTFUL)[inside], dataset.present[inside].all(axis=1)
        mean = f"{confidence[inside].mean():.2f}"
        sizes.append((str(cluster), f"{inside.sum():,}", mean, *(f"{x.sum():,}" for x in counts)))
        rows: shown.Rows = [("feature", "view", "here", "elsewhere", "gap")]
        for view, j, here, elsewhere, gap in own:
            names = dataset.feature_names[view] if dataset.feature_names else ()
            place = names[j] if names else f"feature {j + 1}", dataset.view_names[view]
            rows.append((*place, f"{here:.3g}", f"{elsewhere:.3g}", f"{gap:+.1f}"))
        marked += [(cluster, rows)] * bool(own)
    doubts: shown.Rows = [("sample", "cluster", "confidence", "views")]
    views = shown.details_of(answers)["views"]
    for i in np.argsort(confidence, kind="stable")[:_DOUBTS]:
        if confidence[i] < figures.DOUBTFUL:
            doubts.append((ids[i], str(labels[i]), f"{confidence[i]:.2f}", views[i]))
    return {"sizes": sizes, "markers": marked, "doubts": doubts}
