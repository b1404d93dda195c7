"""From the variables of .mat and .npz files to views, labels and a mask, by their shapes.

The number of samples is settled first. The labels, the views and the mask are then looked for
among the variables that have a side of that length. Names only break ties.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from mvclust.data import limits
from mvclust.data.layout import Layout
from mvclust.data.readers.arrays import absence, label_variables
from mvclust.data.readers.arrays.label_variables import NO_LABELS, Candidate, is_named_as_labels
from mvclust.data.readers.arrays.matfile import read_variables
from mvclust.data.readers.arrays.npzfile import read_arrays, read_matrix_market
from mvclust.data.readers.arrays.orientation import EITHER_WAY, orient
from mvclust.data.readers.arrays.selection import choose_views
from mvclust.data.readers.arrays.variables import (
    AmbiguityError,
    Variable,
    find,
    flatten,
    is_whole,
    names,
)
from mvclust.data.readers.classes import same_classes
from mvclust.data.readers.formats import stem_of, suffix_of
from mvclust.data.readers.sources import Source
from mvclust.data.views import blank_rows
from mvclust.errors import InputError, some

_ID_NAME = re.compile(r"(sample|subject|patient|doc)?_?ids?|sample_?names")


def read_array_files(paths: Sequence[Path], layout: Layout) -> Source:
    """One source from the variables of all the files."""
    variables = [variable for path in paths for variable in _variables(path, paths)]
    try:
        return _infer(variables, layout)
    except AmbiguityError as error:
        files, listed = some(paths), "".join(f"\n  {variable}" for variable in variables[:30])
        raise InputError(f"{files}: {error}.\nVariables:{listed or ' none'}") from None


def _variables(path: Path, paths: Sequence[Path]) -> list[Variable]:
    read = {".mat": read_variables, ".mtx": read_matrix_market}.get(suffix_of(path), read_arrays)
    content, stem = read(path), stem_of(path)
    if len(paths) > 1 and list(content) != [stem]:
        content = {f"{stem}.{name}": value for name, value in content.items()}
    try:
        return [item for name, value in content.items() for item in flatten(name, value, path)]
    except ValueError as error:
        raise InputError(f"{path} is damaged ({error}); save or download it again") from None


def _infer(variables: list[Variable], layout: Layout) -> Source:
    variables, stored, notes = absence.unpack(variables, layout.orientation)
    chosen = [find(variables, name, "views") for name in layout.views]
    offered = label_variables.candidates([v for v in variables if v not in chosen])
    if layout.names_labels:
        variable = find(variables, str(layout.labels), "labels")
        if not (candidate := label_variables.as_candidate(variable)):
            raise AmbiguityError(
                f"`labels` names {variable}, which is neither a vector nor one-hot"
            )
        offered = [candidate]
    if len(variables) == len(offered) == 1 and not variables[0].has_matrix:
        return _source(variables[0].file, offered[0].length, offered[0], layout)  # labels alone
    n = _count_samples(variables, chosen, offered, layout)
    offered = [candidate for candidate in offered if candidate.length == n]
    labels = label_variables.choose(offered) if layout.wants_labels else None
    # A one-hot matrix that is not the labels, nor named as such, is a categorical view.
    truth = labels.values if labels else None
    aside = [c.variable for c in offered if c.is_named or same_classes(c.values, truth)]
    identifiers = _id_variable(variables, n, layout)
    aside += [identifiers] if identifiers else []
    asked_mask = layout.mask if (layout.mask or "").lower() != "none" else None
    aside += [v for v in variables if (asked_mask or "").lower() in (v.name.lower(), v.word)]
    chosen = chosen or choose_views([v for v in variables if v not in aside], n, layout)
    chosen = _without_labels(chosen, labels, layout)
    limits.check(chosen[0].file, sum(len(v.parts) for v in chosen), limits.VIEWS, "views")
    views, kind, decided = orient(chosen, n, layout)
    used = {id(part) for variable in chosen for part in variable.parts}
    used |= {id(part) for part in labels.variable.parts} if labels else set()
    rest = [v for v in variables if v is not identifiers and used.isdisjoint(map(id, v.parts))]
    blank = np.column_stack([blank_rows(view.X) for view in views])
    eligible = variables if asked_mask else [v for v in rest if not is_named_as_labels(v)]
    mask, remarks, masks = absence.choose_mask(eligible, blank, layout.mask)
    if stored is not None:
        if stored.shape != blank.shape:
            raise AmbiguityError(f"{notes[0]} It can only be read whole")
        mask = stored if mask is None else mask & stored
    used = {id(part) for variable in masks for part in variable.parts}
    unused = [v for v in rest if v.form != "scalar" and used.isdisjoint(map(id, v.parts))]
    _check_nothing_lost(variables, chosen, unused, labels, layout)
    notes = [f"Views: {names(chosen)}.", *notes, *decided, *remarks]
    notes += [f"Not used: {'; '.join(map(str, unused[:12]))}."] * bool(unused)
    source = _source(chosen[0].file, n, labels, layout)
    if identifiers:
        notes.append(f"IDs: {identifiers.name}.")
        ids = identifiers.parts[0].tolist()
        source.ids = [x.strip() if isinstance(x, str) else str(int(x)) for x in ids]
    return replace(source, views=views, kind=kind, mask=mask, notes=notes)


def _source(file: Path, n: int, labels: Candidate | None, layout: Layout) -> Source:
    source = Source(file.stem, str(file), np.zeros(n, bool), layout)
    if labels:
        name, file = labels.variable.name, labels.variable.file
        if labels.values is None:
            problem = f"the label vectors in {name} differ from view to view"
            raise AmbiguityError(problem, ("labels", f"{name}{{1}}"), NO_LABELS)
        source.labels, source.label_origin = labels.values, name
        source.label_place = lambda i: f"{file}, {name}, sample {i + 1}"
    return source


def _count_samples(
    variables: list[Variable], chosen: list[Variable], offered: list[Candidate], layout: Layout
) -> int:
    """The length that the labels have and, after that, that the most matrices have."""
    if chosen and not set.intersection(*(variable.sides for variable in chosen)):
        raise AmbiguityError(f"{names(chosen)} do not have one number of samples")
    labelled = [candidate.variable for candidate in offered]
    free = [v for v in variables if v.is_numeric and v not in labelled]
    matrices = chosen or [v for v in free if v.has_matrix] or free
    for variable in matrices:
        if not variable.sides and variable.form == "cell" and not any(m.sides for m in matrices):
            raise AmbiguityError(f"the views in {variable.name} do not have one number of samples")
    votes = Counter(n for v in matrices for n in v.sides for _ in v.parts)
    if chosen:
        votes = Counter({n: 1 for n in votes if all(n in v.sides for v in chosen)})
    if not votes:
        raise AmbiguityError("no variable is a matrix of numbers that could be a view")
    named = [c for c in offered if c.is_named or layout.names_labels]
    if layout.wants_labels and named and not {c.length for c in named} & {*votes}:
        problem = f"{named[0].variable.name} has {named[0].length} labels, but no views have"
        raise AmbiguityError(f"{problem} that many rows or columns", ("labels", "NAME"), NO_LABELS)
    # NumPy's convention is firm, and MATLAB has none.
    way = layout.orientation or ("rows" if matrices[0].file.suffix.lower() != ".mat" else None)
    shapes = [part.shape for variable in matrices for part in variable.parts]
    lying = {shape[0 if way == "rows" else -1] for shape in shapes} if way else set()

    def support(n: int) -> tuple[int, ...]:
        as_asked = bool(layout.orientation) and n in lying
        has_labels = any(c.length == n for c in offered)
        return any(c.length == n for c in named), votes[n], as_asked, has_labels, n in lying

    top = max(map(support, votes))
    best = sorted(n for n in votes if support(n) == top)
    if len(best) > 1:
        two_ways = len(best) == 2 and all(set(best) <= v.sides for v in matrices if v.sides)
        raise AmbiguityError(
            f"the number of samples could be {' or '.join(map(str, best[:6]))}",
            *(EITHER_WAY if two_ways else [("views", "NAME"), ("labels", "NAME")]),
        )
    return best[0]


def _without_labels(
    chosen: list[Variable], labels: Candidate | None, layout: Layout
) -> list[Variable]:
    """Some files keep the labels as the last element of the cell of views."""
    if layout.views or len(chosen) > 1 or chosen[0].form != "cell":
        return chosen
    elements = chosen[0].elements()
    vectors = [replace(e, name="element") for e in elements if not e.has_matrix]
    suspects = {id(c.variable.parts[0]) for c in label_variables.candidates(vectors)}
    for element in (e for e in elements if id(e.parts[0]) in suspects):
        if labels and same_classes(labels.values, element.parts[0]):
            return [other for other in elements if other is not element]
        if not labels and not layout.labels:
            problem = f"{element.name} could be the labels or a view of one feature"
            raise AmbiguityError(problem, ("labels", element.name), NO_LABELS)
    return chosen


def _check_nothing_lost(
    variables: list[Variable],
    chosen: list[Variable],
    unused: list[Variable],
    labels: Candidate | None,
    layout: Layout,
) -> None:
    """A file that the user listed, or labels that cannot be read, must not vanish into a note."""
    for variable in unused if not (labels or layout.labels) else ():
        if is_named_as_labels(variable) and variable.form == "object":
            raise AmbiguityError(f"the labels seem to be {variable}", NO_LABELS)
    used_files = {v.file for v in variables if v not in unused and v.form != "scalar"}
    for variable in unused if not layout.views else ():
        if variable.file not in used_files and variable.has_matrix:
            raise AmbiguityError(
                f"nothing in {variable.file} has the same samples as {names(chosen)}. Files that "
                "are listed together are views of one dataset"
            )


def _id_variable(variables: list[Variable], n: int, layout: Layout) -> Variable | None:
    def identifies(variable: Variable) -> bool:
        if variable.form != "array" or (part := variable.parts[0]).shape != (n,):
            return False
        return (part.dtype.kind == "U" or is_whole(part)) and len(np.unique(part)) == n

    if not layout.id_column:
        return next((v for v in variables if _ID_NAME.fullmatch(v.word) and identifies(v)), None)
    if not identifies(variable := find(variables, layout.id_column, "id_column")):
        raise AmbiguityError(f"{variable} is not {n} different texts or whole numbers, as IDs are")
    return variable
