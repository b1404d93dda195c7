"""The methods as their authors published them: with their scaling, and without our repairs."""

from functools import partial

from mvclust import methods


def _published(cls):
    return partial(cls, preprocess="paper", row_order="stored", **cls.unrepaired)


def get(name):
    return _published(methods.get(name))


def __getattr__(class_name):
    if class_name.startswith("_") or not class_name[0].isupper():
        raise AttributeError(class_name)
    return _published(getattr(methods, class_name))
