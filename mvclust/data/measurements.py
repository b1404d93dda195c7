"""Telling measurements from the other numbers in a table: counters, totals, annotations and codes.

The tests have no list of titles. They look at how a column differs from its neighbours.
"""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from mvclust.numerics.arrays import Array

#: The numbers that people write for a missing value.
_CODES = [sign * (10**digits - 1) for digits in range(3, 8) for sign in (-1, 1)]
_CODES += [-9, -99, -99.9, -99.99, -999.9, -999.99, 999.9, 9999.9]
#: Only so many values of each column are compared.
_MOST = 2000


def counts_rows(X: Array) -> Array:
    """For each column, whether it goes 0, 1, 2, … or 1, 2, 3, … down the rows."""
    if len(X) < 5:
        return np.zeros(X.shape[1], bool)
    found = np.isin(X[0], (0, 1)) & (X[-1] == X[0] + len(X) - 1)
    found[found] = (np.diff(X[:, found], axis=0) == 1).all(axis=0)
    return found


def numbers_rows(X: Array) -> Array:
    """For each column, whether it is a counter whose rows were then sorted, or partly removed.

    Its values are different whole numbers that lie close together. If many columns are like that,
    they are ranks.
    """
    n, found = len(X), np.zeros(X.shape[1], bool)
    span = X.max(axis=0) - X.min(axis=0)
    for j in np.flatnonzero((n - 1 <= span) & (span <= 3 * n) & (X[0] % 1 == 0) & (n >= 15)):
        is_close = span[j] <= 1.25 * n or (np.diff(X[:, j]) > 0).all()
        found[j] = is_close and not (X[:, j] % 1).any() and len(np.unique(X[:, j])) == n
    return found & (2 * found.sum() <= len(found) + 1)


def find_total(X: Array) -> int | None:
    """The column that is the sum of all the others, if there is one."""
    with np.errstate(all="ignore"):
        halves = X.sum(axis=1, where=~np.isnan(X)) / 2
        row = int(abs(halves).argmax())
        for j in np.flatnonzero(np.isclose(X[row], halves[row], 1e-6, 0)):
            given = np.isfinite(X[:, j])
            if np.allclose(X[given, j], halves[given], 1e-6, 0):
                others = np.nan_to_num(np.delete(X[given], j, axis=1))
                has_terms = (np.count_nonzero(others, axis=1) >= 4).any()
                if has_terms and abs(X[given, j]).max() > abs(others).max():
                    return int(j)
    return None


def find_gap_code(X: Array) -> tuple[int, int] | None:
    """The row and column of a value such as −999 that is far from all the others in its column.

    One large count may be 999 by chance, so a positive code must repeat, or exceed the whole table.
    """
    low, high = np.fmin.reduce(X, axis=0), np.fmax.reduce(X, axis=0)
    for j in np.flatnonzero(np.isin(low, _CODES) | np.isin(high, _CODES)):
        column = X[:, j]
        for code in {low[j], high[j]} & set(_CODES):
            rest = column[np.isfinite(column) & (column != code)]
            if len(rest) < 5 or np.abs(rest - code).min() <= 2 * np.ptp(rest):
                continue
            is_repeated = (column == code).sum() > 1
            if is_repeated or code <= -99 or abs(code) > 3 * np.nanmax(abs(X[code != X])):
                return int((column == code).argmax()), int(j)
    return None


def unlike_samples(X: Array, titles: Sequence[str]) -> Array:
    """For each column, whether it seems to describe the features, while the others are samples."""
    if X.shape[1] < 6 or len(X) < 5:
        return np.zeros(X.shape[1], bool)
    X = np.nan_to_num(X[:_MOST], posinf=0, neginf=0)
    patterns = _patterns(titles)
    is_word = np.char.find(patterns, "9") < 0
    is_odd = _has_other_values(X, 0.6) | _is_unrelated(X) | _is_mean(X)
    return _at_edges((is_odd | (is_word & (is_word.mean() < 0.4))) & ~_is_usual(patterns, 0.6))


def unlike_features(X: Array, titles: Sequence[str]) -> Array:
    """For each column, whether it seems to describe the samples, among features of one kind.

    Features often differ in their kind. So this needs numbered titles, or very many columns.
    """
    is_usual = _is_usual(_patterns(titles), 0.8)
    if len(X) < 10 or not all(titles) or not (is_usual.sum() >= 8 or len(titles) >= 100):
        return np.zeros(X.shape[1], bool)
    X = np.nan_to_num(X[:_MOST], posinf=0, neginf=0)
    return _at_edges(~is_usual & _has_other_values(X, 0.8, by_sign=False))


def _patterns(titles: Sequence[str]) -> Array:
    """Each title with "a" for a word, and "9" for a code such as S001.

    >>> _patterns(["S001", "TCGA-A1-A0SB", "log2FoldChange"]).tolist()
    ['9', 'a-9-9', 'a']
    """

    def kind(found: re.Match[str]) -> str:
        part = found[0]
        return "9" if part[-1].isdigit() or 4 * sum(map(str.isdigit, part)) >= len(part) else "a"

    return np.array([re.sub(r"[^\W_]+", kind, title) for title in titles])


def _is_usual(patterns: Array, share: float) -> Array:
    """Which have the pattern of this share of all. It must have a code: all words are alike."""
    usual, count = Counter(patterns.tolist()).most_common(1)[0]
    return (patterns == usual) & ("9" in usual and count >= share * len(patterns))


def _has_other_values(X: Array, share: float, *, by_sign: bool = True) -> Array:
    """Which columns differ from this share of all in being whole, in sign, or in size."""
    filled = np.asarray(np.count_nonzero(X, axis=0))
    is_telling = filled >= max(3, len(X) / 5)
    found = np.zeros(X.shape[1], bool)
    if not is_telling.any():
        return found
    for trait in [(X % 1).any(axis=0), *([(X < 0).any(axis=0)] if by_sign else [])]:
        if max(having := np.asarray(trait)[is_telling].mean(), 1 - having) >= share:
            found |= trait != (having > 0.5)
    sizes = np.log10(abs(X).sum(axis=0) / np.maximum(filled, 1) + 1e-300)
    low, high = np.quantile(sizes[is_telling], [(1 - share) / 2, (1 + share) / 2])
    margin = 1.3 + 2 * (high - low)
    return (found | (sizes < low - margin) | (sizes > high + margin)) & is_telling


def _is_unrelated(X: Array) -> Array:
    """Samples usually agree on which features are large. Which columns alone do not?"""
    ranks = X.argsort(axis=0, kind="stable").argsort(axis=0) - (len(X) - 1) / 2
    typical = np.median(ranks, axis=1)
    agreement = typical @ ranks / (np.linalg.norm(typical) * np.linalg.norm(ranks[:, 0]) or 1)
    return (agreement < 0.3) & (np.quantile(agreement, 0.3) > 0.7) & (len(X) >= 20)


def _is_mean(X: Array) -> Array:
    """Which columns are the mean of all, up to rounding."""
    errors = abs(X - X.mean(axis=1, keepdims=True)).mean(axis=0)
    return errors < 0.02 * np.median(errors)


def _at_edges(flags: Array) -> Array:
    """The flagged columns before the first other one, and after the last. They must be few."""
    found = np.minimum.accumulate(flags) | np.minimum.accumulate(flags[::-1])[::-1]
    return found & (2 * found.sum() < len(found))
