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
    through its V × V Gram matrix.
    """
    if axis == 2:
        shrunk, norm = shrink_tubes(T.mT, tau)
        return shrunk.mT, norm
    _, n, width = T.shape
    # Two real columns x, y travel as one, x + iy, which halves the FFT's work for every n. They
    # need no unpacking, since one V × V matrix acts on all the columns of a slice.
    padded = np.zeros((n, len(T), width + width % 2), T.dtype)
    padded[:, :, :width] = T.swapaxes(0, 1)
    slices = fft.fft(padded.view(np.result_type(T, np.complex64)), axis=0, overwrite_x=True)
    gram = np.vecdot(slices[:, None], slices[:, :, None]).astype(complex, copy=False)
    squares, W = np.linalg.eigh((gram + gram[-np.arange(n)].conj()) / 2)
    sigma = np.sqrt(np.maximum(squares, 0.0))
    # Singular values that the Gram matrix cannot resolve must lose less than τ, not everything.
    factors = shrink_factors(np.maximum(sigma, np.finfo(T.dtype).eps ** 0.5 * sigma[:, -1:]), tau)
    mixing = ((W * factors[:, None, :]) @ W.conj().mT).astype(slices.dtype, copy=False)
    shrunk = fft.ifft(mixing @ slices, axis=0, overwrite_x=True)
    Z = np.ascontiguousarray(shrunk.view(T.dtype)[:, :, :width].swapaxes(0, 1))
    return Z, float(np.sum(sigma * factors)) / n
