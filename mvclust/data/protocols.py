"""Protocols: what a run sees of a dataset at each ratio and seed, and in what order.

Every draw uses `RandomState`, whose streams NumPy has frozen, so that a seed means the same
mask in every release.
"""

import math
from dataclasses import dataclass, field, replace
from fractions import Fraction
from importlib.metadata import entry_points
from pathlib import Path
from typing import ClassVar, Literal, TypeAlias, get_args

import numpy as np

from mvclust.data.cards import published_masks
from mvclust.data.dataset import Dataset
from mvclust.data.kernels import bank_size
from mvclust.data.views import check_coverage
from mvclust.errors import InputError, error_context, unknown
from mvclust.numerics.arrays import Array, Matrix

RowOrder: TypeAlias = Literal["shuffled", "stored", "sorted"]

# A seed feeds separate streams, so that a mask tells nothing of the row order or of a start.
_MASK_STREAM, _ORDER_STREAM = 1, 2


@dataclass(frozen=True)
class Case:
    """What all methods share at one dataset, ratio and seed.

    Attributes
    ----------
    dataset
        The dataset, or a changed copy of it. Its rows stay in their stored order.
    present
        n_samples × n_views, True where a method sees the sample in that view.
    rows, bank
        mvclust sets these afterwards. `rows` has the stored index of each row of the run, and
        `present` is then in that order. A `bank` of kernels stands in for the views.
    """

    dataset: Dataset
    present: Array
    rows: Array | None = None
    bank: list[Array] | None = None

    @property
    def order(self) -> Array:
        return np.arange(len(self.present)) if self.rows is None else self.rows

    @property
    def kernels(self) -> list[Matrix] | None:
        return self.bank or (self.dataset.views if self.dataset.kind == "kernels" else None)

    def in_order(self, rows: Array) -> "Case":
        return replace(self, rows=rows, present=self.present[rows])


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
    options
        The keys of a config's `protocol` that it takes, out of `masks`, `shared_draw` and `path`.
    builds_kernels
        Whether methods get a bank of kernels in place of the features.
    folds
        By ratio, the masks that `check` has read from files: one for each seed, or one for all.
    """

    name: ClassVar[str]
    ratio_meaning: ClassVar[str] = ""
    options: ClassVar[tuple[str, ...]] = ()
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
        """For a paper's set-up. ``{ratios}`` stands for a list such as "10% and 30%"."""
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

    def _fold(self, ratio: float | None, seed: int) -> Array:
        masks = self.folds[ratio]
        return masks[seed if len(masks) > 1 else 0]


class AsIs(Protocol):
    name = "as-is"
    sentence = "No view is removed from any sample."
    shared = ""

    def apply(self, dataset: Dataset, ratio: float | None, seed: int) -> Case:
        return Case(dataset, dataset.present)


class FromFile(Protocol):
    name = "from-file"
    options = ("path",)
    sentence = "The missing views are read from mask files."
    shared = "masks"

    def check(self, dataset: Dataset, ratio: float | None) -> None:
        from mvclust.data.masks import read_masks  # slow to import

        masks, views = [], dataset.view_names or [""] * dataset.n_views
        for file in self.path:
            for mask in read_masks(file, dataset.n_samples, views):
                masks.append(mask & dataset.present)
                with error_context(f"{file} (1 means present; samples and views count from 0)"):
                    check_coverage(masks[-1])
        self.folds[ratio] = np.array(masks)

    def apply(self, dataset: Dataset, ratio: float | None, seed: int) -> Case:
        return Case(dataset, self._fold(ratio, seed))


class RandomMasks(Protocol):
    """The base of protocols in which a random set of samples loses some of its views."""

    @property
    def shared(self) -> str:
        return "published masks" if self.masks == "published" else "random masks"

    def check(self, dataset: Dataset, ratio: float | None) -> None:
        if not dataset.present.all():
            raise InputError(
                f"'{dataset.name}' already lacks samples in some views, so {self.name} cannot "
                "reach its ratios. Use the protocol as-is, or from-file"
            )
        self.check_ratio(ratio or 0, dataset.n_samples, self.count_views(dataset))

    def apply(self, dataset: Dataset, ratio: float | None, seed: int) -> Case:
        if ratio in self.folds:
            return Case(dataset, self._fold(ratio, seed))
        shape = dataset.n_samples, self.count_views(dataset)
        return Case(dataset, self.draw(ratio or 0, seed, *shape))

    def check_ratio(self, ratio: float, n_samples: int, n_views: int) -> None:
        """Refuse a ratio at which some sample would have no view, or some view no sample."""
        if not 0 <= ratio <= 1:
            raise InputError(f"a ratio is a share from 0 to 1, such as 0.3, but this is {ratio:g}")
        count = self._count(_exactly(ratio, n_samples), n_samples)
        if count and n_views == 1:
            raise InputError(
                f"{self.name} at ratio {ratio:g} needs two views or more, and there is one. Use "
                "as-is, or absent-kernel with a bank of kernels"
            )
        if self.shared_draw and count == n_samples:
            raise InputError(
                "with shared_draw, a ratio of 1 would empty a kernel; use a smaller one"
            )

    def draw(self, ratio: float, seed: int, n_samples: int, n_views: int) -> Array:
        count = self._count(_exactly(ratio, n_samples), n_samples)
        rng = np.random.RandomState([_MASK_STREAM, seed, count])
        return self._mask(count, n_samples, n_views, rng)

    def _count(self, share: Fraction, n_samples: int) -> int:
        """The number of samples that lose views. Halves go up, as in MATLAB."""
        return math.floor(share + Fraction(1, 2))

    def _mask(self, count: int, n_samples: int, n_views: int, rng: np.random.RandomState) -> Array:
        present = np.ones((n_samples, n_views), dtype=bool)
        chosen = rng.permutation(n_samples)[:count]
        draws = min(count, 1) if self.shared_draw else count
        present[chosen] = _partial_rows(draws, n_views, rng, fair=not self.builds_kernels)
        return present


class RandomMissing(RandomMasks):
    name = "random-missing"
    ratio_meaning = "share of samples removed from each view"
    options = ("masks",)

    def check(self, dataset: Dataset, ratio: float | None) -> None:
        super().check(dataset, ratio)
        if self.masks == "published":
            if "card" not in dataset.about:
                raise InputError("only cards have published masks; use the protocol from-file")
            if "views" in dataset.about:
                raise InputError("published masks are for all of a card's views; remove `views`")
            self.folds[ratio] = published_masks(dataset.about["card"], ratio or 0)

    def check_ratio(self, ratio: float, n_samples: int, n_views: int) -> None:
        super().check_ratio(ratio, n_samples, n_views)
        if self._count(_exactly(ratio, n_samples), n_samples) * n_views > n_samples * (n_views - 1):
            largest = math.floor(1000 * (n_views - 1) / n_views) / 1000
            raise InputError(
                f"random-missing cannot remove {ratio:g} of each of {n_views} views and leave "
                f"every sample a view; the largest possible ratio is {largest:g}. If you mean the "
                "share of samples that lose views, use the protocol incomplete-samples"
            )

    def _count(self, share: Fraction, n_samples: int) -> int:
        """The number of samples that each view loses."""
        return math.floor(share)

    def _mask(self, count: int, n_samples: int, n_views: int, rng: np.random.RandomState) -> Array:
        return _remove_from_each_view(count, n_samples, n_views, rng)


class PairedPreserve(RandomMasks):
    name = "paired-preserve"
    ratio_meaning = "share of samples that stay complete"

    def _count(self, share: Fraction, n_samples: int) -> int:
        return n_samples - super()._count(share, n_samples)


class IncompleteSamples(RandomMasks):
    name = "incomplete-samples"
    ratio_meaning = "share of samples that lose views"


class AbsentKernel(RandomMasks):
    name = "absent-kernel"
    ratio_meaning = "share of samples that lose kernels"
    options = ("shared_draw",)
    builds_kernels = True

    @property
    def sentence(self) -> str:
        if self.shared_draw:
            return f"{super().sentence[:-1]}, and all incomplete samples lose the same ones."
        return super().sentence


def built_in_protocols() -> dict[str, type[Protocol]]:
    """Each class of this module that has a name."""
    classes = (x for x in globals().values() if isinstance(x, type) and issubclass(x, Protocol))
    return {cls.name: cls for cls in classes if hasattr(cls, "name")}


def get_protocol(name: str) -> type[Protocol]:
    """A built-in protocol, or one that a package offers in the group ``mvclust.protocols``."""
    if name in (built_in := built_in_protocols()):
        return built_in[name]
    offered = {point.name.lower(): point for point in entry_points(group="mvclust.protocols")}
    if name not in offered:
        raise unknown("protocol", name, [*built_in, *offered])
    try:
        return offered[name].load()
    except (ImportError, AttributeError) as error:
        raise InputError(f"the protocol '{name}' cannot be imported: {error}") from None


def draw_mask(
    protocol: str,
    ratio: float,
    seed: int,
    n_samples: int,
    n_views: int,
    *,
    shared_draw: bool = False,
) -> Array:
    """n_samples × n_views, True where a sample is kept. Rows are in stored order.

    It is the mask that a config with this protocol, ratio and seed gets. With `shared_draw`, all
    the incomplete samples lose the same views.
    """
    drawn = {name: x for name, x in built_in_protocols().items() if issubclass(x, RandomMasks)}
    if protocol not in drawn:
        raise unknown("protocol that draws masks", protocol, drawn)
    masks = drawn[protocol](shared_draw=shared_draw)
    masks.check_ratio(ratio, n_samples, n_views)
    return masks.draw(ratio, seed, n_samples, n_views)


def order_rows(row_order: str, seed: int, labels: Array) -> Array:
    """The stored index of each row of a run. "sorted" is by class, and shuffled within classes."""
    if row_order not in get_args(RowOrder):
        raise unknown("row order", row_order, get_args(RowOrder))
    if row_order == "stored":
        return np.arange(len(labels))
    order = np.random.RandomState([_ORDER_STREAM, seed]).permutation(len(labels))
    return order[np.argsort(labels[order], kind="stable")] if row_order == "sorted" else order


def _exactly(ratio: float, n_samples: int) -> Fraction:
    """In floats, 0.29 × 100 would be under 29."""
    return Fraction(str(ratio)) * n_samples


def _remove_from_each_view(
    count: int, n_samples: int, n_views: int, rng: np.random.RandomState
) -> Array:
    """Each view loses the first `count` samples of its own ordering; then bare samples are mended.

    A sample with no view gets one back, and that view loses instead the next sample of its
    ordering that can spare it. While the ratio is possible, some view has such a sample.
    """
    present = np.ones((n_samples, n_views), dtype=bool)
    queues = []
    for v in range(n_views):
        ordering = rng.permutation(n_samples)
        present[ordering[:count], v] = False
        queues.append(iter(ordering[count:]))
    for bare in np.flatnonzero(~present.any(axis=1)):
        for v in rng.permutation(n_views):
            donor = next((i for i in queues[v] if present[i].sum() > 1), None)
            if donor is not None:
                present[bare, v], present[donor, v] = True, False
                break
    return present


def _partial_rows(count: int, n_views: int, rng: np.random.RandomState, *, fair: bool) -> Array:
    """Rows that each keep a view and lose one: by fair coins, or by a threshold drawn per row."""
    rows = np.ones((count, n_views), dtype=bool)
    while len(again := np.flatnonzero(rows.all(axis=1) | ~rows.any(axis=1))):
        threshold = 0.5 if fair else rng.rand(len(again), 1)
        rows[again] = rng.rand(len(again), n_views) >= threshold
    return rows
