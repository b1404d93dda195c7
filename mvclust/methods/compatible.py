"""The interface of a scikit-learn estimator, without importing scikit-learn until it is used.

That import takes over a second, and listing or planning methods needs only their classes.
"""

from functools import cache
from typing import Any, Self


class SklearnCompatible:
    """What `clone`, pipelines, searches and notebooks ask of a clusterer.

    scikit-learn's own code gives every answer, through an object that shares this one's attributes.
    """

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The parameters, by name."""
        return _as_sklearn(self).get_params(deep)

    def set_params(self, **params: Any) -> Self:
        """Change these parameters."""
        _as_sklearn(self).set_params(**params)
        return self

    def __repr__(self) -> str:
        return repr(_as_sklearn(self))

    def _repr_mimebundle_(self, **options: Any) -> dict[str, str]:
        return _as_sklearn(self)._repr_mimebundle_(**options)

    def __sklearn_tags__(self) -> Any:
        return _as_sklearn(self).__sklearn_tags__()


def _as_sklearn(model: Any) -> Any:
    shared: Any = object.__new__(_sklearn_class(model.__class__))
    shared.__dict__ = model.__dict__
    return shared


@cache
def _sklearn_class(cls: Any) -> type:
    """A scikit-learn clusterer with the name and the parameters of this class."""
    from sklearn.base import BaseEstimator, ClusterMixin

    members = {name: getattr(cls, name) for name in ("__init__", "__module__", "fit")}
    return type(cls.__name__, (ClusterMixin, BaseEstimator), members)
