"""A method as a config names it: built in, a user's class, or labels from outside."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mvclust import methods
from mvclust.config.schema import EXTERNAL
from mvclust.data.preprocess import PREPROCESSORS
from mvclust.errors import InputError, unknown
from mvclust.experiment.user_code.source import UserCode, find_code
from mvclust.methods.info import Info
from mvclust.methods.parameters import check_parameter, defaults
from mvclust.results.manifest import MethodFacts
from mvclust.results.records import Record

_PLAIN = (bool, int, float, str, type(None))
_SET_BY_HARNESS = {"n_clusters": "the number of classes", "random_state": "the seed"}


@dataclass(frozen=True, kw_only=True)
class Method:
    """`accepts` and `required` name a user's class's arguments; None stands for any.

    `own_defaults` are those of its defaults that a config could hold.
    """

    name: str
    info: Info
    revision: str
    code: UserCode | None = None
    accepts: frozenset[str] | None = frozenset()
    required: frozenset[str] = frozenset()
    own_defaults: dict[str, Any] = field(default_factory=dict)

    @property
    def is_built_in(self) -> bool:
        return not self.code and self.name != EXTERNAL

    @property
    def defaults(self) -> dict[str, Any]:
        return defaults(methods.get(self.name)) if self.is_built_in else {}

    @property
    def files(self) -> list[Path]:
        """The source files of a user's class."""
        return [Path(source.file) for source in self.code.sources.values()] if self.code else []

    @property
    def is_scaled_outside(self) -> bool:
        """Whether its parameter `preprocess` is for the harness, since its class takes none."""
        return bool(self.code) and self.accepts is not None and "preprocess" not in self.accepts

    @property
    def starting_point(self) -> dict[str, Any]:
        """The defaults that a grid can vary."""
        outside = {"preprocess": "none"} if self.is_scaled_outside else {}
        return outside | self.defaults | self.own_defaults

    def check_names(self, names: Collection[str]) -> None:
        """Refuse parameters that the harness sets, and those that a user's class lacks or needs."""
        for name in _SET_BY_HARNESS.keys() & names:
            raise InputError(f"the harness sets '{name}' to {_SET_BY_HARNESS[name]}; remove it")
        if self.is_built_in:
            return
        strangers = set(names) - {*(self.accepts or ()), *self.starting_point}
        if self.accepts is not None and strangers:
            raise unknown("parameter", min(strangers), self.accepts - _SET_BY_HARNESS.keys())
        if lacking := self.required - {*names, *_SET_BY_HARNESS}:
            raise InputError(f"'{min(lacking)}' has no default; give it under params")

    def checked(self, name: str, value: Any) -> Any:
        """A parameter's value in its own type."""
        if name == "preprocess" and self.is_scaled_outside:
            if (scaling := str(value).strip().lower()) not in PREPROCESSORS:
                raise unknown("preprocess", value, PREPROCESSORS)
            return scaling
        return check_parameter(methods.get(self.name), name, value) if self.is_built_in else value

    def made(self, record: Record) -> bool:
        """Whether the code behind this record is this method's, as it stands now."""
        if not self.code:
            return record.run.method == self.name and self.revision in (record.revision, "")
        if record.run.method == self.name:
            same = record.revision in (self.revision, self.code.first_revision)
        else:  # the same file, as a config in another folder names it
            same = bool(self.code.sources) and record.revision == self.revision
            same &= record.run.method.endswith(f":{self.code.class_name}")
        return same and self.code.still_has(record.loaded)

    @contextmanager
    def imported(self, scratch: Path) -> Iterator[type]:
        if self.code:
            with self.code.imported(scratch) as cls:
                yield cls
        else:
            yield methods.get(self.name)

    @property
    def facts(self) -> MethodFacts:
        info = self.info
        own = "ours" if self.name == methods.OURS else "paper"
        origin: Any = own if self.is_built_in else "user" if self.code else EXTERNAL
        return MethodFacts(
            title=info.title,
            origin=origin,
            citation=str(info.citation or ""),
            bibtex=info.citation.bibtex if info.citation else "",
            preprocess=self.defaults.get("preprocess", ""),
            reconstructed=info.reconstructed,
            order_dependent=info.order_dependent,
            order_dependent_if=[*info.order_dependent_if] if info.order_dependent_if else None,
            chosen_on=list(info.chosen_on),
            note=info.note,
            defaults=self.own_defaults,
        )


def find_method(name: str, base: Path = Path()) -> Method:
    """The method of this name. A user's file is looked for from `base`."""
    if name == EXTERNAL:
        info = Info(title="External", citation=None, takes="kernels", seconds="0")
        return Method(name=name, info=info, revision="")
    if ":" in name or name.endswith(".py"):
        return _users_class(name, base)
    info = methods.get(name).info
    return Method(name=name.lower(), info=info, revision=str(info.revision))


def _users_class(name: str, base: Path) -> Method:
    code, arguments, declared = find_code(name, base)
    named = [a for a in arguments if a.kind not in (a.VAR_POSITIONAL, a.VAR_KEYWORD)]
    names = frozenset(a.name for a in named)
    info = Info(
        title=code.class_name, citation=None, takes="kernels" if "kernel" in names else "features"
    )
    if isinstance(declared, Info):
        taken = ("seconds", "floats", "search", "chosen_on")
        info = replace(info, **{key: getattr(declared, key) for key in taken})
    return Method(
        name=name,
        info=info,
        revision=code.revision,
        code=code,
        accepts=None if any(a.kind == a.VAR_KEYWORD for a in arguments) else names,
        required=frozenset(a.name for a in named if a.default is a.empty),
        own_defaults={a.name: a.default for a in named if isinstance(a.default, _PLAIN)},
    )
