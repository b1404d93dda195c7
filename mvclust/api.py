"""`mvclust run` as a function."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from mvclust.experiment.config import load_config
from mvclust.experiment.plan import make_plan
from mvclust.experiment.runner import open_backend, run_plan
from mvclust.report.summary import COLUMNS, summarise, tidy


def run(
    config: str | Path | Mapping[str, Any],
    *,
    out: str | Path = "results",
    jobs: int | None = None,
    sets: Iterable[str] = (),
    scheduler: str | None = None,
) -> pd.DataFrame:
    """Run an experiment, and return the rows of ``mvclust table --format csv``.

    `config` is a file, a bundled config's name, or a mapping with a config's keys. The other
    arguments are the options of ``mvclust run``. Bad input raises `mvclust.errors.InputError`; a
    failed run raises nothing, and is counted in the column `failed`.
    """
    plan = make_plan(load_config(config, sets))
    with open_backend(jobs, scheduler) as backend:
        results = run_plan(plan, Path(out), backend)
    return pd.DataFrame(tidy(summarise([results])), columns=COLUMNS)
