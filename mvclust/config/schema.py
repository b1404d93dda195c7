"""The keys of a config and their types. `docs/configs.md` explains each."""

import re
from collections import Counter
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Discriminator, Field, JsonValue, Tag, field_validator, model_validator

from mvclust.config.fields import Count, Many, Metric, Ratio, Section, Set, Style, Text, Word
from mvclust.config.outputs import Cite, FigureConfig, Latex, TableConfig
from mvclust.data.loading import DataSource
from mvclust.data.preprocess import Preprocess
from mvclust.data.protocols import Protocol, RowOrder

#: The names of rows that are not fitted here: another program's labels, and a paper's figures.
EXTERNAL, QUOTED = "external", "quoted"

_Grid: TypeAlias = Annotated[
    Annotated[dict[str, Set[JsonValue]], Tag("[values]")]
    | Annotated[Word[Literal["paper"]], Tag("[word]")],
    Discriminator(lambda value: "[word]" if isinstance(value, str) else "[values]"),
]
_Select: TypeAlias = Word[Literal["best", "other-seeds", "other-datasets", "silhouette"]]
_Seconds: TypeAlias = Annotated[float, Field(gt=0, le=1e7)]


class ProtocolConfig(Section):
    name: Word[Protocol] = "as-is"
    ratios: Set[Ratio] | None = None
    masks: Word[Literal["generated", "published"]] = "generated"
    shared_draw: bool = False
    path: Many[str] | None = None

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


class MethodEntry(Section):
    name: Text
    label: Text | None = None
    params: dict[str, JsonValue] = {}
    grid: _Grid = {}
    trials: Count | None = None
    select: _Select = "best"
    search_seeds: Count | None = None
    select_per: Word[Literal["ratio", "dataset"]] = "ratio"
    datasets: Set[str] | None = None
    ratios: Set[Ratio] | None = None
    row_order: Set[Word[RowOrder]] | None = None
    seeds: Count | None = None
    preprocess: Word[Preprocess] | None = None
    impute: Word[Literal["mean", "zero"]] | None = None
    timeout: _Seconds | None = None
    max_seconds: _Seconds | None = None
    path: str | None = None
    cite: Cite | None = None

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
        if self.name == QUOTED:
            if self.model_dump(exclude_defaults=True).keys() != {"name", "label", "path", "cite"}:
                raise ValueError("a quoted row has the keys label, path and cite, and no others")
        elif (self.name == EXTERNAL) != (self.path is not None):
            raise ValueError("the name external and the key path (the predictions) go together")
        if self.name == EXTERNAL and (self.preprocess or self.impute):
            raise ValueError("external labels are only scored; remove preprocess and impute")
        return self

    @property
    def row(self) -> str:
        """The table row that this entry fills."""
        return self.label or self.name


class Tuning(Section):
    trials: Count = 8
    select: Set[_Select] = ["best"]
    preprocess: Set[Word[Preprocess]] | None = None
    search_seeds: Count | None = None
    max_seconds: _Seconds | None = None


class Config(Section):
    name: Text
    datasets: Many[DataSource]
    protocol: ProtocolConfig = ProtocolConfig()
    seeds: Count = 5
    repeats: Count = 1
    row_order: Set[Word[RowOrder]] = ["shuffled"]
    methods: Many[MethodEntry]
    tune: Tuning | None = None
    skip_unsuitable: bool = False
    max_seconds: _Seconds | None = None
    metrics: Set[Metric] | None = None
    table: Style = "mimb"
    tables: Many[TableConfig] | None = None
    figures: Many[FigureConfig] | None = None
    latex: dict[Text, Latex] | None = None

    @property
    def fitted(self) -> dict[int, MethodEntry]:
        """The entries that have runs, by their places in `methods`."""
        return {i: entry for i, entry in enumerate(self.methods) if entry.name != QUOTED}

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

    @model_validator(mode="after")
    def _all_are_tuned_alike(self) -> Self:
        for entry in self.methods if self.tune else ():
            own = entry.model_fields_set & {"trials", "select", "search_seeds"}
            if own and entry.name != EXTERNAL:
                raise ValueError(
                    f"`tune` sets {min(own)} for every method; remove it from '{entry.row}'"
                )
        return self

    @model_validator(mode="after")
    def _quoted_rows_stand_apart(self) -> Self:
        if not self.fitted:
            raise ValueError("every row is quoted; add a method to run")
        rows = Counter(entry.row for entry in self.methods)
        for entry in self.methods:
            if entry.name == QUOTED and rows[entry.row] > 1:
                raise ValueError(f"the quoted row '{entry.row}' needs a label of its own")
        return self
