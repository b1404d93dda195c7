"""What the planner needs to know of a method entry: built in, a user's class, or external."""

import inspect
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mvclust import methods
from mvclust.errors import InputError, unknown
from mvclust.experiment.schema import MethodEntry
from mvclust.experiment.subjects import Subject
from mvclust.experiment.user_code import UserCode, find_code
from mvclust.methods.info import Info
from mvclust.methods.parameters import check_parameter, defaults

EXTERNAL = "external"
_SET_BY_HARNESS = {"n_clusters": "the number of classes", "random_state": "the seed"}


@dataclass(frozen=True, kw_only=True)
class Contender:
    """A method. `accepts` names a user's class's arguments; None stands for any."""

    info: Info
    origin: str
    revision: str
    built_in: type | None = None
    code: UserCode | None = None
    accepts: frozenset[str] | None = frozenset()
    required: frozenset[str] = field(default_factory=frozenset)

    def settle(self, params: dict[str, Any]) -> dict[str, Any]:
        """Checked parameters without those at their default, so that equal runs share a key."""
        for name in params.keys() & _SET_BY_HARNESS.keys():
            raise InputError(f"the harness sets '{name}' to {_SET_BY_HARNESS[name]}; remove it")
        if self.built_in:
            checked = {k: check_parameter(self.built_in, k, v) for k, v in sorted(params.items())}
            return {k: v for k, v in checked.items() if v != defaults(self.built_in)[k]}
        if self.accepts is not None and (strangers := params.keys() - self.accepts):
            raise unknown("parameter", min(strangers), self.accepts - _SET_BY_HARNESS.keys())
        if lacking := self.required - params.keys() - _SET_BY_HARNESS.keys():
            raise InputError(f"'{min(lacking)}' has no default; give it under params")
        return dict(sorted(params.items()))

    def check_fits(
        self, subject: Subject, ratio: float | None, params: dict[str, Any], impute: str | None
    ) -> None:
        """Refuse data that the method declares it cannot take."""
        info, name = self.info, subject.dataset.name
        if subject.gives_kernels and info.takes != "kernels":
            remedy = "use a kernel method such as amkc"
            if self.code:
                remedy = "give the class an argument `kernel`, which is then set to 'precomputed'"
            raise InputError(
                f"{info.title} needs features, but here '{name}' gives kernels; {remedy}"
            )
        if subject.gives_kernels and impute:
            raise InputError("impute fills features, not kernels; use zf-mkkm or mf-mkkm")
        if "kernel" in params and subject.gives_kernels != (params["kernel"] == "precomputed"):
            given = "kernels" if subject.gives_kernels else "features"
            raise InputError(f"here '{name}' gives {given}; remove the parameter 'kernel'")
        if info.needs_complete and not impute and not subject.is_complete(ratio):
            remedy = "use zf-mkkm" if subject.gives_kernels else "add `impute: mean` to its entry"
            raise InputError(f"{info.title} needs complete views, but '{name}' has gaps; {remedy}")
        if self.built_in and info.needs_non_negative:
            scaling = params.get("preprocess", defaults(self.built_in)["preprocess"])
            if "zscore" in scaling or (subject.has_negatives and scaling != "minmax"):
                raise InputError(
                    f"{info.title} needs non-negative data, but '{name}' has negative values "
                    f"after preprocess '{scaling}'; add `preprocess: minmax` to its entry"
                )
        if info.single_view and int(params.get("view", 0)) >= subject.n_views:
            raise InputError(f"the views of '{name}' are numbered 0 to {subject.n_views - 1}")
        info.check_memory(subject.dataset.n_samples, subject.n_views)

    @property
    def facts(self) -> dict[str, Any]:
        """Its entry in the manifest."""
        info = self.info
        facts = {
            "title": info.title,
            "origin": self.origin,
            "citation": info.citation and str(info.citation),
            "bibtex": info.citation and info.citation.bibtex,
            "preprocess": self.built_in and defaults(self.built_in)["preprocess"],
            "reconstructed": info.reconstructed,
            "order_dependent": info.order_dependent,
            "note": info.note,
        }
        return {key: value for key, value in facts.items() if value}


def find_contender(entry: MethodEntry, base: Path) -> Contender:
    if entry.name == EXTERNAL:
        if entry.preprocess or entry.impute:
            raise InputError("external labels are only scored; remove preprocess and impute")
        info = Info(title="External", citation=None, cost="", takes="kernels", effort=0)
        return Contender(info=info, origin=EXTERNAL, revision="")
    if ":" in entry.name or entry.name.endswith(".py"):
        return _users_class(find_code(entry.name, base))
    cls = methods.get(entry.name)
    origin = "ours" if entry.name == methods.OURS else "paper"
    return Contender(info=cls.info, origin=origin, revision=str(cls.info.revision), built_in=cls)


def _users_class(code: UserCode) -> Contender:
    try:
        with redirect_stdout(sys.stderr), code.imported() as cls:
            arguments = list(inspect.signature(cls).parameters.values())
    except InputError:
        raise
    except (Exception, SystemExit) as error:  # a user's module may raise anything
        raise InputError(f"importing it raised {type(error).__name__}: {error}") from None
    if not callable(getattr(cls, "fit_predict", None)):
        raise InputError(f"{code.class_name} has no method fit_predict(Xs); add one")
    named = [a for a in arguments if a.kind not in (a.VAR_POSITIONAL, a.VAR_KEYWORD)]
    names = frozenset(a.name for a in named)
    info = Info(
        title=code.class_name,
        citation=None,
        cost="",
        takes="kernels" if "kernel" in names else "features",
    )
    return Contender(
        info=info,
        origin="user",
        revision=code.revision,
        code=code,
        accepts=None if any(a.kind == a.VAR_KEYWORD for a in arguments) else names,
        required=frozenset(a.name for a in named if a.default is a.empty),
    )
