"""A method's time and memory, as polynomials in the size of the data."""

import math
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self

import numpy as np

from mvclust.data.views import is_kept_sparse
from mvclust.numerics.arrays import Matrix, stored_values

_TERM = re.compile(r"(\d+\.?\d*(?:e-?\d+)?)? ?((?:[ndzmVc][²³]?)*)")
_POWERS = {"": 1, "²": 2, "³": 3}


class Size(NamedTuple):
    """The size of the data: n samples, V views or kernels, and c clusters.

    The views have d features in all, and store z numbers for an average sample, which is fewer if
    they are sparse. m is d with no view counted as wider than n.
    """

    n: int
    V: int
    c: int = 0
    d: int = 0
    z: float = 0
    m: int = 0

    @classmethod
    def of(cls, views: Sequence[Matrix], n_samples: int, n_clusters: int) -> Self:
        widths = [X.shape[1] for X in views]
        values = sum(
            np.count_nonzero(stored_values(X)) if is_kept_sparse(X) else X.size for X in views
        )
        narrowed = sum(min(width, n_samples) for width in widths)
        return cls(
            n_samples, len(views), n_clusters, sum(widths), float(values / n_samples), narrowed
        )


@cache
def terms(polynomial: str) -> dict[str, float]:
    """The coefficient of each product of variables.

    >>> terms("0.1 + 2e-9 Vn³ + nd")
    {'': 0.1, 'Vn³': 2e-09, 'nd': 1.0}
    """
    found = [_TERM.fullmatch(text.strip()) for text in polynomial.split("+") if text.strip()]
    if not all(found):
        raise ValueError(f"'{polynomial}' is not a sum of terms such as 8 Vn² in {Size._fields}")
    return {term[2]: float(term[1] or 1) for term in found if term}


def growth(polynomial: str) -> str:
    """The polynomial's highest power of n, or "" if there is no polynomial.

    >>> growth("1 + 2 nd + 3 Vn²")
    'n²'
    """
    powers = (power for product in terms(polynomial) for power in re.findall("n([²³]?)", product))
    return "n" + max(powers, key=_POWERS.__getitem__, default="") if polynomial else ""


@cache
def evaluate(polynomial: str, size: Size) -> float:
    """
    >>> evaluate("1 + 2 Vn²", Size(n=10, V=3))
    601.0
    """
    return sum(
        coefficient
        * math.prod(getattr(size, x) ** _POWERS[p] for x, p in re.findall("(.)([²³]?)", product))
        for product, coefficient in terms(polynomial).items()
    )
