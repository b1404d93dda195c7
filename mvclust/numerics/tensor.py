"""Shrinkage in the t-SVD nuclear norm."""

import numpy as np
from scipy import fft

from mvclust.numerics.arrays import Array
from mvclust.numerics.proximal import shrink_factors


def shrink_tubes(T: Array, tau: float, *, axis: int = 1) -> tuple[Array, float]:
    """The proximal step of τ‖·‖_⊛ for V stacked n × n matrices, and that norm of the result.

    T has shape (V, n, n). The DFT runs along `axis` (1: the row index, 2: the column index),
    which is an axis of samples, so **the result depends on their order**. The norm is
    (1/n) Σ_f ‖T̂_f‖_* over the V × n slices T̂_f of the unnormalised DFT. Each slice is shrunk
    through its V × V Gram matrix, and only the frequencies of a real FFT are needed.
    """
    n = T.shape[axis]
    slices = np.moveaxis(fft.rfft(T, axis=axis), axis, 0)
    if axis == 2:
        slices = np.ascontiguousarray(slices)  # BLAS needs a unit stride within each slice
    squares, W = np.linalg.eigh(slices @ slices.conj().mT)
    sigma = np.sqrt(np.maximum(squares, 0.0))
    factors = shrink_factors(sigma, tau)
    shrunk = ((W * factors[:, None, :]) @ W.conj().mT) @ slices
    norms = (sigma * factors).sum(axis=1)
    conjugates = norms[1 : (n + 1) // 2]
    return fft.irfft(np.moveaxis(shrunk, 0, axis), n, axis=axis), (
        norms.sum() + conjugates.sum()
    ) / n
