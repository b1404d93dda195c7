"""Files in, a dataset out: the one path of configs, `data inspect` and `cluster`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from mvclust.data import limits
from mvclust.data.dataset import Dataset
from mvclust.data.layout import Layout, setting
from mvclust.data.readers.arrays.inference import read_array_files
from mvclust.data.readers.classes import same_classes
from mvclust.data.readers.tables.joining import read_table_files
from mvclust.errors import InputError

_ARRAYS = (".mat", ".npz", ".npy")
_REFUSED = {
    "a pickle, which is never loaded because it can run code. Save the arrays with numpy.savez": (
        ".pkl .pickle .joblib .pt .pth"
    ),
    "a spreadsheet of a kind that is not read. Save it as .xlsx or CSV": ".xls .xlsb .ods .numbers",
    "an archive. Unpack it first": ".zip .gz .bz2 .xz .tar .tgz .7z .rar",
    "in a format that is not read. Use .mat, .npz, .npy, .xlsx, .arff, CSV or TSV": (
        ".h5 .hdf5 .h5ad .parquet .feather .json .jsonl .rds .rdata .mtx .yaml .yml"
    ),
}
_FOR_TABLES = ("label_column", "ignore_columns", "header", "decimal", "encoding")


def read_files(paths: Sequence[Path], layout: Layout) -> Dataset:
    """One dataset whose views are those of all the files. Unknown extensions are read as text."""
    limits.check("the list of files", len(paths), limits.VIEWS, "files")
    seen = set()
    for path in paths:
        limits.check_file(path, limits.ARRAY_BYTES)
        for reason, suffixes in _REFUSED.items():
            if path.suffix.lower() in suffixes.split():
                raise InputError(f"{path} is {reason}")
        if path.resolve() in seen:
            raise InputError(f"{path} is listed twice; list each file once")
        seen.add(path.resolve())
    arrays = [path for path in paths if path.suffix.lower() in _ARRAYS]
    tables = [path for path in paths if path not in arrays]
    _check_keys(paths[0], layout, _FOR_TABLES * (not tables) + ("mask",) * (not arrays))
    if not (arrays and tables):
        dataset = (read_array_files if arrays else read_table_files)(paths, layout)
    elif layout.id_column or layout.views:
        raise InputError(
            f"{tables[0]} and {arrays[0]} can only be matched whole and row by row. To use "
            "`id_column` or `views`, save all the views in one format"
        )
    else:
        dataset = _mixed(arrays, tables, layout, arrays_first=paths[0] in arrays)
    notes = dataset.notes
    for path in paths:  # a message needs the whole path, but a note is the same on any machine
        notes = tuple(note.replace(str(path), path.name) for note in notes)
    return replace(dataset, name=paths[0].stem, notes=notes)


def _check_keys(path: Path, layout: Layout, idle: tuple[str, ...]) -> None:
    for key in idle:
        if getattr(layout, key) not in (None, (), "none"):
            hint = f"; a variable is named with {setting('labels', 'NAME')}" * ("label" in key)
            raise InputError(f"`{key}` does not apply to a file like {path}. Remove it{hint}")


def _mixed(arrays: list[Path], tables: list[Path], layout: Layout, arrays_first: bool) -> Dataset:
    """`labels` and `orientation` speak of the arrays here, and `label_column` of the tables."""
    for_tables = {"orientation": None, "labels": "none" if layout.labels == "none" else None}
    parts = [
        read_array_files(arrays, layout),
        read_table_files(tables, layout.model_copy(update=for_tables)),
    ]
    if parts[0].n_samples != parts[1].n_samples or parts[0].kind != parts[1].kind:
        raise InputError(
            f"{arrays[0]} has {parts[0].kind} of {parts[0].n_samples:,} samples, but {tables[0]} "
            f"has {parts[1].kind} of {parts[1].n_samples:,}. List only views of the same samples"
        )
    labels = [part.labels for part in parts if part.labels is not None]
    if len(labels) > 1 and not same_classes(*labels):
        raise InputError(f"{arrays[0]} and {tables[0]} have different labels; make them agree")
    first, second = parts if arrays_first else parts[::-1]
    return replace(
        parts[0],
        views=first.views + second.views,
        present=np.hstack([first.present, second.present]),
        labels=labels[0] if labels else None,
        view_names=first.view_names + second.view_names,
        notes=tuple(n for n in first.notes + second.notes if n != "No labels." or not labels),
    )
