"""Evening out the principal axes of a dense view."""

import numpy as np

from mvclust.numerics.arrays import Array
from mvclust.numerics.linalg import narrow


def soft_whiten(X: Array, known: int | None = None) -> Array:
    """Centred X on its principal axes, with each variance λ changed to λ²/(λ² + τ²).

    τ is twice the mean of the non-zero variances. Axes well above τ become equally strong, so
    that no single one (the lighting of a face) decides a distance. Axes below it fade, where
    plain whitening would raise their noise to the level of the signal. Rows after the first
    `known` are given the map that those decide.
    """
    if known is not None and known < len(X):
        white = soft_whiten(X[:known])
        return np.vstack([white, X[known:] @ np.linalg.lstsq(X[:known], white, rcond=1e-6)[0]])
    X = narrow(X)
    variances, axes = np.linalg.eigh(X.T @ X / len(X))
    kept = variances > 1e-10 * variances[-1]
    variances, axes = variances[kept], axes[:, kept]
    return X @ (axes * np.sqrt(variances / (variances**2 + (2 * variances.mean()) ** 2)))


def top_deviation(X: Array) -> float:
    """The standard deviation of centred X along its first principal axis."""
    return float(np.sqrt(np.linalg.eigvalsh(_smaller_gram(X))[-1] / len(X)))


def are_decorrelated(Z: Array) -> bool:
    """Whether z-scored columns are clearly less correlated than independent ones would be.

    That is the mark of principal components, or of a subset of their rows. For independent
    columns (n − 1) Σ r² over the p pairs is about χ² with p degrees of freedom; the test is for
    three standard deviations below its mean, which takes seven columns or more.
    """
    n, d = Z.shape
    pairs = d * (d - 1) / 2
    statistic = (n - 1) * (np.square(_smaller_gram(Z) / (n - 1)).sum() - d) / 2
    return bool(d > 1 and statistic < pairs - 3 * np.sqrt(2 * pairs))


def _smaller_gram(X: Array) -> Array:
    """XᵀX or XXᵀ, which have the same non-zero eigenvalues."""
    return X.T @ X if X.shape[1] <= len(X) else X @ X.T
