import numpy as np
import pytest
from numpy.testing import assert_allclose

from mvclust.metrics import score
from tests.literal import elrta as literal
from tests.methods import allow
from tests.methods.published import ELRTA, ETLMSC
from tests.planted import planted

XS, TRUTH = planted(n=31, noise=0.5)


def test_recovers_the_matrix_of_the_literal_transcription():
    # Enough rounds for the transcription to reach the zeros that the fast step returns at once.
    model = ELRTA(3, lam=0.06, beta=0.05, n_rounds=200).fit(XS)
    assert np.linalg.matrix_rank(model.affinity_, tol=1e-3) >= 3
    assert_allclose(model.affinity_, literal.recover(XS, 0.06, 0.05, 200), atol=1e-7)


def test_without_the_row_norm_it_is_etlmsc():
    ours, theirs = ELRTA(3, lam=0.15, beta=0, random_state=0), ETLMSC(3, lam=0.15, random_state=0)
    assert_allclose(ours.fit(XS).affinity_, theirs.fit(XS).affinity_, atol=1e-12)
    assert_allclose(ours.objective_, theirs.objective_)
    assert score(ours.labels_, theirs.labels_)["acc"] == 1


@allow.other_number_of_clusters
def test_default_weights_grow_on_small_data_and_given_ones_do_not():
    scaled = ELRTA(3, lam=0.009 * 450 / 31, beta=0.01 * 450 / 31).fit(XS)
    assert_allclose(ELRTA(3).fit(XS).affinity_, scaled.affinity_, atol=1e-10)
    assert score(TRUTH, scaled.labels_)["acc"] == 1
    with pytest.warns(UserWarning, match="one cluster; raise lam"):
        assert len(set(ELRTA(3, lam=0.009, beta=0.01).fit_predict(XS))) == 1


def test_the_printed_threshold_has_the_same_minimum_at_n_times_the_weights():
    released = ELRTA(3, lam=0.1, beta=0.1).fit(XS)
    printed = ELRTA(3, lam=3.1, beta=3.1, printed_threshold=True).fit(XS)
    assert printed.objective_[-1] == pytest.approx(31 * released.objective_[-1], rel=0.01)


@allow.other_number_of_clusters
@pytest.mark.filterwarnings("ignore:ELRTA treated the data as noise")
@pytest.mark.parametrize("step", ["graph", "threshold", "error_step", "embedding"])
def test_each_printed_form_runs_and_changes_the_result(step):
    F = ELRTA(3, random_state=0).fit(XS).embedding_
    printed = ELRTA(3, random_state=0, **{f"printed_{step}": True}).fit(XS).embedding_
    assert not np.allclose(F @ F.T, printed @ printed.T)
