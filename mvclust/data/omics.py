"""Single-cell data: AnnData and MuData files, and the matrices of 10x Genomics."""

from pathlib import Path
from typing import Any

import numpy as np

from mvclust.data.layout import Layout, setting
from mvclust.data.readers.formats import reading, stem_of, suffix_of
from mvclust.data.readers.inference import read_array_files
from mvclust.data.readers.matrix_files import measure_hdf5
from mvclust.data.readers.pieces import LABEL_TITLES, Piece, View, folded
from mvclust.data.readers.text import read_rows
from mvclust.data.views import as_float
from mvclust.errors import InputError, need, unknown


def read_omics(path: Path, layout: Layout) -> list[Piece]:
    """One piece for each view: the matrices that `views` names, or else each modality's X."""
    is_anndata = path.suffix.lower() == ".h5ad"
    library = need("anndata" if is_anndata else "mudata", "omics", f"reading {path}")
    with reading(path, "an AnnData or MuData file"):
        measure_hdf5(path)
        whole = library.read_h5ad(path) if is_anndata else library.read_h5mu(path)
    modalities, matrices = {path.stem: whole} if is_anndata else whole.mod, {}
    for name, data in modalities.items():
        matrices[name] = data, data.X, data.var_names
        slots = {"X": (data, data.X, data.var_names)}
        slots |= {x: (data, data.obsm[x], getattr(data.obsm[x], "columns", ())) for x in data.obsm}
        slots |= {x: (data, data.layers[x], data.var_names) for x in data.layers}
        matrices |= {slot if is_anndata else f"{name}/{slot}": x for slot, x in slots.items()}
    known, pieces = {folded(name): name for name in matrices}, []
    for name in layout.views or modalities:
        if (found := name if name in matrices else known.get(folded(name))) is None:
            raise InputError(f"{path}: {unknown('modality, layer or obsm entry', name, matrices)}")
        data, X, features = matrices[found]
        pieces.append(_piece(found, f"{path}, {found}", data, X, features, whole, layout))
    return pieces


def _piece(
    name: str, where: str, data: Any, X: Any, features: Any, whole: Any, layout: Layout
) -> Piece:
    if X is None or not data.obs_names.is_unique:
        raise InputError(f"{where} needs a matrix X, and obs_names that are all different")
    with reading(
        Path(where), "a matrix of numbers", f"Name another with {setting('views', 'NAME')}"
    ):
        X = as_float(X.to_numpy(float) if hasattr(X, "to_numpy") else X).reshape(data.n_obs, -1)
    ids, titles = [*map(str, data.obs_names)], [*map(str, features)]
    view = View(
        name, X, lambda i, j: f"{where}, {ids[i]}, {titles[j] if titles else j + 1}", titles
    )
    only_count = ids == [*map(str, range(len(ids)))]
    piece = Piece(name, where, np.zeros(len(ids), bool), layout, [view])
    piece.ids = None if only_count else ids
    columns = {str(title).lower(): x for obs in (whole.obs, data.obs) for title, x in obs.items()}
    piece.column_list = f"Its obs columns are: {', '.join(columns) or 'none'}"
    wanted = {layout.label_column.lower()} if layout.label_column else LABEL_TITLES
    if found := wanted & columns.keys():
        labels = columns[title := max(found)].reindex(ids).astype(object)
        piece.labels = labels.where(labels.notna(), "").to_numpy(str)
        piece.label_origin = f"{title} of {where}"
        piece.label_place = lambda i: f"{where}, {ids[i]}"
    return piece


def is_10x(path: Path) -> bool:
    """Whether it has the name that 10x Genomics gives to a matrix, whose cells are its columns."""
    return suffix_of(path) == ".mtx" and (stem_of(path) == "matrix" or bool(_barcodes(path)))


def read_10x(path: Path, layout: Layout) -> Piece:
    """The cells get their IDs from the file of barcodes, if that lies beside the matrix."""
    piece = read_array_files([path], layout.with_keys(orientation=layout.orientation or "columns"))
    if not layout.orientation:
        remedy = setting("orientation", "rows")
        piece.notes.append(
            f"{path} is read as a 10x matrix. If samples are its rows, say {remedy}."
        )
    if file := _barcodes(path):
        ids = [cells[0] for _, cells in read_rows(file)]
        piece.ids = ids if len(set(ids)) == len(ids) == len(piece.is_blank) else None
    return piece


def _barcodes(path: Path) -> Path | None:
    start, word, end = stem_of(path).rpartition("matrix")
    files = (path.with_name(f"{start}barcodes{end}.tsv{suffix}") for suffix in ("", ".gz"))
    return next(filter(Path.is_file, files), None) if word else None
