"""The reference rows: what they compute, and their place in tables."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import mvclust
from mvclust.methods import FirstView, KNNSpectral, Majority, Random
from mvclust.metrics import score
from tests.planted import planted, some_missing


def test_knn_spectral_divides_a_samples_edges_by_its_number_of_views():
    Xs, present, S = (
        planted(n=120, noise=2.0)[0],
        np.tile(some_missing(), (2, 1)),
        np.zeros((120, 120)),
    )
    for X, seen in zip(Xs, map(np.flatnonzero, present.T), strict=True):
        for i, distances in zip(seen, cdist(X[seen], X[seen]), strict=True):
            S[i, seen[np.argsort(distances)[1:11]]] += 1 / present[i].sum()
    S = (S + S.T) / 2
    U = np.linalg.eigh(S / np.sqrt(np.outer(S.sum(axis=0), S.sum(axis=0))))[1][:, -3:]
    U /= np.linalg.norm(U, axis=1, keepdims=True)
    model = KNNSpectral(3, preprocess="none", random_state=0).fit(Xs, present=present)
    np.testing.assert_allclose(model.affinity_.toarray(), S)
    np.testing.assert_allclose(model.embedding_ @ model.embedding_.T, U @ U.T, atol=1e-8)


def test_view1_reads_no_other_view_and_puts_the_rest_in_the_largest_cluster():
    (A, B, _), _ = planted(noise=1.0)
    A[50:] = np.nan
    labels = FirstView(3, random_state=0).fit_predict([A, B])
    assert labels[:50].tolist() == KNNSpectral(3, random_state=0).fit_predict([A[:50]]).tolist()
    assert set(labels[50:]) == {np.bincount(labels[:50]).argmax()}


def test_the_floors_score_what_chance_gives():
    X, y = np.arange(1000.0)[:, None], np.arange(1000) % 10 > 2
    assert score(y, Majority(2).fit_predict([X]))["acc"] == pytest.approx(0.7)
    labels = Random(4, random_state=0).fit_predict([X])
    assert np.bincount(labels).tolist() == pytest.approx([250] * 4, abs=45)
    assert abs(score(y, labels)["ari"]) < 0.01


@pytest.mark.slow
def test_floors_are_shown_without_a_rank_even_where_they_are_the_best(tmp_path):
    rng, files = np.random.RandomState(0), [tmp_path / "a.npz", tmp_path / "b.npz"]
    for file in files:
        np.savez(file, X1=rng.rand(60, 4), X2=rng.rand(60, 4), y=(np.arange(60) < 6) * 1)
    names = ["majority", "random", "concat", "knn-spectral"]
    config = {"datasets": [{"path": str(x)} for x in files], "methods": names, "seeds": 2}
    mvclust.run(config | {"protocol": {"name": "as-is"}, "metrics": ["acc"]}, out=tmp_path / "out")
    text = mvclust.table(tmp_path / "out", format="markdown", significance=True, notes=True)
    rows = [line for line in text.splitlines() if "| Majority" in line]
    assert [cell.strip() for row in rows for cell in row.split("|") if "±" in cell] == [
        "90.00±0.00"
    ] * 2
    assert "**" in text
    assert "Majority and Random: A floor ignores the data" in text
    ranks = next(line for line in text.splitlines() if "Mean ranks" in line)
    assert "Concat" in ranks
    assert "Majority" not in ranks
    assert "Random" not in ranks


@pytest.mark.slow
def test_floors_fit_in_a_table_of_kernels(tmp_path):
    protocol = {"name": "absent-kernel", "ratios": [0.5]}
    config = {"datasets": "iris", "protocol": protocol, "methods": ["majority"], "seeds": 1}
    frame = mvclust.run(config, out=tmp_path)
    assert frame[frame.metric == "acc"]["mean"].tolist() == pytest.approx([1 / 3])
