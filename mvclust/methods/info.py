"""What a method declares about itself, for the planner, the tables and the docs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from mvclust._utils import memory
from mvclust.citation import Citation as Citation
from mvclust.errors import InputError
from mvclust.methods.cost import Size, evaluate, terms

_TYPICAL = Size(n=500, V=3, c=5, d=1000, z=1000, m=1000)
#: The cards on which the defaults were chosen where a release has only a grid.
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
        Raised whenever its results change, through shared code too. Part of every run's key.
    citation
        None for a method of this project.
    seconds, floats
        Its cost: the rough CPU seconds of one fit at its defaults, and the 8-byte numbers that it
        holds at its peak. Each is a polynomial in the variables of `cost.Size`, such as
        ``"8 n² + 9 Vn²"``. The schedule, the memory guard, `--dry-run` and the docs read them.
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
    deep
        It trains networks, and needs the extra `deep`.
    single_view
        It clusters the one view that its `view` parameter names; the harness tries each.
    order_dependent
        Its model runs along the sample index, so that the order of the rows matters.
    order_dependent_if
        A parameter and the value at which that is so, if it is not at the defaults.
    reconstructed
        Neither the authors' program nor their equations were available.
    note
        A sentence that goes under every table that shows it.
    cost, square_arrays, effort
        Summaries of the cost: a sentence, the coefficients of n² and Vn² in `floats`, and the
        seconds at n = 500. They can be given in place of `seconds` and `floats`.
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
    deep: bool = False
    single_view: bool = False
    order_dependent: bool = False
    order_dependent_if: tuple[str, str] | None = None
    reconstructed: bool = False
    note: str = ""
    search: Mapping[str, Sequence[Any]] = field(default_factory=dict, hash=False)
    chosen_on: tuple[str, ...] = ()
    cost: str = ""
    square_arrays: tuple[float, float] = (0, 0)
    effort: float = 1.0

    def __post_init__(self) -> None:
        derive = partial(object.__setattr__, self)
        if self.seconds:
            derive("effort", evaluate(self.seconds, _TYPICAL))
        if self.floats:
            derive("square_arrays", tuple(terms(self.floats).get(x, 0) for x in ("n²", "Vn²")))
        if self.seconds and self.floats:
            derive("cost", f"about {self.seconds} seconds, and {self.floats} numbers in memory")

    def expected_seconds(self, size: Size) -> float:
        return evaluate(self.seconds, size) if self.seconds else self.effort * (size.n / 500) ** 2

    def peak_bytes(self, size: Size) -> float:
        return 8 * evaluate(self.floats or "{:f} n² + {:f} Vn²".format(*self.square_arrays), size)

    def check_memory(self, n_samples: int, n_views: int) -> None:
        """Refuse before allocating n × n arrays that could never be held here."""
        needed, capacity = self.peak_bytes(Size(n_samples, n_views)), memory.capacity()
        if needed > capacity:
            raise InputError(
                f"{self.title} needs about {memory.gigabytes(needed)} at n = {n_samples:,}, and "
                f"this machine allows {memory.gigabytes(capacity)}. Use cofuse or opimc, whose "
                "memory is linear in n"
            )
