"""Each loss and read-out against its formula, written out in NumPy."""

from copy import deepcopy
from itertools import combinations

import numpy as np
import pytest
import torch
from scipy import stats
from scipy.special import softmax
from torch import nn

from mvclust.data.views import check_views
from mvclust.methods.deep import completer, cpspan, divide, dsimvc, dvimc, networks, proimp
from mvclust.methods.deep.base import Data
from mvclust.methods.deep.networks import bundle, narrow, narrow_decoder, perceptron, wide
from mvclust.methods.deep.training import adam, batches, train

RNG = np.random.RandomState(0)
A, B, C = RNG.randn(3, 6, 4)
P, Q = softmax(2 * RNG.randn(2, 6, 3), axis=2)
PRESENT = np.array([[1, 1, 1], [1, 1, 1], [1, 0, 1], [0, 1, 0], [1, 1, 0], [0, 0, 1]], bool)
t = torch.tensor


@pytest.fixture(autouse=True)
def doubles():
    torch.manual_seed(0)
    torch.set_default_dtype(torch.float64)
    yield
    torch.set_default_dtype(torch.float32)


def same(found, expected):
    np.testing.assert_allclose(found.detach(), expected, rtol=1e-6, atol=1e-7)


def run(network, X):
    return network(torch.as_tensor(X)).detach().numpy()


def cos(a, b):
    return a @ b / np.linalg.norm(a) / np.linalg.norm(b)


def unit(X):
    return X / np.linalg.norm(X, axis=-1, keepdims=True)


def mse(X, Y):
    return np.mean((X - Y) ** 2)


def balance(Q):
    return np.log(Q.shape[1]) + Q.mean(0) @ np.log(Q.mean(0))


def contrast(A, B, tau, aim=None):
    rows, b, total = np.vstack([A, B]), len(A), 0
    for i, row in enumerate(rows):
        s, partner = np.array([cos(row, other) for other in rows]), (i + b) % (2 * b)
        s[partner] = s[partner] if aim is None else aim - abs(s[partner] - aim)
        total += -s[partner] / tau + np.log(np.exp(np.delete(s, i) / tau).sum())
    return total / (2 * b)


def incomplete_data():
    data = Data(check_views([A, B, C], PRESENT), "cpu")
    data.Xs = [t(X * has[:, None]) for X, has in zip((A, B, C), PRESENT.T, strict=True)]
    return data


def autoencoders():
    encoders, decoders = [narrow(4, 5, 2) for _ in "abc"], [narrow_decoder(2, 5, 4) for _ in "abc"]
    variances = [nn.Linear(20, 2) for _ in "abc"]
    return bundle("cpu", encoders=encoders, decoders=decoders, variances=variances)


def test_the_wide_network_has_dropout_after_its_first_two_layers_only():
    block = ["Linear", "BatchNorm1d", "ReLU"]
    names = [type(layer).__name__ for layer in wide(3, 8, 2, dropout=True)]
    assert names == [*block, "Dropout", *block, "Dropout", *block, "Linear"]


def test_batches_are_drawn_anew_and_never_hold_one_row():
    rows = torch.arange(9)
    assert [len(batch) for batch in batches(rows, 4)] == [4, 4]
    assert [len(batch) for batch in batches(rows, 6)] == [6, 3]
    assert [len(batch) for batch in batches(rows, 6, drop_short=True)] == [6]
    assert [len(batch) for batch in batches(rows, 99, drop_short=True)] == [9]
    assert not batches(rows, 9)[0].equal(batches(rows, 9)[0])


def test_the_loop_counts_time_in_epochs_and_scales_the_rate():
    x, seen = torch.zeros(1, requires_grad=True), []

    def loss(batch, time):
        seen.append(time)
        return x.sum()

    curve = train("", loss, adam([x], 0.1), torch.arange(4), 2, 2, schedule=lambda time: time)
    assert seen == [0.5, 1, 1.5, 2]
    assert curve == pytest.approx([-0.025, -0.225], abs=1e-6)  # Adam's steps are the rate long
    with pytest.raises(FloatingPointError, match="diverged"):
        train("", lambda *_: x.sum() * np.nan, adam([x], 0.1), torch.arange(4), 1, 2)


@pytest.mark.parametrize("aim", [None, 0.1])
def test_contrast(aim):
    same(networks.contrast(t(A), t(B), 0.5, aim), contrast(A, B, 0.5, aim))
    inputs = t(A, requires_grad=True), t(B, requires_grad=True)
    assert torch.autograd.gradcheck(lambda a, b: networks.contrast(a, b, 0.5, aim), inputs)


@pytest.mark.parametrize("steps", [0, 5])
def test_divide_cross_entropy(steps):
    K = unit(B + 3)  # close enough for the walk to move
    M = np.exp(-(2 - 2 * K @ K.T) / 0.1)
    T = (np.eye(6) + np.linalg.matrix_power(M / M.sum(1, keepdims=True), steps)) / 2
    expected = -(T * np.log(softmax(unit(A) @ K.T / 0.5, axis=1))).sum() / 36
    same(divide.cross_entropy(t(A), t(K), divide.target_keys(t(K), steps), 0.5), expected)


def test_divide_passes_a_filled_key_through_both_translators():
    data = Data(check_views([A[:3], B[:3]], [[1, 1], [1, 0], [0, 1]]), "cpu")
    G = {(0, 1): nn.Linear(4, 4), (1, 0): nn.Linear(4, 4)}
    first, second = [A[0], A[1], run(G[1, 0], B[2])], [B[0], run(G[0, 1], A[1]), B[2]]
    blocks = unit(run(G[0, 1], np.array(first))), unit(run(G[1, 0], np.array(second)))
    same(divide.embed(data, [t(A[:3]), t(B[:3])], G), unit(np.hstack(blocks)))


def test_dcp_loss_on_three_views():
    def information(Z1, Z2):
        joint = sum(np.outer(a, b) + np.outer(b, a) for a, b in zip(Z1, Z2, strict=True))
        joint /= joint.sum()
        r = joint.sum(1)
        return -(joint * np.log(joint / np.outer(r, r))).sum() - 2 * 9 * stats.entropy(r)

    sizes = {"decoders": (3, 4, 3), "from_core": (3, 3, 2), "to_core": (3, 3, 2)}
    parts = {name: [nn.Linear(a, b) for _ in range(n)] for name, (a, b, n) in sizes.items()}
    net = bundle("cpu", encoders=[perceptron(4, 3).append(nn.Softmax(1)) for _ in "abc"], **parts)
    Xs = [A, B, C]
    Z = [run(encoder, X) for encoder, X in zip(net.encoders, Xs, strict=True)]
    early = (information(Z[0], Z[1]) + 0.1 * information(Z[0], Z[2])) / 2
    early += 0.1 * sum(mse(run(net.decoders[v], Z[v]), Xs[v]) for v in range(3))
    late = sum(
        mse(run(net.from_core[v - 1], Z[0]), Z[v]) + mse(run(net.to_core[v - 1], Z[v]), Z[0])
        for v in (1, 2)
    )
    same(completer.DCP()._loss(net, [*map(t, Xs)], predicts=False), early)
    same(completer.DCP()._loss(net, [*map(t, Xs)], predicts=True), early + 0.05 * late)
    core = run(net.to_core[0], Z[1][3])  # sample 3 has only the second view
    expected = np.hstack([core, Z[1][3], run(net.from_core[1], core)])
    same(completer.embed(incomplete_data(), net)[3], expected)


def test_proimp_loss():
    model, H, R, regular = proimp._Model([4, 4], 5, 16, 3, "cpu"), [], [], 0
    net = model.net.eval()
    model.orders[1] = [2, 0, 1]
    for own, X, order in zip(net.views, (A, B), model.orders, strict=True):
        U = run(net.neck, unit(run(own.encoder, X)))
        centres = unit(own.prototypes[0].detach().numpy()[order])
        N, M = run(own.norms[0], U), run(own.norms[1], centres)
        attention = softmax(run(own.W[0], N) @ run(own.W[1], M).T / 4, axis=1)
        H.append(run(net.sample_head, run(net.out, unit(attention @ run(own.W[2], M)) + unit(U))))
        R.append(run(net.prototype_head, unit(attention.T @ run(own.W[3], N)) + centres))
        regular += balance(attention) / 2 + 0.01 * stats.entropy(attention, axis=1).mean()
    early = contrast(*H, 0.5) + regular
    same(proimp.ProImp()._loss(model, [t(A), t(B)], matched=False), early)
    same(proimp.ProImp()._loss(model, [t(A), t(B)], matched=True), early + contrast(*R, 2, 0.75))


def test_proimp_reads_prototypes_in_the_first_views_order():
    first = t([0, 0, 1, 1, 2, 2])
    assert proimp.matching(first, (first + 1) % 3, 3) == [1, 2, 0]


def test_cpspan_loss():
    net, Xs = autoencoders(), [A, B, C]
    Z = [run(encoder, X) for encoder, X in zip(net.encoders, Xs, strict=True)]
    expected = sum(
        mse(run(net.decoders[v], Z[v][has]), Xs[v][has]) for v, has in enumerate(PRESENT.T)
    )
    for v, w in combinations(range(3), 2):
        a, b = (Z[u][PRESENT[:, v] & PRESENT[:, w]] for u in (v, w))
        expected += 2 * np.mean([(1 - cos(x, y)) ** 2 for x, y in zip(a, b, strict=True)])
        expected += 3 * np.mean([(1 - cos(x, y)) ** 2 for x in a.T for y in b.T])
    same(cpspan.CPSPAN(alpha=2, beta=3)._loss(net, incomplete_data().Xs, t(PRESENT)), expected)


def test_cpspan_copies_from_the_sample_that_is_most_alike_in_shared_views():
    Z = [A, B, C]
    for v in range(3):
        expected = Z[v].copy()
        for i in np.flatnonzero(~PRESENT[:, v]):
            scores = {
                j: np.mean([cos(Z[w][i], Z[w][j]) for w in shared])
                for j in np.flatnonzero(PRESENT[:, v])
                if len(shared := np.flatnonzero(PRESENT[i] & PRESENT[j]))
            }
            expected[i] = Z[v][max(scores, key=scores.get)]
        same(cpspan.borrow(incomplete_data(), [*map(t, Z)], v), expected)


def test_dvimc_loss():
    def kl(mu, s, nu, r):
        return (np.log(r / s) + (s + (mu - nu) ** 2) / r - 1).sum() / 2

    net, Xs = autoencoders(), [A, B, C]
    pi, nu, r = np.array([0.2, 0.3, 0.5]), A[:3, :2], 0.5 + P[:3, :2]
    torch.manual_seed(1)
    noise, total = [torch.randn(6, 2).numpy() for _ in range(2)], 0
    for i, has in enumerate(PRESENT):
        seen = np.flatnonzero(has)
        mus = np.array([run(net.encoders[v], Xs[v][i]) for v in seen])
        raw = [run(net.variances[v], run(net.encoders[v][:-1], Xs[v][i])) for v in seen]
        ss = np.logaddexp(0, raw)
        s = 1 / (1 / ss).sum(0)
        mu = s * (mus / ss).sum(0)
        z, other = (mu + np.sqrt(s) * epsilon[i] for epsilon in noise)
        gamma = pi * stats.norm.pdf(other, nu, np.sqrt(r)).prod(1) + 1e-10
        gamma /= gamma.sum()
        total += sum(((Xs[v][i] - run(net.decoders[v], z)) ** 2).sum() for v in seen)
        total += sum(g * (kl(mu, s, nu[k], r[k]) + np.log(g / pi[k])) for k, g in enumerate(gamma))
        total += 10 * np.mean([kl(mu, s, *own) for own in zip(mus, ss, strict=True)])
    torch.manual_seed(1)
    prior = dvimc.Prior(t(pi), t(nu), t(r))
    same(dvimc.DVIMC()._loss(net, prior, incomplete_data().Xs, t(PRESENT)), total / 6)


def test_dsimvc_contrasts():
    a, b = (X * np.minimum(1, 3**0.5 / np.linalg.norm(X, axis=1, keepdims=True)) for X in (A, B))
    f = [-a[i] @ b[i] / 3 + (np.delete(b @ a[i], i) ** 2).sum() / 30 for i in range(6)]
    same(dsimvc.spectral_contrast(t(A), t(B)), f)
    terms = []
    for own, other in (P, Q), (Q, P):
        for k in range(3):
            near = cos(own[:, k], other[:, k])
            rivals = [cos(own[:, k], own[:, j]) for j in range(3) if j != k]
            terms.append(-near + np.log(np.exp([near, *rivals]).sum()))
    same(dsimvc.cluster_contrast(t(P), t(Q)), np.mean(terms) + balance(P) + balance(Q))


def test_dsimvc_takes_the_gradients_of_its_two_levels():
    class Model(nn.ModuleDict):
        def forward(self, Xs):
            return dsimvc.terms(self, Xs)

    encoders, soft = [nn.Linear(4, 5), nn.Linear(4, 5)], perceptron(5, 3).append(nn.Softmax(1))
    net = bundle("cpu", encoders=encoders, features=nn.Linear(5, 4), assignments=soft)
    weigher = perceptron(3, 7, 1).append(nn.Sigmoid())
    model, before = Model(deepcopy(dict(net))), deepcopy(weigher)
    complete, imputed, theta = [t(A), t(B)], [t(B), t(C)], dict(model.named_parameters())

    def whole(weigher):
        (f0, C0, _), (f, C1, mean) = model(complete), model(imputed)
        omega = weigher(mean.detach())[:, 0]
        return f0.sum() + C0 + C1 + (omega * f).sum() / omega.sum()

    slopes = torch.autograd.grad(whole(before), theta.values(), create_graph=True)
    ahead = {name: x - 0.001 * g for (name, x), g in zip(theta.items(), slopes, strict=True)}
    f, later, _ = torch.func.functional_call(model, ahead, (complete,))
    expected = torch.autograd.grad(f.sum() + later, before.parameters())
    dsimvc.SafeSteps(net, weigher, 0.01).take(complete, imputed)
    expected += torch.autograd.grad(whole(weigher), theta.values())
    for found, slope in zip([*weigher.parameters(), *net.parameters()], expected, strict=True):
        np.testing.assert_allclose(found.grad, slope, rtol=1e-5, atol=1e-15)


def test_dsimvc_imputes_from_the_nearest_three_in_the_first_observed_view():
    present = np.ones((6, 2), bool)
    present[0, 1] = False
    data = Data(check_views([A, B], present), "cpu")
    nearest = 1 + np.argsort(-unit(C[1:]) @ C[0])[:3]
    same(dsimvc.impute(data, [t(unit(C)), t(unit(A))])[1][0], B[nearest].mean(0))
