"""Single precision, which halves the time of the solvers that large dense products dominate."""

from typing import TypeAlias

import numpy as np

Precision: TypeAlias = type[np.floating]

#: Smaller matrices gain little.
_LEAST_ENTRIES = 50_000
#: A residual under this would soon be lost in the rounding of single precision.
_LEAST_RESIDUAL = 1e-5


def working_precision(entries: int, residual: float = np.inf) -> Precision:
    """For matrices of this many entries, in an iteration that must resolve this residual."""
    return np.float32 if entries >= _LEAST_ENTRIES and residual >= _LEAST_RESIDUAL else np.float64
