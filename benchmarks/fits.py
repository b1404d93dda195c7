"""One fit of every method on its paper's data: its cost beside the declared one, and its ACC."""

from typing import Any

import sklearn.cluster  # noqa: F401  (so that no fit pays for the import)

from benchmarks.measure import measure, scores_of, show
from mvclust import methods
from mvclust.config.loading import load_config
from mvclust.experiment.plan import make_plan


def case(name: str) -> dict[str, Any]:
    info = methods.get(name).info
    entry = {"name": name, "params": {"view": 0} if info.single_view else {}}
    config = {"seeds": 1, "row_order": "stored", "methods": [entry]}
    if info.takes == "kernels":
        protocol = {"name": "absent-kernel", "ratios": 0 if info.needs_complete else 0.5}
        return config | {"datasets": "libras", "protocol": protocol}
    if info.needs_complete:
        return config | {"datasets": "bbcsport-544"}
    protocol = {"name": "random-missing", "ratios": 0.3, "masks": "published"}
    return config | {"datasets": "bbcsport", "protocol": protocol}


def main() -> None:
    rows = []
    for name in (name for name in methods.REGISTRY if not methods.get(name).info.deep):
        scores_of(config := case(name))  # loads the compiled loops, as a worker does once
        result, (run,) = measure(scores_of, config), make_plan(load_config(config)).runs()
        (scores,) = result.value
        seconds = f"{scores['seconds']:.2f} / {run.seconds:.2f}"
        figures = seconds, f"{result.peak:.0f} / {run.memory / 1e6:.0f}", f"{scores['acc']:.3f}"
        rows.append([name, config["datasets"], *figures])
    show(["Method", "Data", "Seconds / declared", "Peak MB / declared", "ACC"], rows)


if __name__ == "__main__":
    main()
