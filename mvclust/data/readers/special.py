"""Readers for the few cards whose files are not one dataset in a general format."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mvclust.data.dataset import Dataset
from mvclust.data.layout import Layout
from mvclust.data.readers.arrays.matfile import read_variables
from mvclust.numerics.arrays import Array


def read_iris() -> Dataset:
    from sklearn.datasets import load_iris

    return _one_view(*load_iris(return_X_y=True))


def read_stacked(paths: Sequence[Path], layout: Layout) -> Dataset:
    """MATLAB files that each hold some of the rows of one view, with their labels."""
    parts = [read_variables(path) for path in paths]
    X = np.vstack([part[layout.views[0]] for part in parts])
    return _one_view(X, np.concatenate([part[str(layout.labels)] for part in parts]))


def read_cifar(paths: Sequence[Path]) -> Dataset:
    """PNG files named ..._B.png, with an image per row, and last a script that lists the labels.

    Batch B holds images 1000·B to 1000·B + 999 of that list.
    """
    from PIL import Image

    *batches, script = paths
    listed = json.loads(script.read_text(encoding="ascii").partition("=")[2].strip().rstrip(";"))
    pixels, labels = [], []
    for path in batches:
        with Image.open(path) as image:
            rows = np.asarray(image.convert("RGB")).reshape(image.height, -1)
        start = len(rows) * int(path.stem.rpartition("_")[2])
        pixels.append(rows)
        labels += listed[start : start + len(rows)]
    return _one_view(np.vstack(pixels) / 255, np.array(labels))


def _one_view(X: Array, labels: Array) -> Dataset:
    classes = np.unique(labels, return_inverse=True)[1]
    present = np.ones((len(X), 1), dtype=bool)
    return Dataset("", [np.ascontiguousarray(X, float)], present, classes, view_names=("features",))
