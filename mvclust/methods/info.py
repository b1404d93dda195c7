"""What a method declares about itself, for the planner, the tables and the docs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from mvclust._utils import memory
from mvclust.citation import Citation
from mvclust.errors import InputError
from mvclust.methods.cost import Size, evaluate, terms

#: The cards on which the defaults were chosen if the authors' program has only a grid.
TRIAL_DATA = ("3sources", "webkb", "prokaryotic", "orl", "orl-descriptors")


def decades(low: int, high: int, step: int = 1) -> tuple[float, ...]:
    """
    >>> decades(-2, 2, 2)
    (0.01, 1.0, 100.0)
    """
    return tuple(float(f"1e{exponent}") for exponent in range(low, high + 1, step))


@dataclass(frozen=True, kw_only=True)
class Info:
    """Facts about a method.

    Attributes
    ----------
    title
        Its name in tables.
    revision
        Raise it whenever the results change, even through shared code. It is in every run's key.
    citation
        Its paper, as a `mvclust.citation.Citation`, or None if it has no paper.
    seconds, floats
        Its cost: the rough CPU seconds of one fit at its defaults, and the 8-byte numbers that it
        holds at its peak. Each is a polynomial in the variables of `cost.Size`, such as
        ``"8 n² + 9 Vn²"``. The schedule, the memory guard, `--dry-run` and the docs read them. If
        they are left out, mvclust assumes (n/500)² seconds and no memory.
    search
        The values of each parameter that `grid: paper` tries: the ranges of its paper or its
        authors' programs or, where they give none, some on each side of the default.
    chosen_on
        The cards with whose labels its defaults or its departures were chosen, here or by its
        authors. Tables mark those cells.
    takes
        "kernels" if it also accepts ``kernel="precomputed"``.
    needs_complete, needs_non_negative
        What the data must be.
    needs_some_complete
        It learns from the samples that have every view, and needs as many as there are clusters.
    takes_unaligned
        It can take samples whose rows do not correspond across the views, and gets `aligned`.
    linear
        It can separate only clusters that lie in linearly independent directions. In a view with
        few features they often do not, so the scaling `auto` then splits each feature by its sign.
    deep
        It trains networks, and needs the extra `deep`.
    single_view
        It clusters the one view that its `view` parameter names; mvclust tries each.
    order_dependent
        Its model runs along the sample index, so that the order of the rows matters.
    order_dependent_if
        A parameter and a value. The order of the rows matters if the parameter has that value.
    reconstructed
        Neither the authors' program nor their equations were available.
    note
        A sentence that goes under every table that shows it.
    """

    title: str
    revision: int = 1
    citation: Citation | None
    seconds: str = ""
    floats: str = ""
    takes: Literal["features", "kernels"] = "features"
    needs_complete: bool = False
    needs_non_negative: bool = False
    needs_some_complete: bool = False
    takes_unaligned: bool = False
    linear: bool = False
    deep: bool = False
    single_view: bool = False
    order_dependent: bool = False
    order_dependent_if: tuple[str, str] | None = None
    reconstructed: bool = False
    note: str = ""
    search: Mapping[str, Sequence[Any]] = field(default_factory=dict, hash=False)
    chosen_on: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        terms(self.seconds)  # these raise an error if a cost is badly written
        terms(self.floats)

    def depends_on_order(self, params: Mapping[str, Any]) -> bool:
        name, value = self.order_dependent_if or ("", None)
        return self.order_dependent or (name in params and params[name] == value)

    def expected_seconds(self, size: Size) -> float:
        return evaluate(self.seconds, size) if self.seconds else (size.n / 500) ** 2

    def peak_bytes(self, size: Size) -> float:
        return 8.0 * evaluate(self.floats, size)

    def check_memory(self, n_samples: int, n_views: int) -> None:
        """Refuse before allocating n × n arrays that could never be held here."""
        needed, capacity = self.peak_bytes(Size(n_samples, n_views)), memory.capacity()
        if needed > capacity:
            raise InputError(
                f"{self.title} needs about {memory.gigabytes(needed)} at n = {n_samples:,}, and "
                f"this machine allows {memory.gigabytes(capacity)}. Use cofuse or opimc, whose "
                "memory is linear in n"
            )
