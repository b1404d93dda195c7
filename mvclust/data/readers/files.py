"""Files in, a dataset out."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import sparse

from mvclust.data.dataset import Dataset
from mvclust.data.layout import Layout
from mvclust.data.readers.matfile import read_variables
from mvclust.data.views import nan_rows


def read_files(paths: Sequence[Path], layout: Layout) -> Dataset:
    path = paths[0]
    if path.suffix == ".mat":
        variables = read_variables(path)
        views = []
        for name in layout.views:
            value = variables[name]
            if layout.kind == "kernels":
                value = list(np.moveaxis(value, 2, 0))
            views += value if isinstance(value, list) else [value]
        views = [X.T if layout.orientation == "columns" else X for X in views]
        labels = variables[str(layout.labels)]
        labels = labels[0] if isinstance(labels, list) else labels
    else:
        lines = path.read_text().replace(",", " ").splitlines()
        table = np.array([x.split() for x in lines if x.strip() and x[0] not in "%@"])
        views, labels = [table[:, :-1].astype(float)], table[:, -1]
        labels = labels if path.suffix == ".arff" else labels.astype(float)
    views = [
        sparse.csr_array(X, dtype=float) if sparse.issparse(X) else np.ascontiguousarray(X, float)
        for X in views
    ]
    present = np.column_stack([~nan_rows(X) for X in views])
    classes = np.unique(labels, return_inverse=True)[1]
    return Dataset(path.stem, views, present, classes, layout.kind or "features")
