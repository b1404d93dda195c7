"""Files in, a dataset out: the one path of configs, `data inspect` and `cluster`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mvclust.data import limits
from mvclust.data.dataset import Dataset
from mvclust.data.layout import Layout, setting
from mvclust.data.readers.arrays.inference import read_array_files
from mvclust.data.readers.assemble import assemble
from mvclust.data.readers.formats import ARRAYS, OMICS, refuse_unread, stem_of, suffix_of
from mvclust.data.readers.omics import read_omics
from mvclust.data.readers.sources import Source, is_called, plain
from mvclust.data.readers.tables.choosing import read_tables
from mvclust.errors import InputError

_FOR_TABLES = ("label_column", "ignore_columns", "header", "decimal", "encoding")


def read_files(paths: Sequence[Path], layout: Layout, keys: Any = None) -> Dataset:
    """One dataset whose views are those of all the files. `keys` has, by path, a file's own."""
    limits.check("the list of files", len(paths), limits.VIEWS, "files")
    own, places = {path: (keys or {}).get(path, {}) for path in paths}, [p.resolve() for p in paths]
    arrays = [path for path in paths if suffix_of(path) in ARRAYS]
    tables = {path: own[path] for path in paths if suffix_of(path) not in ARRAYS + OMICS}
    is_mixed = 0 < len(arrays) < len(paths)
    for path in paths:
        limits.check_file(path, limits.ARRAY_BYTES)
        refuse_unread(path)
        if places.count(path.resolve()) > 1:
            raise InputError(f"{path} is listed twice; list each file once")
        _check_keys(path, own[path] if is_mixed else layout.model_dump() | own[path])
    if layout.views and (is_mixed or 0 < len(tables) < len(paths)):
        raise InputError(f"among files of two formats, say {setting('views', 'NAME', 'FILE')}")
    # Among arrays, `orientation` speaks of them alone, and `labels` unless it names a table.
    common = layout.but(orientation=None) if arrays else layout
    sources = read_tables(tables, common, len(paths) > 1) if tables else []
    if any(is_called(source, layout.labels) for source in sources):
        layout = layout.but(labels=None)
    elif layout.names_labels and not (arrays or layout.label_column):
        return read_files(paths, layout.but(labels=None, label_column=layout.labels), keys)
    for path in (path for path in paths if suffix_of(path) in OMICS):
        sources += read_omics(path, layout.but(**own[path]))
    shared = [path for path in arrays if not own[path]]
    for i, group in enumerate([shared] * bool(shared) + [[p] for p in arrays if own[p]]):
        common = layout.but(id_column=None) if is_mixed else layout
        common = common.but(labels=None) if i and layout.names_labels else common
        sources.append(read_array_files(group, common.but(**own[group[0]])))
    _check_columns_found(sources)
    if len(tables) < len(paths):
        sources.sort(key=lambda s: [s.where.startswith(str(path)) for path in paths].index(True))
    dataset = assemble(sources, labelled=layout.wants_labels)
    notes = dataset.notes
    for path in paths:  # a message needs the whole path, but a note is the same on any machine
        notes = tuple(note.replace(str(path), path.name) for note in notes)
    return replace(dataset, name=stem_of(paths[0]), notes=notes)


def _check_keys(path: Path, given: dict[str, Any]) -> None:
    for key in _FOR_TABLES if suffix_of(path) in ARRAYS else ("mask",):
        if given.get(key) not in (None, (), "none"):
            hint = f"; a variable is named with {setting('labels', 'NAME')}" * ("label" in key)
            raise InputError(f"`{key}` does not apply to a file like {path}. Remove it{hint}")


def _check_columns_found(sources: list[Source]) -> None:
    """A name may be absent from some tables, but not from all."""
    found = {name for source in sources for name in source.ignored}
    for source in (source for source in sources if source.columns):
        wanted = [name for name in source.layout.ignore_columns if name not in found]
        if source.layout.label_column and all(other.labels is None for other in sources):
            wanted += [source.layout.label_column] * (plain(source.layout.label_column) != "none")
        for name in wanted:
            raise InputError(
                f"no table has a column '{name}'. See {source.where}. {source.columns}"
            )
