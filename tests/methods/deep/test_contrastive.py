"""The losses of MFLVC, GCFAgg and SCMVC against their formulas, written out in NumPy."""

from itertools import combinations, permutations

import numpy as np
import pytest
import torch
from scipy.special import log_softmax, softmax
from torch import nn

from mvclust.methods.deep import contrastive, gcfagg, mflvc, scmvc
from mvclust.methods.deep.networks import bundle, perceptron
from tests.methods.deep.test_losses import A, B, C, P, doubles, run, same, t  # noqa: F401


def unit(X):
    return X / np.linalg.norm(X, axis=1, keepdims=True)


def contrast(X, Y, tau, S=None):
    rows, b, terms = unit(np.vstack([X, Y])), len(X), []
    for i in range(2 * b):
        positive = rows[i] @ rows[(i + b) % (2 * b)] / tau
        negatives = [
            rows[i] @ rows[j] / tau * (1 if S is None else 1 - S[i % b, j % b])
            for j in range(2 * b)
            if j % b != i % b
        ]
        terms.append(np.log(np.exp([positive, *negatives]).sum()) - positive)
    return np.mean(terms)


def test_the_reconstruction_adds_the_views_mean_squared_errors():
    net = bundle("cpu", encoders=[nn.Linear(4, 2)] * 2, decoders=[nn.Linear(2, 4)] * 2)
    errors = [np.square(run(net.decoders[0], run(net.encoders[0], X)) - X).mean() for X in (A, B)]
    same(contrastive.reconstruction(net, [t(A), t(B)])[0], sum(errors))


def test_mflvc_contrasts_features_and_assignments():
    assignments = nn.Sequential(nn.Linear(4, 3), nn.Softmax(dim=1))
    net, total = bundle("cpu", features=nn.Linear(4, 5), assignments=assignments), 0
    for pair in combinations((A, B, C), 2):
        Hs, Qs = ([run(head, Z) for Z in pair] for head in (net.features, net.assignments))
        total += contrast(*Hs, 0.5) + contrast(Qs[0].T, Qs[1].T, 1)
        total += sum(np.log(3) + Q.mean(axis=0) @ np.log(Q.mean(axis=0)) for Q in Qs)
    same(mflvc.MFLVC()._contrast(net, [t(A), t(B), t(C)]), total)


@pytest.mark.parametrize("names", [*permutations(range(3))])
def test_mflvc_renames_the_labels_and_takes_the_softmax_twice(names):
    labels = np.array([0, 0, 1, 1, 2, 2])
    Q = softmax(P + 2 * np.eye(3)[[0, 0, 1, 1, 2, 0]], axis=1)
    expected = -log_softmax(Q, axis=1)[np.arange(6), labels].mean()
    same(mflvc.matched_loss(t(Q), t(np.array(names)[labels])), expected)


def test_mflvc_has_the_same_gradient_in_chunks(monkeypatch):
    net = bundle("cpu", encoders=[perceptron(4, 8, 5)], assignments=nn.Linear(5, 3))

    def gradient():
        loss = mflvc.assigned(net, 0, t(A)).square().sum()
        return torch.cat([x.ravel() for x in torch.autograd.grad(loss, net.parameters())])

    whole = gradient()
    monkeypatch.setattr(mflvc, "CHUNK", 4)
    same(gradient(), whole)


def test_gcfagg_fuses_by_attention_and_spares_samples_that_are_alike():
    net, Z = bundle("cpu", **gcfagg.heads(4, 8)).eval(), np.hstack([A, B])
    nn.init.uniform_(net.first_norm.weight)  # so that the two norms differ
    weights = np.split(net.attention.in_proj_weight.detach().numpy(), 3)
    Q, K, V = (run(net.first_norm, Z) @ W.T for W in weights)
    S = softmax(Q @ K.T / np.sqrt(8), axis=1)
    Z = run(net.first_norm, Z + run(net.attention.out_proj, S @ V))
    H = run(net.fused_features, run(net.second_norm, Z + run(net.mixer, Z)))
    expected = sum(contrast(run(net.features, X), H, 0.5, S) for X in (A, B))
    same(gcfagg.GCFAgg()._contrast(net, [t(A), t(B)]), expected)


def test_scmvc_weights_views_by_their_distance_from_the_fusion():
    H, Hs = unit(A), [unit(B), unit(C)]
    weights = softmax([-np.square(X.mean(axis=0) - H.mean(axis=0)).sum() for X in Hs])
    terms = [
        [np.log(np.exp(np.delete(X, i, 0) @ H[i]).sum()) - H[i] @ X[i] for i in range(6)]
        for X in Hs
    ]
    same(scmvc.weighted_contrast(t(H), t(np.array(Hs))), weights @ np.mean(terms, axis=1))
