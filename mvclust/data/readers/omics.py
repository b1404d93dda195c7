"""AnnData and MuData files: a view for each modality's X, with its samples' names as IDs."""

from pathlib import Path
from typing import Any

import numpy as np

from mvclust.data.layout import Layout
from mvclust.data.readers.formats import reading
from mvclust.data.readers.sizes import measure_hdf5
from mvclust.data.readers.sources import LABEL_TITLES, Source, View, named
from mvclust.data.views import as_float
from mvclust.errors import InputError, need


def read_omics(path: Path, layout: Layout) -> list[Source]:
    is_one = path.suffix.lower() == ".h5ad"
    library = need("anndata" if is_one else "mudata", "omics", f"reading {path}")
    with reading(path, "an AnnData or MuData file"):
        measure_hdf5(path)
        whole = library.read_h5ad(path) if is_one else library.read_h5mu(path)
    parts = {path.stem: whole} if is_one else whole.mod
    sources = [_source(name, x, whole, f"{path}, {name}", layout) for name, x in parts.items()]
    return sources if is_one else named(sources, layout.views) or sources


def _source(name: str, data: Any, whole: Any, where: str, layout: Layout) -> Source:
    if data.X is None or not data.obs_names.is_unique:
        raise InputError(f"{where} needs a matrix X, and obs_names that all differ")
    ids, features = [*map(str, data.obs_names)], [*map(str, data.var_names)]
    view = View(name, as_float(data.X), lambda i, j: f"{where}, {ids[i]}, {features[j]}", features)
    source = Source(name, where, np.zeros(len(ids), bool), layout, [view], ids=ids)
    columns = {str(title).lower(): x for obs in (whole.obs, data.obs) for title, x in obs.items()}
    source.columns = f"Its obs columns are: {', '.join(columns) or 'none'}"
    for title in [layout.label_column.lower()] if layout.label_column else sorted(LABEL_TITLES):
        if title in columns:
            labels = columns[title].reindex(ids).astype(object)
            source.labels = labels.where(labels.notna(), "").to_numpy(str)
            source.label_origin = f"{title} of {where}"
            source.label_place = lambda i: f"{where}, {ids[i]}"
    return source
