"""Shrinkage in the t-SVD nuclear norm."""

from itertools import product

import numpy as np
from scipy import fft

from mvclust.numerics.arrays import Array
from mvclust.numerics.proximal import shrink_factors

_TILE = 256


def shrink_tubes(T: Array, tau: float, *, axis: int = 1) -> tuple[Array, float]:
    """The proximal step of τ‖·‖_⊛ for V stacked n × n matrices, and that norm of the result.

    T has shape (V, n, n). The DFT runs along `axis` (1: the row index, 2: the column index),
    which is an axis of samples, so **the result depends on their order**. The norm is
    (1/n) Σ_f ‖T̂_f‖_* over the V × n slices T̂_f of the unnormalised DFT. Each slice is shrunk
    through its V × V Gram matrix.
    """
    Z = np.empty_like(T, order="C")
    source, target = (T.mT, Z.mT) if axis == 2 else (T, Z)
    V, n, width = source.shape
    # Two real columns x, y travel as one, x + iy, which halves the FFT's work for every n. They
    # need no unpacking, since one V × V matrix acts on all the columns of a slice.
    padded = np.zeros((n, V, width + width % 2), T.dtype)
    _copy(source, padded[:, :, :width].swapaxes(0, 1))
    slices = fft.fft(padded.view(np.result_type(T, np.complex64)), axis=0, overwrite_x=True)
    gram = np.vecdot(slices[:, None], slices[:, :, None]).astype(complex, copy=False)
    squares, W = np.linalg.eigh((gram + gram[-np.arange(n)].conj()) / 2)
    sigma = np.sqrt(np.maximum(squares, 0.0))
    # Singular values that the Gram matrix cannot resolve must lose less than τ, not everything.
    factors = shrink_factors(np.maximum(sigma, np.finfo(T.dtype).eps ** 0.5 * sigma[:, -1:]), tau)
    mixing = ((W * factors[:, None, :]) @ W.conj().mT).astype(slices.dtype, copy=False)
    shrunk = fft.ifft(mixing @ slices, axis=0, overwrite_x=True)
    _copy(shrunk.view(T.dtype)[:, :, :width].swapaxes(0, 1), target)
    return Z, float(np.sum(sigma * factors)) / n


def _copy(source: Array, target: Array) -> None:
    """Tile by tile, so that a transposition stays in the processor's cache."""
    for i, j in product(*(range(0, size, _TILE) for size in source.shape[1:])):
        tile = np.s_[:, i : i + _TILE, j : j + _TILE]
        target[tile] = source[tile]
