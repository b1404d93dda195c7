"""The sample sheet: a table with the labels and other facts about the samples, which is no view."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from mvclust.data.classes import number_classes
from mvclust.data.dataset import Dataset
from mvclust.data.layout import Layout, is_none, setting
from mvclust.data.readers.assemble import renamed_by_r
from mvclust.data.readers.header import split_header
from mvclust.data.readers.numbers import parse_with_either_mark
from mvclust.data.readers.pieces import LABEL_TITLES, folded, id_key
from mvclust.data.readers.tables import parse_labels, read_file
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array


class Sheet:
    """`columns` has the cells below each title. Its samples are always rows."""

    def __init__(self, path: Path, layout: Layout, own_layout: Layout) -> None:
        common = Layout(header=True, encoding=layout.encoding, gaps=layout.gaps)
        tables = read_file(path, common, own_layout, path)
        if not (table := next((x for x in tables if x.rows.size and not x.is_hidden), None)):
            raise InputError(f"{path} has no table")
        titles, body = split_header(table, [])
        self.path, self.table = path, body.take(body.filled > 0)
        names = [title or f"column {j}" for j, title in enumerate(titles or (), 1)]
        if len(set(map(folded, names))) < len(names):
            twice = next(x for x in names if [*map(folded, names)].count(folded(x)) > 1)
            raise InputError(f"{path} has two columns called '{twice}'; rename one")
        self.columns = {name: self.table.column(j) for j, name in enumerate(names)}
        self._id_column = self.find(own_layout.id_column or layout.id_column)

    def find(self, name: str | None) -> str | None:
        return next((title for title in self.columns if folded(title) == folded(name)), None)

    def added_to(self, dataset: Dataset, layout: Layout) -> Dataset:
        """The dataset with the sheet's labels, if it has any, and its other columns."""
        key, rows = self._rows(dataset)
        notes = [f"{self.path.name} describes {(rows >= 0).sum():,} of {len(rows):,} samples."]
        titled = (title for title in self.columns if folded(title) in LABEL_TITLES)
        label = self.find(layout.label_column) if layout.label_column else next(titled, None)
        cells = {x: np.where(rows >= 0, column[rows], "") for x, column in self.columns.items()}
        wants_labels = layout.wants_labels and not is_none(layout.label_column)
        if label and wants_labels and (layout.label_column or dataset.labels is None):
            column = list(self.columns).index(label)
            labels = parse_labels(cells.pop(label))
            classes = number_classes(labels, lambda i: self.table.place(rows[i], column), notes)
            earlier = tuple(x for x in dataset.notes if not x.startswith(("Labels:", "No labels")))
            notes.append(f"Labels: column {label} of {self.path.name}.")
            dataset = replace(dataset, labels=classes, notes=earlier)
        covariates = {name: _values(column) for name, column in cells.items() if name != key}
        return replace(dataset, covariates=covariates, notes=(*dataset.notes, *notes))

    def _rows(self, dataset: Dataset) -> tuple[str, Array]:
        """The column with the most of the dataset's IDs, and each sample's row, or −1."""
        if not dataset.ids:
            raise InputError(
                f"{self.path} is joined to the views by ID, but they have none. Name their column "
                f"of IDs with {setting('id_column', 'NAME')}"
            )
        ours, found = {id_key(name): i for i, name in enumerate(dataset.ids)}, {}
        for title, cells in self.columns.items():
            theirs = {id_key(str(cell)): row for row, cell in enumerate(cells)}
            renamed = renamed_by_r([ours, theirs])
            theirs = {renamed.get(name, name): row for name, row in theirs.items()}
            found[title] = np.array([theirs.get(renamed.get(name, name), -1) for name in ours])
        key = self._id_column or max(found, key=lambda title: (found[title] >= 0).sum())
        if not (found[key] >= 0).any():
            raise InputError(
                f"{self.path} shares no ID with the views, whose IDs are {some(dataset.ids, 3)}. "
                "IDs are matched as text; write them in the same way"
            )
        ids = self.columns[key].astype(str)
        names, counts = np.unique(ids, return_counts=True)
        if repeated := sorted({*names[counts > 1]} & {*ids[found[key][found[key] >= 0]]}):
            raise InputError(f"{self.path} has the ID '{repeated[0]}' twice; keep one of its rows")
        return key, found[key]


def _values(cells: Array) -> Array:
    """Numbers with NaN for a gap or, if the column has text, words with "" for a gap."""
    values, is_text = parse_with_either_mark(cells)
    return parse_labels(cells) if is_text.any() else values
