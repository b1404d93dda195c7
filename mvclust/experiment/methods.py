"""One interface for every kind of method that a config can name."""

import inspect
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mvclust import methods
from mvclust.config.schema import EXTERNAL, is_matlab
from mvclust.data.preprocess import PAPER, PREPROCESSORS
from mvclust.errors import InputError, unknown
from mvclust.experiment.user_code import matlab
from mvclust.experiment.user_code.matlab import MatlabCode
from mvclust.experiment.user_code.source import UserCode, find_code
from mvclust.experiment.user_code.tracking import watching
from mvclust.methods.info import Info
from mvclust.methods.parameters import check_parameter, defaults
from mvclust.methods.registry import plugins
from mvclust.results.manifest import MethodFacts, Origin
from mvclust.results.records import Record

_PLAIN = (bool, int, float, str, type(None))
_SET_BY_HARNESS = {"n_clusters": "the number of classes", "random_state": "the seed"}


@dataclass(frozen=True, kw_only=True)
class Method:
    """A method as plans and runs see it. Each kind is one subclass.

    A subclass gives `origin` and `loading`, and whichever other members differ for it. `revision`
    changes whenever its code does.

    A `Clusterer` has `as_published`: its authors' scaling, the values that turn off its repairs,
    and the row order that it is given. A run has these values unless its description names others.
    So a description means the same in every release, whatever the defaults become.
    """

    name: str
    info: Info
    revision: str
    code: UserCode | None = None
    as_published: dict[str, Any] = field(default_factory=dict)

    @property
    def origin(self) -> Origin:
        raise NotImplementedError

    @property
    def is_built_in(self) -> bool:
        return self.origin in ("paper", "ours")

    @property
    def is_clusterer(self) -> bool:
        """Whether its class extends `Clusterer`, as every built-in one does."""
        return bool(self.as_published)

    @property
    def scales_itself(self) -> bool:
        """Whether an entry's `preprocess` goes to its class. Otherwise mvclust scales the views."""
        return "preprocess" in self.as_published

    @property
    def defaults(self) -> dict[str, Any]:
        """The defaults of a built-in method's class."""
        return {}

    @property
    def unstated(self) -> dict[str, Any]:
        """Parameters that have these values are left out of a run's description and key."""
        return self.defaults | self.as_published

    @property
    def starting_point(self) -> dict[str, Any]:
        """The defaults that a grid can vary."""
        return self.defaults

    def implied(self, scaling: str, *, repairs: bool) -> dict[str, Any]:
        """The values that a config's `preprocess` and `repairs` give to its parameters.

        A user's class with a scaling of its own keeps that.
        """
        start = self.starting_point
        repaired = {name: start[name] for name in self.as_published if repairs and name in start}
        values = self.as_published | repaired
        values.pop("row_order", None)  # The harness orders the rows.
        if self.scales_itself and start["preprocess"] == "auto":
            values["preprocess"] = self.checked("preprocess", scaling)
        return values

    @property
    def is_scaled_outside(self) -> bool:
        """Whether a parameter `preprocess` is meant for mvclust, since its class takes none."""
        return False

    @contextmanager
    def loading(self, scratch: Path) -> Iterator[tuple[type, dict[str, str]]]:
        """The class to fit and, after the fit, the fingerprints of the files that it has read."""
        raise NotImplementedError

    def check_names(self, names: Collection[str]) -> None:
        """Refuse parameters that it cannot be given."""
        if taken := _SET_BY_HARNESS.keys() & names:
            name = min(taken)
            raise InputError(f"mvclust sets '{name}' to {_SET_BY_HARNESS[name]}; remove it")

    def checked(self, name: str, value: Any) -> Any:
        """A parameter's value in its own type."""
        raise unknown("parameter", name, ())

    def costs_of(self, model: Any) -> dict[str, float]:
        """The times and memory of a fit that was measured in another process."""
        return {}

    def made(self, record: Record) -> bool:
        """Whether the code behind this record is this method's, as it stands now."""
        return record.run.method == self.name and self.revision in (record.revision, "")

    @property
    def facts(self) -> MethodFacts:
        info = self.info
        return MethodFacts(
            title=info.title,
            origin=self.origin,
            citation=str(info.citation or ""),
            bibtex=info.citation.bibtex if info.citation else "",
            preprocess=self.as_published.get("preprocess", ""),
            repairs=sorted(self.as_published.keys() - {"preprocess", "row_order"}),
            reconstructed=info.reconstructed,
            order_dependent=info.order_dependent,
            order_dependent_if=[*info.order_dependent_if] if info.order_dependent_if else None,
            chosen_on=list(info.chosen_on),
            note=info.note,
        )


class BuiltIn(Method):
    @property
    def origin(self) -> Origin:
        return "ours" if self.name == methods.OURS else "paper"

    @property
    def defaults(self) -> dict[str, Any]:
        return defaults(methods.get(self.name))

    @contextmanager
    def loading(self, scratch: Path) -> Iterator[tuple[type, dict[str, str]]]:
        yield methods.get(self.name), {}

    def checked(self, name: str, value: Any) -> Any:
        value = check_parameter(methods.get(self.name), name, value)
        return self.as_published[name] if (name, value) == ("preprocess", PAPER) else value


class ExternalLabels(Method):
    """Labels that another program predicted. They are only scored. Each run has its revision."""

    origin: Origin = "external"


@dataclass(frozen=True, kw_only=True)
class UserClass(Method):
    """A class in a user's file, or in another package.

    `accepts` and `required` name its arguments, and `accepts` is None if it takes any.
    `plain_defaults` are those of its defaults that a config could hold.
    """

    code: UserCode = field()
    accepts: frozenset[str] | None
    required: frozenset[str]
    plain_defaults: dict[str, Any]

    @property
    def origin(self) -> Origin:
        return "user"

    @property
    def starting_point(self) -> dict[str, Any]:
        outside = {"preprocess": "none"} if self.is_scaled_outside else {}
        return outside | self.plain_defaults

    @property
    def is_scaled_outside(self) -> bool:
        return self.accepts is not None and "preprocess" not in self.accepts

    @contextmanager
    def loading(self, scratch: Path) -> Iterator[tuple[type, dict[str, str]]]:
        with watching(self.code.folders, scratch) as loaded, self.code.imported(scratch) as cls:
            try:
                yield cls, loaded
            finally:
                _end_joblib_workers()

    def check_names(self, names: Collection[str]) -> None:
        super().check_names(names)
        unknown_names = set(names) - {*(self.accepts or ()), *self.starting_point}
        if self.accepts is not None and unknown_names:
            raise unknown("parameter", min(unknown_names), self.accepts - _SET_BY_HARNESS.keys())
        if lacking := self.required - {*names, *_SET_BY_HARNESS}:
            raise InputError(f"'{min(lacking)}' has no default; give it under params")

    def checked(self, name: str, value: Any) -> Any:
        if name != "preprocess" or not (self.is_scaled_outside or self.scales_itself):
            return value
        if (scaling := str(value).strip().lower()) == PAPER:
            return self.as_published.get(name, "none")
        if self.is_scaled_outside and scaling not in PREPROCESSORS:
            raise unknown("preprocess", value, [*PREPROCESSORS, PAPER])
        return scaling if self.is_scaled_outside else value

    def made(self, record: Record) -> bool:
        # A config in another folder names the same file by another path.
        is_same_file = self.code.sources and last_name(record.run.method) == last_name(self.name)
        if record.run.method != self.name and not is_same_file:
            return False
        return record.revision == self.revision and self.code.still_has(record.loaded)

    @property
    def facts(self) -> MethodFacts:
        return replace(super().facts, defaults=self.plain_defaults)


@dataclass(frozen=True, kw_only=True)
class MatlabFunction(UserClass):
    """A function in a user's .m file. It takes any parameters, if it has an argument for them."""

    code: MatlabCode = field()

    @property
    def is_scaled_outside(self) -> bool:
        return True

    @contextmanager
    def loading(self, scratch: Path) -> Iterator[tuple[type, dict[str, str]]]:
        with self.code.imported(scratch) as cls:
            yield cls, self.code.beside

    def check_names(self, names: Collection[str]) -> None:
        super().check_names(names)
        self.code.check_parameters(set(names) - {"preprocess"})

    def costs_of(self, model: Any) -> dict[str, float]:
        return dict(model.costs_)


def last_name(name: str) -> str:
    """A method's name without its folders, which depend on where the config is.

    >>> last_name("../mine/my.py:Mine"), last_name("../mine/my_method.m")
    ('Mine', 'my_method')
    """
    return Path(name).stem if is_matlab(name) else name.rpartition(":")[2]


def find_method(name: str, base: Path = Path()) -> Method:
    """The method of this name. A user's file is looked for from `base`."""
    if name == EXTERNAL:
        info = Info(
            title="External", citation=None, takes="kernels", takes_unaligned=True, seconds="0"
        )
        return ExternalLabels(name=name, info=info, revision="")
    if is_matlab(name):
        return _matlab_function(name, base)
    if ":" in name or name.endswith(".py"):
        return _user_class(name, name, base)
    name = name.lower()
    if name not in methods.REGISTRY and (target := plugins().get(name)):
        return _user_class(name, target, base)
    cls = methods.get(name)
    published = _as_published(cls, defaults(cls))
    return BuiltIn(
        name=name, info=cls.info, revision=str(cls.info.revision), as_published=published
    )


def _as_published(cls: Any, its_defaults: dict[str, Any]) -> dict[str, Any]:
    own = its_defaults.get("preprocess")
    scaling = cls.paper_scaling if own in ("auto", PAPER) else own
    values = {"preprocess": scaling, "row_order": "stored", **cls.unrepaired}
    return {name: value for name, value in values.items() if name in its_defaults}


def _user_class(name: str, target: str, base: Path) -> UserClass:
    code, cls = find_code(target, base)
    arguments = inspect.signature(cls).parameters.values()
    named = [a for a in arguments if a.kind not in (a.VAR_POSITIONAL, a.VAR_KEYWORD)]
    names = frozenset(a.name for a in named)
    plain_defaults = {a.name: a.default for a in named if isinstance(a.default, _PLAIN)}
    info, revision = _declared_info(cls, code.class_name), code.revision
    if not code.sources and info.revision > 1:  # An installed package may keep its version.
        revision += f", revision {info.revision}"
    base_module = sys.modules.get("mvclust.methods.base")  # Slow to import, and seldom needed.
    is_clusterer = base_module is not None and issubclass(cls, base_module.Clusterer)
    return UserClass(
        name=name,
        info=replace(
            info,
            takes="kernels" if "kernel" in names else "features",
            takes_unaligned=info.takes_unaligned if is_clusterer else _accepts_aligned(cls),
        ),
        revision=revision,
        code=code,
        as_published=_as_published(cls, plain_defaults) if is_clusterer else {},
        accepts=None if any(a.kind == a.VAR_KEYWORD for a in arguments) else names,
        required=frozenset(a.name for a in named if a.default is a.empty),
        plain_defaults=plain_defaults,
    )


def _matlab_function(name: str, base: Path) -> MatlabFunction:
    code = matlab.find_function(base / Path(name).expanduser())
    info = Info(
        title=code.class_name,
        citation=None,
        takes="kernels" if "kernel" in code.options else "features",
        takes_unaligned="aligned" in code.options,
    )
    return MatlabFunction(
        name=name,
        info=info,
        revision=code.revision,
        code=code,
        accepts=None,
        required=frozenset(),
        plain_defaults={},
    )


def is_told_when_built(cls: type) -> bool:
    """Whether the class gets `aligned` as an argument of its own, and not of `fit_predict`."""
    return "aligned" in inspect.signature(cls).parameters


def _accepts_aligned(cls: Any) -> bool:
    """It must name the argument. A class with only `**options` would ignore it in silence."""
    return is_told_when_built(cls) or "aligned" in inspect.signature(cls.fit_predict).parameters


def _declared_info(cls: type, class_name: str) -> Info:
    """A subclass of another method has its needs and its cost, but not its name or its paper."""
    if not isinstance(info := getattr(cls, "info", None), Info):
        return Info(title=class_name, citation=None)
    if "info" in vars(cls):
        return replace(info, title=info.title or class_name)
    return replace(info, title=class_name, citation=None, reconstructed=False, note="")


def _end_joblib_workers() -> None:
    """joblib keeps its workers, which would give the next method this one's modules."""
    reusable = sys.modules.get("joblib.externals.loky.reusable_executor")
    if executor := getattr(reusable, "_executor", None):
        getattr(executor, "terminate", executor.shutdown)(kill_workers=True)
