"""What a protocol is, and the case that it makes."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import ClassVar, Literal, TypeAlias, get_args

import numpy as np

from mvclust.data.dataset import Dataset
from mvclust.data.kernels import bank_size
from mvclust.errors import InputError, unknown
from mvclust.numerics.arrays import Array, Matrix

RowOrder: TypeAlias = Literal["shuffled", "stored", "sorted"]

# A seed feeds separate streams, so that a mask tells nothing of the row order or of a start.
MASK_STREAM, _ORDER_STREAM, READ_OUT_STREAM, CORRUPTION_STREAM = 1, 2, 3, 4


@dataclass(frozen=True)
class Case:
    """What all methods share at one dataset, ratio and seed.

    Attributes
    ----------
    dataset
        The dataset, or a changed copy of it. Its rows stay in their stored order.
    present
        n_samples × n_views, True where a method sees the sample in that view.
    aligned
        If methods are told so: for each sample, whether all its views still have its own row.
    sources
        If rows were moved: n_samples × n_views, the sample whose row stands in each place. It is
        for the run's record only, and no method sees it.
    reached
        Other figures for the record, by name, such as the share of samples that got noise.
    rows, bank
        mvclust sets these afterwards. `rows` has the stored index of each row of the run, and
        `present` and `aligned` are then in that order. A `bank` of kernels stands in for the views.
    """

    dataset: Dataset
    present: Array
    rows: Array | None = None
    bank: list[Array] | None = None
    aligned: Array | None = None
    sources: Array | None = None
    reached: dict[str, float] = field(default_factory=dict)

    @property
    def order(self) -> Array:
        return np.arange(len(self.present)) if self.rows is None else self.rows

    @property
    def kernels(self) -> list[Matrix] | None:
        return self.bank or (self.dataset.views if self.dataset.kind == "kernels" else None)

    def in_order(self, rows: Array) -> "Case":
        aligned = None if self.aligned is None else self.aligned[rows]
        return replace(self, rows=rows, present=self.present[rows], aligned=aligned)

    def crossed(self, labels: Array) -> float:
        """The share of pairs, of the first view and another, whose rows are of two classes."""
        assert self.sources is not None
        classes = labels[self.sources[self.order]]
        return float((classes[:, 1:] != classes[:, :1])[self.present[:, 1:]].mean())


@dataclass(eq=False)
class Protocol:
    """A way to make a dataset harder. A new protocol is one subclass.

    Give it a `name`, a `ratio_meaning` if it takes ratios, and `apply`. Where the defaults do not
    fit, also give `check` and `sentence`. Each dataset gets an object of its own.

    Attributes
    ----------
    name
        Its name in configs, in lower case.
    ratio_meaning
        What the ratio counts, such as "share of samples that lose views".
    largest_ratio
        A config with a larger ratio is refused.
    options
        The keys of a config's `protocol` that it takes, such as `masks`. Each is a field of it.
    tells_aligned
        Whether its cases have `aligned`.
    builds_kernels
        Whether methods get a bank of kernels in place of the features.
    folds
        By ratio, the masks that `check` has read from files: one for each seed, or one for all.
    """

    name: ClassVar[str]
    ratio_meaning: ClassVar[str] = ""
    options: ClassVar[tuple[str, ...]] = ()
    largest_ratio: ClassVar[float] = 1
    tells_aligned: ClassVar[bool] = False
    builds_kernels: ClassVar[bool] = False

    masks: str = "generated"
    shared_draw: bool = False
    path: tuple[Path, ...] = ()
    folds: dict[float | None, Array] = field(default_factory=dict)

    def check(self, dataset: Dataset, ratio: float | None) -> None:
        """Raise `InputError` if it cannot be applied. This is called before any run."""

    def apply(self, dataset: Dataset, ratio: float | None, seed: int) -> Case:
        """The case at this ratio. It must draw from `seed` alone, and not change `dataset`."""
        raise NotImplementedError

    @property
    def sentence(self) -> str:
        """For a paper's set-up. ``{ratios}`` stands for a list such as "10% and 30%".

        ``{counts}`` stands for the same list as plain numbers.
        """
        if not self.ratio_meaning:
            return f"We use the {self.name} protocol."
        return f"Under the {self.name} protocol, the {self.ratio_meaning} is {{ratios}}."

    @property
    def shared(self) -> str:
        """The end of the sentence "Every method sees the same …", or nothing to leave it out."""
        return "data"

    def count_views(self, dataset: Dataset) -> int:
        """The number of views or kernels that a method gets."""
        return bank_size(dataset) if self.builds_kernels else dataset.n_views

    def check_complete(self, dataset: Dataset) -> None:
        if not dataset.present.all():
            raise InputError(
                f"'{dataset.name}' already lacks samples in some views, so {self.name} cannot "
                "reach its ratios. Use the protocol as-is, or from-file"
            )

    def _fold(self, ratio: float | None, seed: int) -> Array:
        masks = self.folds[ratio]
        return masks[seed if len(masks) > 1 else 0]


def order_rows(row_order: str, seed: int, labels: Array) -> Array:
    """The stored index of each row of a run. "sorted" is by class, and shuffled within classes."""
    if row_order not in get_args(RowOrder):
        raise unknown("row order", row_order, get_args(RowOrder))
    if row_order == "stored":
        return np.arange(len(labels))
    order = np.random.RandomState([_ORDER_STREAM, seed]).permutation(len(labels))
    return order[np.argsort(labels[order], kind="stable")] if row_order == "sorted" else order


def exactly(ratio: float, n_samples: int) -> Fraction:
    """In floats, 0.29 × 100 would be under 29."""
    return Fraction(str(ratio)) * n_samples
