"""Protocols that only hide samples from views."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from mvclust.data.cards import published_masks
from mvclust.data.dataset import Dataset
from mvclust.data.protocols.base import MASK_STREAM, Case, Protocol, exactly
from mvclust.data.views import check_coverage
from mvclust.errors import InputError, error_context
from mvclust.numerics.arrays import Array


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
        self.check_complete(dataset)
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
        count = self._count(exactly(ratio, n_samples), n_samples)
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
        count = self._count(exactly(ratio, n_samples), n_samples)
        rng = np.random.RandomState([MASK_STREAM, seed, count])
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
        if self._count(exactly(ratio, n_samples), n_samples) * n_views > n_samples * (n_views - 1):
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
        return _remove_from_each_view([count] * n_views, n_samples, rng)


@dataclass(eq=False)
class UnevenMissing(RandomMasks):
    """`random-missing`, with the ratio times a multiplier for each view."""

    name = "uneven-missing"
    ratio_meaning = "share of samples removed from a view whose multiplier is 1"
    options = ("multipliers",)

    multipliers: Sequence[float] = ()

    @property
    def sentence(self) -> str:
        which = "evenly spaced from 0.25 to 1.75, and dealt to the views at random for each seed"
        which = ", ".join(f"{x:g}" for x in self.multipliers) or which
        return (
            "Under the uneven-missing protocol, each view loses {ratios} of the samples times its "
            f"multiplier. The multipliers are {which}."
        )

    def check_ratio(self, ratio: float, n_samples: int, n_views: int) -> None:
        super().check_ratio(ratio, n_samples, n_views)
        if self.multipliers and len(self.multipliers) != n_views:
            raise InputError(f"there are {len(self.multipliers)} multipliers for {n_views} views")
        counts = self._counts(ratio, n_samples, n_views)
        if max(counts) >= n_samples or sum(counts) > n_samples * (n_views - 1):
            shares = ", ".join(f"{count / n_samples:.2g}" for count in counts)
            raise InputError(
                f"uneven-missing at ratio {ratio:g} would remove {shares} of the views, but each "
                "view must keep a sample and each sample a view. Use a smaller ratio"
            )

    def draw(self, ratio: float, seed: int, n_samples: int, n_views: int) -> Array:
        rng = np.random.RandomState([MASK_STREAM, seed])  # The ratios of a seed deal alike.
        counts = self._counts(ratio, n_samples, n_views)
        dealt = counts if self.multipliers else rng.permutation(counts).tolist()
        return _remove_from_each_view(dealt, n_samples, rng)

    def _counts(self, ratio: float, n_samples: int, n_views: int) -> list[int]:
        spaced = [Fraction(1, 4) + Fraction(3 * v, max(2 * n_views - 2, 1)) for v in range(n_views)]
        multipliers = [Fraction(str(x)) for x in self.multipliers] or spaced
        return [math.floor(x * exactly(ratio, n_samples)) for x in multipliers]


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


def _remove_from_each_view(counts: list[int], n_samples: int, rng: np.random.RandomState) -> Array:
    """Each view loses the first samples of its own ordering; then bare samples are mended.

    A sample with no view gets one back, and that view loses instead the next sample of its
    ordering that can spare it. While the ratio is possible, some view has such a sample.
    """
    present = np.ones((n_samples, n_views := len(counts)), dtype=bool)
    queues = []
    for v, count in enumerate(counts):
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
