"""Which of a file's variables could be its class labels."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from mvclust.data.readers.arrays.absence import is_named_as_mask
from mvclust.data.readers.arrays.variables import (
    AmbiguityError,
    Variable,
    holds_only,
    is_whole,
    names,
)
from mvclust.data.readers.classes import same_classes
from mvclust.numerics.arrays import Array, Matrix

NO_LABELS = "labels", "none"
_LABEL_NAME = re.compile(
    r"label|truth|gnd|class|target|categor|cluster|group|species"
    r"|(^|_)(ys?|gts?|labs?|lbls?|true)(\d*$|_)|^y(true|train|test)"
)


@dataclass(frozen=True, eq=False)
class Candidate:
    """A variable read as one label per sample. `values` is None if its copies disagree."""

    variable: Variable
    length: int
    values: Array | None

    @property
    def is_named(self) -> bool:
        return is_named_as_labels(self.variable)


def is_named_as_labels(variable: Variable) -> bool:
    return bool(_LABEL_NAME.search(variable.word))


def as_candidate(variable: Variable) -> Candidate | None:
    """The variable as labels, if it has a form that labels take."""
    copies = [copy for part in variable.parts if (copy := _label_vector(part)) is not None]
    if not copies or len(copies) < len(variable.parts):
        return None
    agree = all(same_classes(copies[0], copy) for copy in copies[1:])
    return Candidate(variable, len(copies[0]), copies[0] if agree else None)


def candidates(variables: Sequence[Variable]) -> list[Candidate]:
    """The variables that look like labels. A telling name lowers the bar, but is not needed."""
    numbered_views = {
        v.numbering[0] for v in variables if v.has_matrix and not is_named_as_labels(v)
    } - {""}
    found = []
    for variable in variables:
        named = is_named_as_labels(variable)
        if not named and (variable.numbering[0] in numbered_views or is_named_as_mask(variable)):
            continue
        if (candidate := as_candidate(variable)) and _is_plausible(candidate, named):
            found.append(candidate)
    return found


def choose(fitting: Sequence[Candidate]) -> Candidate | None:
    """The one partition that the candidates offer. Those named as labels go before the others."""
    pool = [candidate for candidate in fitting if candidate.is_named]
    pool = pool or [c for c in fitting if not c.variable.has_matrix] or list(fitting)
    if not all(same_classes(pool[0].values, other.values) for other in pool[1:]):
        raise AmbiguityError(
            f"{names([c.variable for c in pool])} could each be the labels, and they differ",
            *[("labels", candidate.variable.name) for candidate in pool[:3]],
            NO_LABELS,
        )
    return pool[0] if pool else None


def _label_vector(part: Matrix) -> Array | None:
    """From a vector, a one-hot matrix (0/1 or ±1), or a matrix of copies of one vector."""
    if part.dtype.kind == "c" or 0 in part.shape:
        return None
    if part.ndim == 1:
        is_one_text = part.shape == (1,) and part.dtype.kind == "U"  # a column of characters
        return np.array(list(part[0])) if is_one_text else part
    tall = part if part.shape[0] >= part.shape[1] else part.T
    if holds_only(tall, (0, 1)) or holds_only(tall, (-1, 1)):
        hot = tall > 0
        if (hot.sum(axis=1) == 1).all():
            return np.asarray(hot.argmax(axis=1)).ravel()
    if sparse.issparse(tall) or (tall[:4] != tall[:4, :1]).any():
        return None
    return tall[:, 0] if (tall == tall[:, :1]).all() else None


def _is_plausible(candidate: Candidate, named: bool) -> bool:
    values, part = candidate.values, candidate.variable.parts[0]
    if values is None:
        return named
    n_classes = len(np.unique(values))
    if named and (values.dtype.kind == "U" or is_whole(values)):
        return 1 < n_classes < len(values)
    discrete = named or is_whole(values) or (values.dtype.kind == "U" and part.shape != (1,))
    return discrete and 1 < n_classes <= len(values) / 2
