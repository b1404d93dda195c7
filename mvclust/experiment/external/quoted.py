"""Reading a `quoted` row's file of figures from another paper."""

import math
import re
from pathlib import Path

from mvclust._utils.progress import note
from mvclust.config.schema import MethodEntry, ProtocolConfig
from mvclust.data.readers.text import read_rows
from mvclust.errors import InputError, error_context, unknown
from mvclust.experiment.datasets import MaskedDataset
from mvclust.metrics import COSTS, LOWER_IS_BETTER, METRICS
from mvclust.results.manifest import Quote

_NEEDED = ("dataset", "ratio", "metric", "mean")
_METHOD_TITLES = ("methods", "algorithm", "model", "approach", "baseline")
_NO_FIGURE = {"", "-", "–", "—", "na", "n/a", "nan"}


def read_quoted(
    entry: MethodEntry, base: Path, protocol: ProtocolConfig, datasets: dict[str, MaskedDataset]
) -> list[Quote]:
    """Its figures for the plan's datasets, protocol and ratios. A note counts the others."""
    file = base / Path(str(entry.path)).expanduser()
    rows = _own_rows(file, entry.row)
    names = {_folded(masked.facts.title): name for name, masked in datasets.items()}
    titles = [masked.facts.title for masked in datasets.values()]
    names = {key: name for key, name in names.items() if list(map(_folded, titles)).count(key) < 2}
    names |= {_folded(name): name for name in datasets} | {name: name for name in datasets}
    quotes: dict[tuple[object, ...], Quote] = {}
    others = []
    for line, row in rows.items():
        with error_context(f"{file}, line {line}"):
            metric = _metric(row["metric"])
            mean, std = _score(row["mean"], metric), _deviation(row, metric)
            ratio = "mean" if row["ratio"].lower() == "mean" else _score(row["ratio"], "ratio")
            ratio = ratio if protocol.ratios else ratio or None  # papers call complete data 0
            dataset = names.get(row["dataset"]) or names.get(_folded(row["dataset"]))
            same = (row.get("protocol") or protocol.name).lower() == protocol.name
            if not (dataset and same and ratio in (*protocol.levels, "mean")):
                others.append(f"line {line} ({row['dataset']}, ratio {row['ratio'] or 'none'})")
            elif (dataset, ratio, metric) in quotes:
                raise InputError("an earlier line has this dataset, ratio and metric; keep one")
            elif mean is not None:
                quotes[dataset, ratio, metric] = Quote(
                    label=entry.row,
                    dataset=dataset,
                    ratio=ratio if isinstance(ratio, float | None) else "mean",
                    metric=metric,
                    mean=mean,
                    std=std,
                )
    if not quotes:
        raise InputError(
            f"{file} has no figure for {', '.join(datasets)} under {protocol.name} at this "
            "config's ratios. Name datasets and ratios as the config does"
        )
    if others:
        note(
            f"{file}: {len(others):,} of {len(rows):,} lines are for other datasets, protocols or "
            f"ratios, and are left out, such as {others[0]}."
        )
    return list(quotes.values())


def _own_rows(file: Path, label: str) -> dict[int, dict[str, str]]:
    """The lines by their number. With a column `method`, only those for this label count."""
    lines = iter(read_rows(file))
    headers = ([cell.lower() for cell in cells] for _, cells in lines)
    if not (header := next((names for names in headers if set(_NEEDED) <= set(names)), None)):
        raise InputError(f"{file} needs a header with {', '.join(_NEEDED)} and, if you like, std")
    header = ["method" if name in _METHOD_TITLES else name for name in header]
    for name in header:
        if name and header.count(name) > 1:
            raise InputError(f"{file} has two columns called {name}; keep one")
        if name in ("sd", "stdev", "stddev", "deviation"):
            raise InputError(f"{file}: call the column {name} std")
    rows = {}
    for line, cells in lines:
        if any(cells[len(header) :]):
            raise InputError(f"{file}, line {line} has more cells than the header")
        rows[line] = dict(zip(header, cells + [""] * len(header), strict=False))
    methods = {row.get("method", "") for row in rows.values()} - {""}
    matching = {
        n: row for n, row in rows.items() if _folded(row.get("method", "")) == _folded(label)
    }
    if methods and not matching:
        raise InputError(f"{file}: {unknown('method', label, methods)}, and use it as the label")
    return matching or rows


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


def _metric(text: str) -> str:
    names = {_folded(x): name for name, metric in METRICS.items() for x in (name, metric.title)}
    if _folded(text) not in names:
        raise unknown("metric", text, METRICS)
    return names[_folded(text)]


def _deviation(row: dict[str, str], metric: str) -> float | None:
    """Refuses a deviation whose unit may differ from the mean's."""
    mean, text = row["mean"], row.get("std", "")
    if mean.endswith("%") and not text.endswith("%") and re.search("[1-9]", text):
        raise InputError(f"the mean {mean} is a percentage, so write its std with % too")
    std = _score(text, metric)
    if std is None:
        return None
    if std < 0:
        raise InputError(f"the std {text} is negative")
    if std > 0.5 and metric not in LOWER_IS_BETTER:
        raise InputError(f"the std {text} is too large for a fraction; write a percentage with %")
    return std


def _score(text: str, metric: str) -> float | None:
    """A fraction, a percentage with its sign, or None where there is no figure."""
    if text.lower() in _NO_FIGURE:
        return None
    if text.endswith("%") and metric in COSTS:
        raise InputError(f"{text} is a percentage, but {metric} is a time")
    digits = text.removesuffix("%").replace("−", "-")
    if metric in LOWER_IS_BETTER and re.fullmatch(r"[1-9]\d*,\d{3}", digits):
        raise InputError(f"the comma in {text} could mark decimals or thousands; write it without")
    try:
        value = round(float(digits.replace(",", ".")) / (100 if text.endswith("%") else 1), 12)
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise InputError(f"'{text}' is not one number; the deviation goes in a column std")
    if abs(value) > 1 and metric not in LOWER_IS_BETTER:
        raise InputError(f"{text} is no fraction; write {value / 100:g} or {text}%")
    return value
