"""The keys of a config and their types. `docs/configs.md` explains each."""

import re
from collections import Counter
from typing import Annotated, Any, Literal, Self, TypeAlias, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    JsonValue,
    Tag,
    field_validator,
    model_validator,
)

from mvclust.data.loading import DataSource
from mvclust.data.preprocess import Preprocess
from mvclust.data.protocols import Protocol, RowOrder
from mvclust.errors import unknown
from mvclust.metrics import METRICS

_T = TypeVar("_T")


def _distinct(items: list[Any]) -> list[Any]:
    seen = set()
    for item in map(repr, items):
        if item in seen:
            raise ValueError(f"{item} is listed twice; keep one")
        seen.add(item)
    return items


def _known_metric(name: str) -> str:
    if name not in METRICS:
        raise unknown("metric", name, METRICS)
    return name


def _not_a_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"must be a number, but is {value}")
    return value


def _named(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


#: One value stands for a list of one.
_Many: TypeAlias = Annotated[
    list[_T],
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value]),
    Field(min_length=1),
]
_Set: TypeAlias = Annotated[_Many[_T], AfterValidator(_distinct)]
_Word: TypeAlias = Annotated[
    _T, BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
]
_Ratio: TypeAlias = Annotated[float, Field(ge=0, le=1), BeforeValidator(_not_a_flag)]
_Count: TypeAlias = Annotated[int, Field(ge=1, le=10_000), BeforeValidator(_not_a_flag)]
_Text: TypeAlias = Annotated[str, Field(min_length=1, max_length=200)]


_Grid: TypeAlias = Annotated[
    Annotated[dict[str, _Set[JsonValue]], Tag("[values]")]
    | Annotated[_Word[Literal["paper"]], Tag("[word]")],
    Discriminator(lambda value: "[word]" if isinstance(value, str) else "[values]"),
]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, value: Any) -> Any:
        """A key with nothing after it has its default."""
        if not isinstance(value := _named(value), dict):
            return value
        return {k: v for k, v in value.items() if v is not None or k not in cls.model_fields}


class ProtocolConfig(_Section):
    name: _Word[Protocol] = "as-is"
    ratios: _Set[_Ratio] | None = None
    masks: _Word[Literal["generated", "published"]] = "generated"
    shared_draw: bool = False
    path: _Many[str] | None = None

    @property
    def levels(self) -> list[float | None]:
        """The ratio of each column of a table: None where the protocol has none."""
        return [*(self.ratios or ())] or [None]

    @model_validator(mode="after")
    def _keys_fit_the_protocol(self) -> Self:
        if self.name in ("as-is", "from-file") and self.ratios:
            raise ValueError(f"{self.name} takes no ratios; remove them, or name another protocol")
        if self.name not in ("as-is", "from-file") and not self.ratios:
            raise ValueError(f"{self.name} needs ratios, such as ratios: [0.1, 0.3, 0.5]")
        if (self.name == "from-file") != (self.path is not None):
            raise ValueError("the protocol from-file and the key path (the masks) go together")
        if self.masks == "published" and self.name != "random-missing":
            raise ValueError("published masks exist for random-missing only; remove masks")
        if self.shared_draw and self.name != "absent-kernel":
            raise ValueError("shared_draw belongs to absent-kernel; remove it")
        return self


class MethodEntry(_Section):
    name: _Text
    label: _Text | None = None
    params: dict[str, JsonValue] = {}
    grid: _Grid = {}
    trials: _Count | None = None
    select: _Word[Literal["best", "other-seeds", "other-datasets", "silhouette"]] = "best"
    search_seeds: _Count | None = None
    select_per: _Word[Literal["ratio", "dataset"]] = "ratio"
    datasets: _Set[str] | None = None
    ratios: _Set[_Ratio] | None = None
    row_order: _Set[_Word[RowOrder]] | None = None
    seeds: _Count | None = None
    preprocess: _Word[Preprocess] | None = None
    impute: _Word[Literal["mean", "zero"]] | None = None
    timeout: Annotated[float, Field(gt=0, le=1e7)] | None = None
    path: str | None = None

    @field_validator("name")
    @classmethod
    def _registry_names_ignore_case(cls, name: str) -> str:
        return name if ":" in name else name.lower()

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        varied = set() if isinstance(self.grid, str) else set(self.grid)
        if self.trials and not self.grid:
            raise ValueError("trials are points of a grid; add one, such as `grid: paper`")
        if self.search_seeds and not self.grid:
            raise ValueError("search_seeds are those of a grid; add one, such as `grid: paper`")
        if both := varied & self.params.keys():
            raise ValueError(f"'{min(both)}' is in both params and grid; keep one")
        if self.preprocess and "preprocess" in {*self.params, *varied}:
            raise ValueError("preprocess is given twice; keep one")
        if (self.name == "external") != (self.path is not None):
            raise ValueError("the name external and the key path (the predictions) go together")
        if self.name == "external" and (self.preprocess or self.impute):
            raise ValueError("external labels are only scored; remove preprocess and impute")
        return self

    @property
    def row(self) -> str:
        """The table row that this entry fills."""
        return self.label or self.name


class Config(_Section):
    name: _Text
    datasets: _Many[DataSource]
    protocol: ProtocolConfig = ProtocolConfig()
    seeds: _Count = 5
    repeats: _Count = 1
    row_order: _Set[_Word[RowOrder]] = ["shuffled"]
    methods: _Many[MethodEntry]
    skip_unsuitable: bool = False
    metrics: _Set[Annotated[_Word[str], AfterValidator(_known_metric)]] | None = None
    table: _Word[Literal["mimb", "amkc", "elrta"]] = "mimb"

    @field_validator("name")
    @classmethod
    def _is_one_folder(cls, name: str) -> str:
        if re.search(r"[/\\\x00-\x1f]", name) or not name.strip(". ") or len(name.encode()) > 200:
            raise ValueError(f"{name!r} cannot name a folder; use a short name without slashes")
        return name

    @model_validator(mode="after")
    def _datasets_differ(self) -> Self:
        name, count = Counter(source.name for source in self.datasets).most_common(1)[0]
        if count > 1:
            raise ValueError(f"two datasets are called '{name}'; give each its own `name`")
        return self
