"""`mvclust run` as a function, and the labels that its runs predicted."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from mvclust.config.loading import load_config
from mvclust.experiment.backends import open_backend
from mvclust.experiment.planning import make_plan
from mvclust.experiment.reuse import Sources
from mvclust.experiment.runner import run_plans
from mvclust.results.reading import read_results
from mvclust.results.records import unpack_labels
from mvclust.results.summary import COLUMNS, summarise, tidy

_LABEL_COLUMNS = (
    *("experiment", "dataset", "ratio", "row_order", "method"),
    *("seed", "params", "chosen", "labels"),
)


def run(
    config: str | Path | Mapping[str, Any],
    *,
    out: str | Path = "results",
    jobs: int | None = None,
    sets: Iterable[str] = (),
    scheduler: str | None = None,
    reuse: str | Path | Sequence[str | Path] = (),
) -> pd.DataFrame:
    """Run an experiment, and return the rows of ``mvclust table --format csv``.

    `config` is a file, a bundled config's name, or a mapping with a config's keys. The other
    arguments are the options of ``mvclust run``. Bad input raises `mvclust.errors.InputError`; a
    failed run raises nothing, and is counted in the column `failed`.
    """
    sources = Sources.of(Path(out), [reuse] if isinstance(reuse, str | Path) else reuse)
    plan = make_plan(load_config(config, sets))
    with open_backend(jobs, scheduler) as backend:
        results = run_plans([plan], sources, backend).results
    return pd.DataFrame(tidy(summarise(results)), columns=COLUMNS)


def read_labels(path: str | Path) -> pd.DataFrame:
    """A row for each finished run of the experiment in `path`, or of those under it.

    `labels` holds an array with each sample's cluster, from 0, in the dataset's own order. It is
    None for a run that was recorded without labels, as stored results are. `chosen` says whether
    the run gives its seed's score, out of those of a grid or of several views.
    """
    rows = []
    for cell in (cell for cell in summarise(read_results(Path(path))) if not cell.parts):
        where = (cell.experiment, cell.dataset, cell.ratio, cell.row_order, cell.label)
        for seed, _, record in cell.runs:
            if record.ok:
                labels = unpack_labels(record.labels) if record.labels else None
                chosen = cell.records.get(seed) is record
                rows.append((*where, seed, record.run.params, chosen, labels))
    return pd.DataFrame(rows, columns=_LABEL_COLUMNS)
