"""Eight numbers that compiled loops add and multiply at once, in one vector register.

Numba vectorises long loops by itself, but not the few columns of a thin factor. Here such a matrix
is `padded` to a multiple of eight columns, and a loop loads eight entries of a row as one value.
Importing this module imports Numba, so import it only when a fit starts.
"""

import operator
from functools import partial
from typing import Any

import numpy as np

from mvclust.numerics.arrays import Array
from mvclust.numerics.compiled import load_numba

numba = load_numba()
types, extending, ir = numba.types, numba.extending, numba.core.cgutils.ir
#: Marks a function that compiled loops may call.
inner = extending.register_jitable

LANES = 8
_VECTOR = ir.VectorType(ir.DoubleType(), LANES)


_LANES = type("Lanes", (types.Type,), {})("lanes")
extending.register_model(type(_LANES))(partial(extending.models.PrimitiveModel, be_type=_VECTOR))


def padded(A: Array) -> Array:
    """A copy of A, with columns of zeros up to a multiple of eight."""
    width = -(-A.shape[1] // LANES) * LANES
    room = np.zeros(len(A) * width + LANES)
    first = -room.ctypes.data % (8 * LANES) // 8  # Loads are faster from the start of a cache line.
    copy = room[first : first + len(A) * width].reshape(len(A), width)
    copy[:, : A.shape[1]] = A
    return copy


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.args[0]
    array = context.make_array(kind)(context, builder, arguments[0])
    entry = numba.core.cgutils.get_item_pointer(context, builder, kind, array, arguments[1:3])
    return builder.bitcast(entry, _VECTOR.as_pointer())


@extending.intrinsic
def load(_: Any, A: Any, i: Any, j: Any) -> Any:
    """A[i, j:j + 8], for an A that is stored by rows."""

    def emit(context: Any, builder: Any, *call: Any) -> Any:
        return builder.load(_address(context, builder, *call), typ=_VECTOR, align=8)

    return _LANES(A, types.intp, types.intp), emit


@extending.intrinsic
def store(_: Any, A: Any, i: Any, j: Any, value: Any) -> Any:
    """A[i, j:j + 8] = value."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[3], _address(context, builder, signature, arguments), align=8)

    return types.void(A, types.intp, types.intp, _LANES), emit


@extending.intrinsic
def each(_: Any, number: Any) -> Any:
    """The number in each of the eight lanes."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_VECTOR(None), arguments[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))

    return _LANES(types.float64), emit


def _define(operation: Any, instruction: Any) -> None:
    @extending.intrinsic
    def apply(_: Any, a: Any, b: Any) -> Any:
        return _LANES(a, b), lambda _context, builder, _signature, pair: instruction(builder, *pair)

    @extending.overload(operation)
    def for_lanes(a: Any, b: Any) -> Any:
        def call(a: Any, b: Any) -> Any:
            return apply(a, b)

        return call if a == b == _LANES else None


_define(operator.add, lambda builder, a, b: builder.fadd(a, b, flags=["contract"]))
_define(operator.mul, lambda builder, a, b: builder.fmul(a, b, flags=["contract"]))
_define(operator.truediv, lambda builder, a, b: builder.fdiv(a, b))
_define(max, lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))


@inner
def multiply(A: Any, B: Array, product: Array) -> None:
    """Fill `product` with AB, for a padded B. A is a dense matrix, or the three parts of a CSR."""
    if isinstance(A, tuple):
        _multiply_sparse(A[0], A[1], A[2], B, product)
    else:
        _multiply_dense(A, B, product)


@inner
def _multiply_sparse(starts: Array, columns: Array, A: Array, B: Array, product: Array) -> None:
    for k in range(0, B.shape[1], LANES):
        for i in range(len(product)):
            total = each(0.0)
            for at in range(np.uintp(starts[i]), np.uintp(starts[i + 1])):
                total = total + each(A[at]) * load(B, columns[at], k)
            store(product, i, k, total)


@inner
def _multiply_dense(A: Array, B: Array, product: Array) -> None:
    """Six rows share each load from B. The last row may repeat."""
    last = len(A) - 1
    for a in range(0, len(A), 6):
        b, c, d = min(a + 1, last), min(a + 2, last), min(a + 3, last)
        e, f = min(a + 4, last), min(a + 5, last)
        Aa, Ab, Ac, Ad, Ae, Af = A[a], A[b], A[c], A[d], A[e], A[f]
        for k in range(0, B.shape[1], LANES):
            sa = sb = sc = sd = se = sf = each(0.0)
            for j in range(A.shape[1]):
                x = load(B, j, k)
                sa, sb, sc = sa + each(Aa[j]) * x, sb + each(Ab[j]) * x, sc + each(Ac[j]) * x
                sd, se, sf = sd + each(Ad[j]) * x, se + each(Ae[j]) * x, sf + each(Af[j]) * x
            for i, total in ((a, sa), (b, sb), (c, sc), (d, sd), (e, se), (f, sf)):
                store(product, i, k, total)


@inner
def gram(B: Array, product: Array) -> None:
    """Fill `product` with the first rows of BᵀB, for a padded B. Five rows share each load."""
    c = len(product)
    for a in range(0, c, 5):
        b, d, e, f = min(a + 1, c - 1), min(a + 2, c - 1), min(a + 3, c - 1), min(a + 4, c - 1)
        for k in range(0, B.shape[1], LANES):
            sa = sb = sd = se = sf = each(0.0)
            for j in range(len(B)):
                x = load(B, j, k)
                sa, sb, sd = sa + each(B[j, a]) * x, sb + each(B[j, b]) * x, sd + each(B[j, d]) * x
                se, sf = se + each(B[j, e]) * x, sf + each(B[j, f]) * x
            for i, total in ((a, sa), (b, sb), (d, sd), (e, se), (f, sf)):
                store(product, i, k, total)
