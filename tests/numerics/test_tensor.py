import numpy as np
import pytest
from numpy.testing import assert_allclose

from mvclust.numerics.proximal import shrink_tubes
from tests.literal.elrta import tubal_shrinkage


@pytest.mark.parametrize("shape", [(1, 6, 6), (2, 8, 8), (3, 7, 7), (4, 3, 3), (2, 6, 5)])
@pytest.mark.parametrize("axis", [1, 2])
def test_equals_an_svd_of_every_fourier_slice(shape, axis):
    T = np.random.RandomState(0).randn(*shape)
    T.setflags(write=False)
    shrunk, norm = shrink_tubes(T, 4.0, axis=axis)
    order = (axis, 3 - axis, 0)
    expected = tubal_shrinkage(T.transpose(order), 4.0)
    assert_allclose(shrunk.transpose(order), expected, atol=1e-10)
    sigma = np.linalg.svd(np.fft.fft(expected, axis=0), compute_uv=False)
    assert norm == pytest.approx(sigma.sum() / shape[axis])


def test_commutes_with_a_cyclic_shift_of_the_samples_but_not_with_a_shuffle():
    rng = np.random.RandomState(0)
    T = rng.randn(2, 9, 9)

    def commutes(order):
        reordered = shrink_tubes(T[:, order][:, :, order], 5.0)[0]
        return np.allclose(reordered, shrink_tubes(T, 5.0)[0][:, order][:, :, order])

    assert commutes(np.roll(np.arange(9), 4))
    assert not commutes(rng.permutation(9))
