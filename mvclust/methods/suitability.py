"""Whether a method suits a dataset. Configs, `cluster` and the estimators all ask here."""

from typing import NamedTuple

from mvclust.errors import InputError
from mvclust.methods.info import Info


class DataTraits(NamedTuple):
    """The data as the method would get them, after any filling and scaling.

    `n_complete` counts the samples that have every view, and is None where that is not known.
    """

    name: str
    n_views: int
    kernels: bool = False
    complete: bool = True
    negative: bool = False
    n_complete: int | None = None
    n_clusters: int = 2


class Remedies(NamedTuple):
    """What to do about each kind of mismatch, in the words of the caller's interface."""

    kernels: str = "use a kernel method such as amkc"
    gaps: str = "fill the missing ones first, or use a method for incomplete data such as cofuse"
    negative: str = "set preprocess to 'auto'"


class Unsuitable(InputError):
    """The data are not of a kind that the method takes. The message is "reason; remedy"."""

    @property
    def reason(self) -> str:
        return str(self).rpartition("; ")[0]


def check_suits(info: Info, traits: DataTraits, remedies: Remedies, view: int = 0) -> None:
    """Refuse data that the method declares it cannot take."""
    least = max(traits.n_clusters, 2)
    if traits.kernels and info.takes != "kernels":
        need, fact, remedy = "features", "gives kernels", remedies.kernels
    elif info.needs_complete and not traits.complete:
        need, fact, remedy = "every sample in every view", "has gaps", remedies.gaps
    elif info.needs_non_negative and traits.negative:
        need, fact, remedy = "non-negative data", "has negative values", remedies.negative
    elif info.needs_some_complete and traits.n_complete is not None and traits.n_complete < least:
        need, fact = f"{least} samples that have every view", f"has {traits.n_complete}"
        remedy = "use a method that needs none, such as cpspan, dvimc or cofuse"
    elif info.single_view and view >= traits.n_views:
        raise InputError(
            f"view is {view}, but the views of {traits.name} are numbered 0 to {traits.n_views - 1}"
        )
    else:
        return
    raise Unsuitable(f"{info.title} needs {need}, but {traits.name} {fact}; {remedy}")
