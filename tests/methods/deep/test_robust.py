"""SURE and CANDY against their formulas, and on rows that do not correspond."""

import numpy as np
import pytest
import torch
from scipy.special import log_softmax
from torch import nn

from mvclust import methods
from mvclust.data.views import check_views
from mvclust.errors import InputError
from mvclust.methods.deep import candy, sure
from mvclust.methods.deep.base import Data
from mvclust.methods.deep.networks import bundle
from mvclust.metrics import score
from tests.methods.deep.small import SMALL
from tests.methods.deep.test_contrastive import unit
from tests.methods.deep.test_losses import A, B, C, same, t
from tests.planted import planted


def rows(M):
    return M / np.maximum(M.sum(axis=1, keepdims=True), 1e-7)


@pytest.mark.parametrize("threshold", [0.0, 0.5])
def test_candy_loss(threshold):
    def E(X, Y):
        return np.exp(-(2 - 2 * unit(X) @ unit(Y).T) / 0.07)

    def CE(X, K, T):
        return -(T * log_softmax(unit(X) @ K.T / 0.5, axis=1)).sum() / 36

    Z, K, total = [A, B], [unit(B + 2), unit(C + 2)], 0
    P = {(0, 1): K[1] + 0.2 * A, (1, 0): K[0] + 0.2 * C}
    near = [rows(E(keys, keys)) for keys in K]
    for v, w in P:
        cross = E(P[v, w], K[w])
        np.fill_diagonal(cross, cross.diagonal() / cross.diagonal().max())
        U, sizes, Vt = np.linalg.svd(rows(cross) @ near[w].T + 0.2 * np.eye(6))
        assert (sizes < threshold).any() == bool(threshold)
        T = rows(U * np.where(sizes < threshold, 0, sizes) @ Vt)
        total += (CE(Z[v], K[v], rows(near[v] @ near[v].T)) + CE(P[v, w], K[w], T)) / 2
    tensors = [*map(t, Z)], [*map(t, K)], {pair: t(X) for pair, X in P.items()}
    same(candy.CANDY(threshold=threshold)._loss(*tensors, True), total)


def test_candy_gives_each_row_of_the_first_view_its_best_partner():
    G, data = {(1, 0): lambda K: -K}, Data(check_views([A, B]), "cpu")
    partners = (unit(A) @ unit(-B).T).argmax(axis=1)
    expected = unit(np.hstack([unit(A), unit(B)[partners]]))
    same(candy.CANDY()._embed(data, [t(A), t(B)], G), expected)


def test_sure_pairs_each_known_sample_with_itself_and_distinct_others():
    pairs = sure.draw_pairs(t([3, 5, 8, 9]), 3, np.random.RandomState(0)).reshape(4, 4, 3)
    assert pairs[:, 0].tolist() == [[i, i, 1] for i in (3, 5, 8, 9)]
    for own in pairs[:, 1:]:
        assert len({*own[:, 1].tolist()} & {3, 5, 8, 9}) == 3
        assert own[:, 2].sum() == 0


def test_sure_loss_turns_robust_after_an_epoch_whose_negatives_pass_the_margin():
    decoders = [nn.Linear(8, 4), nn.Linear(8, 4)]
    net = bundle("cpu", encoders=[nn.Identity(), nn.Identity()], decoders=decoders)
    pairs = np.array([[0, 0, 1], [0, 1, 0], [2, 2, 1], [2, 5, 0], [3, 4, 0], [1, 3, 0]])
    loss = sure.PairLoss(net, Data(check_views([A, B]), "cpu"), t(pairs), 0.5)
    X, Y, is_true = A[pairs[:, 0]], B[pairs[:, 1]], pairs[:, 2] == 1
    delta, joined = np.linalg.norm(X - Y, axis=1), t(np.hstack([X, Y])).float()
    errors = sum(
        np.square(f(joined).detach().numpy() - x).mean()
        for f, x in zip(decoders, (X, Y), strict=True)
    )
    loss.set_margin(6)
    assert loss.margin == round(delta[is_true].mean() + delta[~is_true].mean())
    loss.margin = m = delta[~is_true].mean() - 0.01
    for time, factor in [(0.5, 1), (1.0, 1), (1.5, delta / m)]:
        terms = np.where(is_true, delta**2, factor * np.maximum(m - delta, 0) ** 2)
        assert loss(loss.rows, time).item() == pytest.approx(terms.sum() / 12 + errors / 2, 1e-5)


def test_sure_fills_from_the_nearest_codes_and_matches_greedily():
    present = np.ones((6, 2), dtype=bool)
    present[5, 1] = False
    found = sure.filled(Data(check_views([A, B], present), "cpu"), [t(A), t(B)])[1]
    nearest = np.argsort(np.linalg.norm(B[:5] - A[5], axis=1))[:3]
    same(found, np.vstack([B[:5], B[nearest].mean(axis=0)]))
    assert sure.greedy_match(torch.tensor([[2.0, 1, 3], [9, 0, 5], [9, 0, 0]])) == [1, 2, 0]


@pytest.mark.parametrize("name", ["sure", "candy"])
def test_they_cluster_the_first_view_although_a_third_of_the_pairs_are_wrong(name):
    (X, Y), truth = planted(n=120, dims=(24, 30))
    aligned = np.arange(120) >= 40
    Y[:40] = Y[np.random.RandomState(0).permutation(40)]
    model = methods.get(name)(3, random_state=0, **SMALL[name])
    assert score(truth, model.fit_predict([X, Y], aligned=aligned))["acc"] >= 0.9


def test_other_methods_refuse_unaligned_rows_and_all_refuse_bad_flags():
    with pytest.raises(InputError, match="PIC needs rows that correspond"):
        methods.PIC(3).fit(planted()[0], aligned=np.arange(60) > 5)
    with pytest.raises(InputError, match="True or False for all 60 samples"):
        methods.SURE(3).fit(planted()[0], aligned=np.arange(60))
