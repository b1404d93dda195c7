"""What `mvclust cluster` has found, as text, as JSON and as the file of labels."""

import csv
import io
import json
import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from tabulate import tabulate

from mvclust._utils.text import as_text, count
from mvclust.clustering.answers import Answers
from mvclust.data.dataset import Dataset
from mvclust.data.summary import reading_notes
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array

#: Headings, and then rows.
Rows = list[Sequence[str]]

#: Further columns, by title.
Details = dict[str, Sequence[Any]]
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
    rows: Rows = [("view", "importance", "ARI alone", "ARI without")]
    for name, weight in zip(answers.dataset.view_names, answers.weights, strict=False):
        rows.append(
            (name, *("" if x is None else f"{x:.2f}" for x in (weight.importance, *weight)))
        )
    return rows


def score_line(answers: Answers) -> str:
    scores = ", ".join(f"{name.upper()} {value:.3f}" for name, value in answers.scores.items())
    return scores and f"Against the {answers.dataset.n_classes} known classes: {scores}."


def answers_text(answers: Answers) -> str:
    lines = []
    if answers.evidence:
        lines += ["", _plain(evidence_rows(answers))]
    if len(answers.weights) > 1:
        lines += ["", _plain(weight_rows(answers))]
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
    text = io.StringIO()
    rows = _label_rows(ids, clusters, details)
    safe = ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(safe)
    return text.getvalue().encode()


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
