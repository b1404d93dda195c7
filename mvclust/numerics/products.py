"""Matrix products in the shapes for which BLAS and SciPy are not tuned."""

import numpy as np
from scipy import sparse

from mvclust.numerics.arrays import Array, Matrix
from mvclust.numerics.compiled import compiled, vectorised

#: Up to this many multiplications OpenBLAS does not first copy its operands, which with few
#: columns takes twice as long as the product.
_UNPACKED = 900_000
_LEAST_ROWS = 16
#: BLAS multiplies about fifteen times as fast as SciPy's sparse loops.
_DENSE_SHARE = 1 / 15


def for_wide_products(A: Matrix) -> Matrix:
    """A, made dense if it has too many entries for products with many columns to gain by CSR."""
    is_full = sparse.issparse(A) and A.nnz > _DENSE_SHARE * A.shape[0] * A.shape[1]
    return A.toarray() if is_full else A


def times(A: Matrix, B: Array) -> Array:
    """AB for a dense or CSR matrix A."""
    product = np.empty((A.shape[0], B.shape[1]), np.result_type(A.dtype, B.dtype))
    if sparse.issparse(A):
        sparse_times(A.indptr, A.indices, A.data, B, product)
    elif (step := _UNPACKED // max(B.size, 1)) < _LEAST_ROWS or not A.flags.c_contiguous:
        np.matmul(A, B, out=product)
    else:
        B = np.ascontiguousarray(B)
        for start in range(0, len(A), step):
            np.matmul(A[start : start + step], B, out=product[start : start + step])
    return product


@compiled
def sparse_times(starts: Array, columns: Array, values: Array, B: Array, product: Array) -> None:
    """Fill `product` with AB for the CSR parts of A. Six sums at a time stay in registers."""
    last = B.shape[1] - 1
    for a in range(0, last + 1, 6):
        b, c, d = min(a + 1, last), min(a + 2, last), min(a + 3, last)
        e, f = min(a + 4, last), min(a + 5, last)
        for i in range(len(product)):
            sa = sb = sc = sd = se = sf = 0.0
            for at in range(np.uintp(starts[i]), np.uintp(starts[i + 1])):
                j, x = np.uintp(columns[at]), values[at]
                sa, sb, sc = sa + x * B[j, a], sb + x * B[j, b], sc + x * B[j, c]
                sd, se, sf = sd + x * B[j, d], se + x * B[j, e], sf + x * B[j, f]
            product[i, a], product[i, b], product[i, c] = sa, sb, sc
            product[i, d], product[i, e], product[i, f] = sd, se, sf


class DenseLaplacian:
    """Lap(S), or Lap(S∘S) if `squared`, for a dense S with a zero diagonal. It is never formed."""

    def __init__(self, S: Array, *, squared: bool = False) -> None:
        self._S, self._squared = S, squared
        self._degrees = self.spread(np.ones((len(S), 1)))[:, 0]

    def diagonal(self) -> Array:
        return self._degrees

    def spread(self, X: Array) -> Array:
        """(S + Sᵀ)X/2."""
        product = np.zeros(X.shape[::-1], self._S.dtype)
        _add_both_ways(self._S, self._squared, np.ascontiguousarray(X.T, product.dtype), product)
        return product.T.astype(float) / 2

    def __matmul__(self, X: Array) -> Array:
        return self._degrees[:, None] * X - self.spread(X)


@vectorised
def _add_both_ways(S: Array, squared: bool, X: Array, product: Array) -> None:
    """Add X(S + Sᵀ) to `product`, in one pass over S, four rows at a time."""
    n, zero, one = len(S), S.dtype.type(0), S.dtype.type(1)
    for a in range(0, n, 4):
        b, c, d = min(a + 1, n - 1), min(a + 2, n - 1), min(a + 3, n - 1)
        Sa, Sb, Sc, Sd = S[a], S[b], S[c], S[d]
        # The last rows repeat, and count once.
        in_b, in_c, in_d = one if b > a else zero, one if c > b else zero, one if d > c else zero
        for k in range(len(X)):
            x, out = X[k], product[k]
            xa, xb, xc, xd = x[a], x[b] * in_b, x[c] * in_c, x[d] * in_d
            ya = yb = yc = yd = zero
            for j in range(n):
                sa, sb, sc, sd = Sa[j], Sb[j], Sc[j], Sd[j]
                if squared:
                    sa, sb, sc, sd = sa * sa, sb * sb, sc * sc, sd * sd
                ya, yb, yc, yd = ya + sa * x[j], yb + sb * x[j], yc + sc * x[j], yd + sd * x[j]
                out[j] += sa * xa + sb * xb + sc * xc + sd * xd
            out[a] += ya
            out[b] += yb * in_b
            out[c] += yc * in_c
            out[d] += yd * in_d
