"""Twelve slow fits beside those of an earlier commit: `python -m benchmarks.solvers [REV]`.

Each side is a process of its own that uses only the released API. They take turns, fit by fit.
"""

import json
import os
import subprocess
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean, geometric_mean
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
RELEASE = "589a0ee"
FITS = [
    *(("gpmvc", "bbcsport"), ("concat", "bdgp"), ("pic", "bdgp"), ("mimb", "3sources")),
    *(("mimb", "bdgp"), ("ueaf", "bdgp"), ("daimc", "bdgp"), ("imsc-agl", "orl")),
    *(("imvtsc-mvi", "orl"), ("glta", "still-db"), ("lt-msc", "still-db"), ("ecmsc", "still-db")),
]
SEEDS = range(int(os.environ.get("SEEDS", "2")))


@contextmanager
def checkout(revision: str) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def serve() -> None:
    """Answer each line `[method, dataset, seed]` with the fit's CPU seconds and its ACC."""
    import numpy as np
    import sklearn.cluster  # noqa: F401  (so that no fit pays for the import)

    import mvclust
    from mvclust.data.protocols import draw_mask, order_rows
    from mvclust.metrics import score

    warnings.simplefilter("ignore")
    for name, dataset, seed in map(json.loads, sys.stdin):
        data, cls = mvclust.load(dataset), mvclust.methods.get(name)
        order = order_rows("shuffled", seed, data.labels)
        present = draw_mask("random-missing", 0.3, seed, data.n_samples, data.n_views)[order]
        present = np.ones_like(present) if cls.info.needs_complete else present
        Xs, start = [X[order] for X in data.views], time.process_time()
        published = {}
        if hasattr(cls, "unrepaired"):  # Earlier commits run every method as published.
            published = {"preprocess": "paper", "row_order": "stored", **cls.unrepaired}
        labels = cls(data.n_classes, random_state=seed, **published).fit_predict(
            Xs, present=present
        )
        seconds = time.process_time() - start
        print(json.dumps([seconds, score(data.labels[order], labels)["acc"]]), flush=True)


@contextmanager
def side(root: Path) -> Iterator["subprocess.Popen[str]"]:
    from mvclust.experiment.backends.local import ONE_THREAD

    command = [sys.executable, "-P", __file__, "--serve"]
    environment = os.environ | ONE_THREAD | {"PYTHONPATH": str(root)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        yield process


def ask(process: "subprocess.Popen[str]", *request: object) -> list[float]:
    print(json.dumps(request), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def main(revision: str = RELEASE) -> None:
    from benchmarks.measure import show

    rows, ratios, accs = [], [], []
    with checkout(revision) as earlier, side(earlier) as old, side(ROOT) as new:
        for fit in FITS:
            ask(new, *fit, 0)  # loads the compiled loops, as a worker does once
            trials = [[*ask(old, *fit, seed), *ask(new, *fit, seed)] for seed in SEEDS]
            before, old_acc, now, acc = map(fmean, zip(*trials, strict=True))
            ratios.append(before / now)
            accs.append((old_acc, acc))
            figures = f"{before:.2f} s, ACC {old_acc:.3f}", f"{now:.2f} s, ACC {acc:.3f}"
            rows.append([*fit, *figures, f"{ratios[-1]:.1f}×"])
    means = (f"ACC {fmean(column):.3f}" for column in zip(*accs, strict=True))
    rows.append(["Mean", "", *means, f"{geometric_mean(ratios):.2f}× (geometric)"])
    show(["Method", "Data", f"At {revision}", "Now", "Ratio"], rows)


if __name__ == "__main__":
    serve() if "--serve" in sys.argv else main(*sys.argv[1:])
