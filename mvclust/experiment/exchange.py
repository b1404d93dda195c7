"""Files for methods outside Python: each case's mask and row order out, predicted labels in."""

from pathlib import Path
from urllib.parse import quote

import numpy as np

from mvclust.data.kernels import build_bank
from mvclust.data.masks import read_clusters
from mvclust.data.protocols import order_rows
from mvclust.errors import InputError
from mvclust.experiment.subjects import Subject
from mvclust.numerics.arrays import Array


def case_name(dataset: str, ratio: float | None, row_order: str, seed: int) -> str:
    """The stem of a case's files, such as ``bbcsport_ratio-0.3_shuffled_seed-0``."""
    at = "" if ratio is None else f"_ratio-{ratio}"
    return f"{quote(dataset, safe='')}{at}_{row_order}_seed-{seed}"


def export_data(subject: Subject, folder: Path) -> None:
    """The views, or the bank of kernels, in stored order and without labels."""
    from scipy.io import savemat

    views = build_bank(subject.dataset) if subject.has_bank else subject.dataset.views
    cell = np.empty(len(views), dtype=object)
    for v, X in enumerate(views):
        cell[v] = X
    if sum(X.data.nbytes for X in views) >= 2**31:
        raise InputError("its views exceed the 2 GB of a .mat variable; export with --no-data")
    folder.mkdir(parents=True, exist_ok=True)
    savemat(folder / f"{quote(subject.dataset.name, safe='')}.mat", {"X": cell})


def export_case(
    subject: Subject, ratio: float | None, row_order: str, seed: int, folder: Path
) -> None:
    """`row` is each sample's stored position, from 1; `present` is in the order of `row`."""
    from scipy.io import savemat

    order = order_rows(row_order, seed, subject.labels)
    row, present = order[:, None] + 1, subject.mask(ratio, seed)[order]
    stem = case_name(subject.dataset.name, ratio, row_order, seed)
    folder.mkdir(parents=True, exist_ok=True)
    header = ",".join(["row", *(f"view{v + 1}" for v in range(subject.n_views))])
    table = np.hstack([row, present])
    np.savetxt(folder / f"{stem}.csv", table, "%d", ",", header=header, comments="")
    numbers = {"seed": seed, "n_clusters": subject.dataset.n_classes or 0}
    variables = {"row": row * 1.0, "present": present, **{k: float(x) for k, x in numbers.items()}}
    savemat(folder / f"{stem}.mat", variables)


def read_prediction(folder: Path, stem: str, n_samples: int) -> Array:
    """A case's predicted clusters, in stored order."""
    files = [f for ending in ("csv", "mat") if (f := folder / f"{stem}.{ending}").is_file()]
    if len(files) != 1:
        raise InputError(
            f"{folder} must hold one of {stem}.csv and {stem}.mat, with `row` and `cluster`, but "
            f"has {'both' if files else 'neither'}. `mvclust export` writes the cases to predict"
        )
    return read_clusters(files[0], n_samples)
