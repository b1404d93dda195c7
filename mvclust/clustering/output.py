"""What `mvclust cluster` has found, as text, as JSON and as the file of labels."""

import io
import json
import re
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from tabulate import tabulate

from mvclust._utils.text import as_csv, count
from mvclust.clustering.answers import Answers
from mvclust.clustering.influence import markers
from mvclust.data.dataset import Dataset
from mvclust.data.summary import reading_notes
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array

#: Headings, and then rows.
Rows = list[Sequence[str]]

#: Further columns, by title.
Details = dict[str, Sequence[Any]]
#: The files of `--tables`, and the most features that one of them lists for a cluster.
TABLES = _BY_K, _MARKED, _EMBEDDING = "clusters-by-k.csv", "markers.csv", "embedding.csv"
_MARKERS = 100
_SHEET_ROWS = 1 << 20
_OTHER_FORMATS = (".xls", ".xlsm", ".ods", ".mat", ".npz", ".npy", ".json", ".parquet")
#: XML cannot hold these characters.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def understood(dataset: Dataset) -> str:
    lines = [f"Read {summary(dataset)}.", "", _plain(read_rows(dataset)), ""]
    return "\n".join(lines + [f"Note: {note}" for note in notes(dataset)])


def summary(dataset: Dataset) -> str:
    named = f" ({some(dataset.ids)})" if dataset.ids else ""
    views = count(dataset.n_views, "kernel" if dataset.kind == "kernels" else "view")
    complete = int(dataset.present.all(axis=1).sum())
    return f"{count(dataset.n_samples, 'sample')}{named} in {views}; {complete:,} have every view"


def notes(dataset: Dataset) -> list[str]:
    return [note for note in reading_notes(dataset) if note != "No labels."]


def read_rows(dataset: Dataset) -> Rows:
    rows: Rows = [("view", "samples", "features", "such as")]
    for v, (name, X) in enumerate(zip(dataset.view_names, dataset.views, strict=True)):
        features = dataset.feature_names[v] if dataset.feature_names else ()
        shown = ", ".join([*features[:3], "...", *features[-1:]] if len(features) > 5 else features)
        rows.append((name, f"{dataset.present[:, v].sum():,}", f"{X.shape[1]:,}", shown))
    return rows


def evidence_rows(answers: Answers) -> Rows:
    rows: Rows = [("k", "stability", "of noise", "verdict")]
    for evidence in answers.evidence:
        verdict = (
            ("chosen" if evidence.k == answers.k else "stable")
            if evidence.is_stable
            else "not stable"
        )
        verdict = "stable" if evidence.is_stable and len(answers.evidence) == 1 else verdict
        rows.append((str(evidence.k), f"{evidence.stability:.2f}", f"{evidence.null:.2f}", verdict))
    return rows


def weight_rows(answers: Answers) -> Rows:
    rows: Rows = [("view", "importance", "ARI alone", "ARI without", "ARI by chance")]
    for name, weight in zip(answers.dataset.view_names, answers.weights, strict=False):
        rows.append(
            (name, *("" if x is None else f"{x:.2f}" for x in (weight.importance, *weight)))
        )
    return rows


def covariate_rows(answers: Answers) -> Rows:
    found = answers.associations.items()
    return [
        ("covariate", "association", "p"),
        *((x, f"{a:.2f}", f"{p:.1g}") for x, (a, p) in found),
    ]


def score_line(answers: Answers) -> str:
    scores = ", ".join(f"{name.upper()} {value:.3f}" for name, value in answers.scores.items())
    known = np.atleast_1d(answers.dataset.labels is not None and answers.dataset.labels >= 0)
    part = "" if known.all() else f" of {known.sum():,} samples"
    return scores and f"Against the {answers.dataset.n_classes} known classes{part}: {scores}."


def answers_text(answers: Answers) -> str:
    lines = []
    if answers.evidence:
        lines += ["", _plain(evidence_rows(answers))]
    if len(answers.weights) > 1:
        lines += ["", _plain(weight_rows(answers))]
    if answers.associations:
        lines += ["", _plain(covariate_rows(answers))]
    if lines:
        lines.append("")
    lines += [f"Note: {text}" for text in answers.warnings]
    if answers.scores:
        lines.append(score_line(answers))
    return "\n".join(lines)


def details_of(answers: Answers) -> dict[str, Sequence[Any]]:
    names = np.array(answers.dataset.view_names)
    return {
        "confidence": np.round(np.asarray(answers.confidence), 2).tolist(),
        "views": [";".join(names[has]) for has in answers.dataset.present],
    }


def answers_json(answers: Answers) -> str:
    dataset, labels = answers.dataset, answers.labels
    weights = zip(dataset.view_names, answers.weights, strict=False)
    content = {
        "k": answers.k,
        "stability": {x.k: round(x.stability, 4) for x in answers.evidence},
        "null_stability": {x.k: round(x.null, 4) for x in answers.evidence},
        "stable": [x.k for x in answers.evidence if x.is_stable],
        "sizes": None if labels is None else np.bincount(labels).tolist(),
        "view_importance": {name: x.importance for name, x in weights},
        "covariates": {name: x._asdict() for name, x in answers.associations.items()},
        "scores": answers.scores,
        "warnings": answers.warnings,
        "notes": notes(dataset),
        "n_samples": dataset.n_samples,
        "n_features": {
            x: X.shape[1] for x, X in zip(dataset.view_names, dataset.views, strict=True)
        },
    }
    return json.dumps(content, indent=2, ensure_ascii=False) + "\n"


def _plain(rows: Rows) -> str:
    return tabulate(rows[1:], rows[0], disable_numparse=True)


def check_format(target: Path) -> None:
    """Refuse a format that cannot be written, before the work is done."""
    if target.suffix.lower() in _OTHER_FORMATS:
        raise InputError(f"--out: {target.suffix} is not written; use .csv, .tsv or .xlsx")
    if target.suffix.lower() == ".xlsx" and not find_spec("openpyxl"):
        raise InputError(f"writing {target} needs openpyxl: pip install 'mvclust[excel]'")


def labels_csv(
    ids: Sequence[str], clusters: Array, separator: str = ",", details: Details | None = None
) -> bytes:
    return _csv(_label_rows(ids, clusters, details), separator)


def _csv(rows: Iterable[Sequence[Any]], separator: str = ",") -> bytes:
    return f"{as_csv(rows, separator)}\n".encode()


def further_tables(answers: Answers) -> dict[str, bytes]:
    """The content of each of the `TABLES` that these answers have, by its name."""
    if (labels := answers.labels) is None:
        return {}
    ids, by_k = answers.ids, sorted(answers.labels_by_k.items())
    marked: list[Sequence[Any]] = [("cluster", "feature", "view", "here", "elsewhere", "gap")]
    for cluster, features in enumerate(markers(answers.dataset, labels, _MARKERS)):
        marked += [(cluster, *x.names(answers.dataset), *map(float, x[2:])) for x in features]
    tables: dict[str, list[Sequence[Any]]] = {
        _BY_K: [("id", *(f"k{k}" for k, _ in by_k)), *zip(ids, *(x for _, x in by_k), strict=True)],
        _MARKED: marked,
    }
    if (points := answers.embedding) is not None:
        titles = ("id", *(f"dimension{j + 1}" for j in range(points.shape[1])))
        tables[_EMBEDDING] = [titles, *zip(ids, *points.T.tolist(), strict=True)]
    return {name: _csv(rows) for name, rows in tables.items()}


def labels_file(
    suffix: str, ids: Sequence[str], clusters: Array, details: Details | None = None
) -> bytes:
    """The content of a file whose name has this ending."""
    if suffix.lower() == ".xlsx":
        return _as_workbook(_label_rows(ids, clusters, details))
    return labels_csv(ids, clusters, "\t" if suffix.lower() == ".tsv" else ",", details)


def _label_rows(
    ids: Sequence[str], clusters: Array, details: Details | None
) -> list[Sequence[Any]]:
    columns = {"id": ids, "cluster": clusters.tolist(), **(details or {})}
    return [[*columns], *zip(*columns.values(), strict=True)]


def _as_workbook(rows: list[Sequence[Any]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    def text(value: str) -> Any:
        cell = WriteOnlyCell(sheet, value)
        cell.data_type, cell.number_format = "s", "@"  # or "=1+1" would be stored as a formula
        return cell

    if len(rows) > _SHEET_ROWS:
        raise InputError(f"a sheet cannot hold {len(rows) - 1:,} samples; write a .csv file")
    if unfit := [x for row in rows for x in row if isinstance(x, str) and _CONTROL.search(x)]:
        raise InputError(f"a sheet cannot hold {unfit[0]!r}; write a .csv file")
    book = Workbook(write_only=True)
    sheet = book.create_sheet("clusters")
    for row in rows:
        sheet.append([text(value) if isinstance(value, str) else value for value in row])
    book.save(content := io.BytesIO())
    return content.getvalue()
