"""Read a list of files as one dataset. Configs, `data inspect` and `cluster` all start here."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mvclust.data.dataset import Dataset
from mvclust.data.layout import Layout, is_none, setting
from mvclust.data.omics import is_10x, read_10x, read_omics
from mvclust.data.readers import formats
from mvclust.data.readers.assemble import assemble
from mvclust.data.readers.formats import (
    ARRAY_SUFFIXES,
    OMICS_SUFFIXES,
    WORKBOOK_SUFFIXES,
    suffix_of,
)
from mvclust.data.readers.inference import read_array_files
from mvclust.data.readers.pieces import Piece, folded
from mvclust.data.readers.tables import read_tables
from mvclust.errors import InputError

#: The keys that apply to only some formats, with the suffixes of those. "" is any text.
_TABLES = ("", *WORKBOOK_SUFFIXES)
_FORMATS_OF_KEY = {
    **dict.fromkeys(("ignore_columns", "keep_columns", "header", "decimal"), _TABLES),
    **dict.fromkeys(("id_column", "orientation"), _TABLES + ARRAY_SUFFIXES),
    "label_column": _TABLES + OMICS_SUFFIXES,
    "encoding": ("",),
    "mask": ARRAY_SUFFIXES,
}


class UnknownColumn(InputError):
    """None of the tables has a column that the user has named."""


def read_files(
    paths: Sequence[Path], layout: Layout, file_layouts: Mapping[Path, Layout] | None = None
) -> Dataset:
    """One dataset with the views of all the files. `file_layouts` has keys for single files."""
    formats.check_limit("the list of files", len(paths), formats.MAX_VIEWS, "files")
    per_file = {path: (file_layouts or {}).get(path, Layout()) for path in paths}
    arrays = {path: per_file[path] for path in paths if suffix_of(path) in ARRAY_SUFFIXES}
    omics = [path for path in paths if suffix_of(path) in OMICS_SUFFIXES]
    tables = {path: per_file[path] for path in paths if path not in arrays and path not in omics}
    is_mixed = 0 < len(arrays) < len(per_file)
    resolved = [path.resolve() for path in paths]
    for path in paths:
        formats.check_file(path, formats.MAX_ARRAY_BYTES)
        formats.check_format(path)
        if resolved.count(path.resolve()) > 1:
            raise InputError(f"{path} is listed twice; list each file once")
        _check_keys([path], per_file[path])
    _check_keys(paths, layout)
    if layout.views and (is_mixed or (tables and omics)):
        raise InputError(
            f"the files have different formats; say {setting('views', 'NAME', 'FILE')}"
        )

    # If there are array files, a common `orientation` applies only to them.
    for_tables = layout.with_keys(orientation=None) if arrays else layout
    pieces = read_tables(tables, for_tables, len(paths) > 1) if tables else []
    # `labels` names a table, or else a variable, or a column if there are no array files.
    if any(piece.is_called(layout.labels) for piece in pieces):
        layout = layout.with_keys(labels=None)
    elif layout.names_labels and not (arrays or layout.label_column):
        as_column = layout.with_keys(labels=None, label_column=layout.labels)
        return read_files(paths, as_column, file_layouts)
    for path in omics:
        pieces += read_omics(path, layout.updated_by(per_file[path]))
    pieces += _read_arrays(arrays, layout.with_keys(id_column=None) if is_mixed else layout)
    _check_columns_found(pieces)
    if arrays or omics:  # Restore the order in which the user listed the files.
        pieces.sort(key=lambda x: [x.where.startswith(str(path)) for path in paths].index(True))

    dataset = assemble(pieces, with_labels=layout.wants_labels)
    notes = dataset.notes
    for path in paths:  # An error needs the whole path, but a note must be the same on any machine.
        notes = tuple(note.replace(str(path), path.name) for note in notes)
    return replace(dataset, name=formats.stem_of(paths[0]), notes=notes)


def _read_arrays(files: Mapping[Path, Layout], layout: Layout) -> list[Piece]:
    """Read a file that has keys for itself alone, and all the other files as one group."""
    groups = [[path] for path in files if files[path].given_keys or is_10x(path)]
    if others := [path for path in files if [path] not in groups]:
        groups.insert(0, others)
    pieces = []
    for group in groups:
        own = layout.updated_by(files[group[0]])
        pieces.append(read_10x(group[0], own) if is_10x(group[0]) else read_array_files(group, own))
        if layout.names_labels:  # The variable is looked for only in the first group.
            layout = layout.with_keys(labels=None)
    return pieces


def _check_keys(paths: Sequence[Path], layout: Layout) -> None:
    """A key must apply to at least one of the files that it is given for."""
    binary = WORKBOOK_SUFFIXES + ARRAY_SUFFIXES + OMICS_SUFFIXES
    kinds = {suffix if (suffix := suffix_of(path)) in binary else "" for path in paths}
    for key, suffixes in _FORMATS_OF_KEY.items():
        if getattr(layout, key) not in (None, (), "none", "rows") and kinds.isdisjoint(suffixes):
            message = f"`{key}` does not apply to a file like {paths[0]}. Remove it"
            if key == "label_column":
                message += f"; a variable is named with {setting('labels', 'NAME')}"
            raise InputError(message)


def _check_columns_found(pieces: list[Piece]) -> None:
    """A column that the user names may be absent from some tables, but not from all."""
    ignored = {name for piece in pieces for name in piece.ignored}
    has_labels = any(piece.labels is not None for piece in pieces)
    for piece in pieces:
        absent = [name for name in piece.layout.ignore_columns if name not in ignored]
        absent += [name for name in piece.layout.keep_columns if not _is_kept(name, pieces)]
        if (name := piece.layout.label_column) and not has_labels and not is_none(name):
            absent.append(name)
        if absent and piece.column_list:
            raise UnknownColumn(
                f"no table has a column '{absent[0]}'. See {piece.where}. {piece.column_list}"
            )


def _is_kept(name: str, pieces: list[Piece]) -> bool:
    """A column that is kept is a feature, or a sample if the samples are columns."""
    lists = (names for x in pieces for names in (x.ids or (), *(v.features for v in x.views)))
    return any(folded(name) in map(folded, names) for names in lists)
