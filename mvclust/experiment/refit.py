"""Redoing one recorded fit in this process, for the figures that need more than a record holds."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from threadpoolctl import threadpool_limits

from mvclust.errors import InputError
from mvclust.experiment.config import stored_config
from mvclust.experiment.contenders import EXTERNAL
from mvclust.experiment.execute import fit, make_case
from mvclust.experiment.plan import make_plan
from mvclust.experiment.results import Record, Results
from mvclust.experiment.run import Description
from mvclust.numerics.arrays import Array


def refit(results: Results, record: Record) -> tuple[Any, Array]:
    """The fitted estimator, and the true classes in the run's row order."""
    import sklearn.cluster  # noqa: F401  (its OpenMP must be loaded before it can be limited)

    description = Description(**record["run"])
    if description.method == EXTERNAL:
        raise InputError("external labels come with no model to fit again")
    loaded = stored_config(results)
    entries = [entry for entry in loaded.config.methods if entry.name == description.method]
    plan = make_plan(replace(loaded, config=loaded.config.model_copy(update={"methods": entries})))
    if record["key"] not in plan.runs:
        raise InputError(
            f"the data or the method have changed since {description} was recorded. Run the "
            "experiment again first"
        )
    with TemporaryDirectory() as scratch, threadpool_limits(1):
        case = make_case(description, plan.supplies, Path(scratch))
        return fit(description, case, plan.supplies).model, case.truth
