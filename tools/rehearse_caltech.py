"""Run both Caltech101 configs on generated files of their cards' size, without the download.

`python -m tools.rehearse_caltech [OPTION...]` passes its options on to `mvclust run`.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.io import savemat

from mvclust.data.cards import get_card


def write_file(name: str, path: Path, *, samples_as_rows: bool, signed: bool = True) -> None:
    """A cell of dense views, sorted labels in classes of very unequal size, and other variables.

    If `signed`, every second view has negative values. Nobody here has seen the real signs.
    """
    shape, rng = get_card(name).shape, np.random.RandomState(0)
    shares = np.maximum(1 / np.arange(1, shape.classes + 1) ** 2, 0.04)
    labels = np.sort(rng.choice(shape.classes, shape.samples, p=shares / shares.sum()))
    cell = np.empty((1, len(shape.features)), dtype=object)
    for v, width in enumerate(shape.features):
        X = rng.rand(shape.classes, width)[labels] + 2 * rng.rand(shape.samples, width)
        X -= 1.5 if signed and v % 2 else 0
        cell[0, v] = X if samples_as_rows else X.T
    others = {
        "categories": np.array([f"category {k}" for k in range(102)], dtype=object),
        "cateset": np.arange(1, shape.classes + 1),
        "feanames": np.array([f"view {v}" for v in range(cell.size)], dtype=object),
        "lenSmp": np.bincount(labels),
    }
    savemat(path, {"X": cell, "Y": labels[:, None] + 1, **others})


def main() -> None:
    with TemporaryDirectory() as folder:
        for name, as_rows in ("caltech101-7", False), ("caltech101-20", True):
            write_file(name, path := Path(folder, f"{name}.mat"), samples_as_rows=as_rows)
            options = [f"--set=datasets.0.path={path}", f"--out={folder}", *sys.argv[1:]]
            subprocess.run([sys.executable, "-m", "mvclust", "run", name, *options], check=True)


if __name__ == "__main__":
    main()
