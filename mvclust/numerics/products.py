"""Matrix products and sums in the shapes for which BLAS and SciPy are slow."""

from collections.abc import Iterator

import numpy as np
from scipy import linalg, sparse

from mvclust.numerics.arrays import Array, Matrix
from mvclust.numerics.compiled import compiled, vectorised

#: Up to this many multiplications OpenBLAS does not first copy its operands, which with few
#: columns takes twice as long as the product.
_UNPACKED = 900_000
_LEAST_ROWS = 16
#: BLAS multiplies about fifteen times as fast as SciPy's sparse loops.
_DENSE_SHARE = 1 / 15
#: A large symmetric matrix is read in tiles of this shape, which stay in the cache.
_TILE_HEIGHT, _TILE_WIDTH = 48, 384
#: BLAS runs at its full speed on strips of this many rows.
_STRIP = 128
#: Up to this size, a whole matrix stays in the cache.
_WHOLE_SIZE = 700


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


def add_product(C: Array, A: Matrix, B: Array) -> Array:
    """C + AB, in place, for a dense or CSR matrix A. C is stored by rows and has many columns."""
    if sparse.issparse(A):
        _add_sparse_product(C, A.indptr, A.indices, A.data, np.ascontiguousarray(B))
    elif C.size and len(B):
        gemm, by_columns = linalg.get_blas_funcs("gemm", (C,)), A.flags.f_contiguous
        gemm(1, B.T, A if by_columns else A.T, 1, C.T, trans_b=by_columns, overwrite_c=True)
    return C


@compiled
def _add_sparse_product(C: Array, starts: Array, columns: Array, A: Array, B: Array) -> None:
    for i in range(len(C)):
        out = C[i]
        for at in range(starts[i], starts[i + 1]):
            x, row = A[at], B[columns[at]]
            for j in range(len(out)):
                out[j] += x * row[j]


def sandwich(S: Matrix, M: Array) -> Array:
    """SMSᵀ for a sparse S and a dense, symmetric M."""
    return add_product(np.zeros_like(M), S, add_product(np.zeros_like(M), S, M).T)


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


def upper_tiles(n: int) -> Iterator[tuple[slice, slice]]:
    """Tiles that cover the upper triangle. The first of each strip begins with a diagonal block."""
    for top in range(0, n, _TILE_HEIGHT):
        for left in range(top, n, _TILE_WIDTH):
            yield slice(top, min(top + _TILE_HEIGHT, n)), slice(left, min(left + _TILE_WIDTH, n))


def symmetric_product(A: Array, B: Array) -> Array:
    """ABᵀ, where that is known to be symmetric. Little more than half of it is computed."""
    product = np.empty((len(A), len(A)), A.dtype)
    for top in range(0, len(A), _STRIP):
        strip = A[top : top + _STRIP] @ B[top:].T
        product[top : top + _STRIP, top:], product[top:, top : top + _STRIP] = strip, strip.T
    return product


def add_transpose(X: Array) -> Array:
    """X + Xᵀ, in place."""
    for rows, columns in upper_tiles(len(X)):
        X[rows, columns] = tile = X[rows, columns] + X[columns, rows].T
        X[columns, rows] = tile.T
    return X


def masked_times(K: Array, mask: Array, H: Array) -> Array:
    """ZH, where Z is K with zeros in the rows and columns at which `mask` is 0."""
    if len(K) <= _WHOLE_SIZE:
        return ((H.T * mask) @ K * mask).T
    kept = np.flatnonzero(mask).astype(np.uintp)
    H, product = H[kept], np.zeros((len(kept), H.shape[1]))
    for rows, columns in upper_tiles(len(kept)):
        tile = _gather(K, kept[rows], kept[columns])
        if rows.start == columns.start:
            tile[:, : len(tile)] /= 2  # both products below add the diagonal block
        product[rows] += tile @ H[columns]
        product[columns] += tile.T @ H[rows]
    whole = np.zeros((len(K), H.shape[1]))
    whole[kept] = product
    return whole


@compiled
def add_upper(strip: Array, K: Array, mask: Array, weight: float, top: int) -> None:
    """To the rows from `top` on, add weight·Z right of the diagonal, and half of that on it."""
    for i in range(top, top + len(strip)):
        if mask[i]:
            out, row, seen = strip[i - top, i:], K[i, i:], mask[i:]
            for j in range(len(out)):
                out[j] += weight * seen[j] * row[j]
            out[0] -= weight * row[0] / 2


@compiled
def add_masked(tile: Array, K: Array, mask: Array, top: int, left: int) -> None:
    """Add the tile of Z that starts at (top, left). Z is as in `masked_times`."""
    seen = mask[left:]
    for i in range(len(tile)):
        if mask[top + i]:
            out, row = tile[i], K[top + i, left:]
            for j in range(len(out)):
                out[j] += seen[j] * row[j]


@compiled
def _gather(K: Array, rows: Array, columns: Array) -> Array:
    tile = np.empty((len(rows), len(columns)))
    for i in range(len(rows)):
        out, row = tile[i], K[rows[i]]
        for j in range(len(columns)):
            out[j] = row[columns[j]]
    return tile
