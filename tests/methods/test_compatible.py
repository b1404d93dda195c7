"""The estimators work with scikit-learn, although they do not extend its classes."""

import pickle

import pytest
from sklearn.base import BaseEstimator, clone, is_clusterer
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.utils.validation import check_is_fitted

from mvclust import methods
from mvclust.methods import MIMB, Concat
from tests.planted import planted, some_missing


def test_shows_and_changes_its_parameters():
    model = MIMB(3, lambda1=2.0)
    assert repr(model) == "MIMB(lambda1=2.0, n_clusters=3)"
    assert "MIMB" in model._repr_mimebundle_()["text/html"]
    assert model.set_params(lambda1=5.0) is model
    assert clone(model).get_params()["lambda1"] == model.lambda1 == 5
    with pytest.raises(ValueError, match="Invalid parameter 'lambda9' for estimator MIMB"):
        model.set_params(lambda9=1)


def test_is_a_clusterer_in_a_pipeline_and_can_be_pickled():
    Xs, present, model = planted()[0], some_missing(), Concat(random_state=0)
    assert is_clusterer(model)
    with pytest.raises(NotFittedError):
        check_is_fitted(model)
    pipeline = make_pipeline(FunctionTransformer(), model).set_params(concat__n_clusters=3)
    labels = pipeline.fit_predict(Xs, concat__present=present)
    assert (labels == clone(model).fit_predict(Xs, present=present)).all()
    assert "Concat(n_clusters=3, random_state=0)" in repr(pipeline)
    assert "Concat" in pipeline._repr_html_()
    copy = pickle.loads(pickle.dumps(pipeline))
    check_is_fitted(copy)
    assert (copy[-1].labels_ == labels).all()


def test_a_search_can_tune_it():
    Xs, every = planted()[0], [([0, 1, 2], [0, 1, 2])]
    grid, most = {"n_clusters": [2, 3]}, lambda model, Xs: model.labels_.max()
    search = GridSearchCV(Concat(random_state=0), grid, scoring=most, cv=every).fit(Xs)
    assert search.best_params_ == {"n_clusters": 3}


def test_a_subclass_may_have_its_own_init_and_extend_scikit_learn():
    class Mine(Concat, BaseEstimator):
        def __init__(self, n_clusters=2, width=1):
            super().__init__(n_clusters)
            self.width = width

    assert clone(Mine(width=4)).get_params() == {"n_clusters": 2, "width": 4}


def test_a_subclass_may_have_a_fit_without_aligned():
    class Mine(methods.get("concat")):
        def fit(self, Xs, y=None, *, present=None):
            return super().fit(Xs, present=present)

    labels = Mine(2, random_state=0).fit_predict([[[0, 1], [0, 2], [9, 8], [9, 9]]])
    assert (labels == labels[0]).tolist() == [True, True, False, False]
