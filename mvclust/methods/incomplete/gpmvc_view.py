"""GPMVC's factorisation of one view. A fit takes 30,000 small steps, so they are compiled.

The factors U (d × c) and V (n × c) are padded, so that a step works on eight columns at once. The
padding takes part in the arithmetic, but no real column ever reads it.
"""

from typing import Any

import numpy as np
from scipy import sparse

from mvclust.numerics.arrays import Array, Matrix, squared_row_norms, transposed, unit_rows
from mvclust.numerics.compiled import compiled
from mvclust.numerics.lanes import LANES, each, gram, inner, load, multiply, padded, store

_STARTS, _START_SWEEPS = 10, 30
#: Added to denominators, and the least entry of a factor: smaller ones make subnormal products.
_FLOOR = 1e-100


class Factorisation:
    """X ≈ VUᵀ for one view, with a graph W that already carries γ."""

    def __init__(self, X: Matrix, W: Matrix) -> None:
        # With the few columns of a factor, a sparse product wins up to a high density.
        is_sparse = sparse.issparse(X) or np.count_nonzero(X) < 0.25 * X.size
        self.X = sparse.csr_array(X) if is_sparse else np.ascontiguousarray(X)
        self.W, self.degrees = W, W.sum(axis=1)
        self.energy = squared_row_norms(X).sum()
        self._operands = _parts(self.X), _parts(transposed(self.X)), _parts(W), self.degrees

    def start(self, c: int, n_sweeps: int, rng: np.random.RandomState) -> None:
        """The view's own NMF: the best of several random starts goes on to `n_sweeps` in all."""
        trials = []
        for _ in range(_STARTS):
            Ut, V = rng.rand(c, self.X.shape[1]), rng.rand(self.X.shape[0], c)
            self.U, self.V = unit_rows(Ut).T, V * np.sqrt(squared_row_norms(Ut))
            self.sweep(_START_SWEEPS, self.V, delta=0.0, normalise=False)
            trials.append((self.loss(), self.U, self.V))
        _, self.U, self.V = min(trials, key=lambda trial: trial[0])
        self.sweep(n_sweeps - _START_SWEEPS, self.V, delta=0.0, normalise=False)
        totals = self.U.sum(axis=0)
        self.U, self.V = self.U / totals, self.V * totals

    def sweep(self, n_sweeps: int, target: Array, *, delta: float, normalise: bool = True) -> None:
        """Update V and then U this many times. `target` is the view's rows of V*.

        To `normalise` is to make the columns of U sum to 1 after each update, with VUᵀ unchanged.
        Where δ is not zero, they must do so from the start.
        """
        c, delta = target.shape[1], float(delta)
        U, V, pull = padded(self.U), padded(self.V), padded(delta * target)
        room = padded(U), padded(V), padded(V), padded(np.zeros((c, c)))
        U = _sweep(self._operands, U, V, pull, delta, room, n_sweeps, normalise)
        self.U, self.V = U[:, :c], V[:, :c]

    def loss(self) -> float:
        """‖X − VUᵀ‖² + tr(VᵀLap(W)V)."""
        V, U = self.V, self.U
        linear = V @ (U.T @ U) - 2 * (self.X @ U) + self.degrees[:, None] * V - self.W @ V
        return self.energy + np.vdot(linear, V)


def _parts(A: Matrix) -> Any:
    """A matrix in the form that `multiply` takes."""
    return (A.indptr.astype(int), A.indices.astype(int), A.data) if sparse.issparse(A) else A


@compiled
def _sweep(
    operands: tuple[Any, Any, Any, Array],
    U: Array,
    V: Array,
    pull: Array,
    delta: float,
    room: tuple[Array, Array, Array, Array],
    n_sweeps: int,
    normalise: bool,
) -> Array:
    """Change V in place, and return U. `pull` is δV*, and `room` is for intermediate results."""
    X, Xt, W, degrees = operands
    new_U, new_V, WV, square = room
    for _ in range(n_sweeps):
        multiply(X, U, new_V)
        multiply(W, V, WV)
        gram(U, square)
        _update_codes(V, new_V, WV, square, degrees, pull, delta)
        multiply(Xt, new_V, new_U)
        gram(new_V, square)
        for k in range(0, U.shape[1], LANES):
            sums = _update_basis(U, new_V, new_U, square, pull, delta, k)
            sums = sums if normalise else each(1.0)
            _scale(new_U, k, each(1.0) / sums, new_U)
            _scale(new_V, k, sums, V)
        U, new_U = new_U, U
    return U


@inner
def _update_codes(
    V: Array, XU: Array, WV: Array, UtU: Array, degrees: Array, pull: Array, delta: float
) -> None:
    """Overwrite XU with the new V = V ∘ (XU + WV + δV*) / (VUᵀU + DV + δV)."""
    for k in range(0, V.shape[1], LANES):
        for i in range(len(V)):
            above = load(XU, i, k) + load(WV, i, k) + load(pull, i, k)
            below = each(degrees[i] + delta) * load(V, i, k) + each(_FLOOR)
            for h in range(len(UtU)):
                below = below + each(V[i, h]) * load(UtU, h, k)
            store(XU, i, k, max(load(V, i, k) * above / below, each(_FLOOR)))


@inner
def _update_basis(
    U: Array, V: Array, XtV: Array, VtV: Array, pull: Array, delta: float, k: int
) -> Any:
    """Overwrite XᵀV with the new U = U ∘ (XᵀV + δΣ V∘V*) / (UVᵀV + δΣ V∘V), and return ΣU.

    Each Σ adds up a column. This handles the eight columns from k on.
    """
    agreement = squares = sums = each(0.0)
    for i in range(len(V)):
        agreement = agreement + load(V, i, k) * load(pull, i, k)
        squares = squares + load(V, i, k) * load(V, i, k)
    for j in range(len(U)):
        below = each(delta) * squares + each(_FLOOR)
        for h in range(len(VtV)):
            below = below + each(U[j, h]) * load(VtV, h, k)
        u = max(load(U, j, k) * (load(XtV, j, k) + agreement) / below, each(_FLOOR))
        store(XtV, j, k, u)
        sums = sums + u
    return sums


@inner
def _scale(A: Array, k: int, factors: Any, scaled: Array) -> None:
    for i in range(len(A)):
        store(scaled, i, k, load(A, i, k) * factors)
