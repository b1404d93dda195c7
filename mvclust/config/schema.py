"""The keys of a config and their types. `docs/configs.md` explains each."""

import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeAlias, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    JsonValue,
    PlainValidator,
    Tag,
    TypeAdapter,
    field_validator,
    model_validator,
)

from mvclust._utils.text import listing
from mvclust.citation import bibtex_key
from mvclust.config.styles import STYLES
from mvclust.data.loading import DataSource
from mvclust.data.preprocess import Preprocess
from mvclust.data.protocols import Protocol, RowOrder, built_in_protocols, get_protocol
from mvclust.errors import unknown
from mvclust.metrics import METRICS

_T = TypeVar("_T")

#: One value stands for a list of one.
Many: TypeAlias = Annotated[
    list[_T],
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value]),
    Field(min_length=1),
]
Word: TypeAlias = Annotated[
    _T, BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
]
Text: TypeAlias = Annotated[str, Field(min_length=1, max_length=200)]

#: Inches: one column of a two-column paper, and both.
COLUMN, PAGE = 3.4, 7.0
_KEY = re.compile(r"[A-Za-z0-9_:./+-]{1,100}")
_Caption: TypeAlias = Annotated[str, Field(min_length=1, max_length=2000)]
_Kind: TypeAlias = Literal[
    "ratio", "sweep", "order", "time", "published", "ranks", "convergence",
    "losses", "epochs", "weights", "confusion", "tsne", "affinity",
]  # fmt: skip

#: The names of rows that are not fitted here: another program's labels, and a paper's figures.
EXTERNAL, QUOTED = "external", "quoted"
_Select: TypeAlias = Word[Literal["best", "other-seeds", "other-datasets", "silhouette"]]
_Realign: TypeAlias = Word[Literal["drop", "match"]]
_Seconds: TypeAlias = Annotated[float, Field(gt=0, le=1e7)]


def is_matlab(name: str) -> bool:
    """Whether a method's name is the path of a MATLAB function."""
    return name.lower().endswith(".m") and ".py:" not in name


def _distinct(items: list[Any]) -> list[Any]:
    seen = set()
    for item in map(repr, items):
        if item in seen:
            raise ValueError(f"{item} is listed twice; keep one")
        seen.add(item)
    return items


def _one_of(kind: str, names: Collection[str]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in names:
            raise unknown(kind, name, names)
        return name

    return AfterValidator(check)


def _not_a_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"must be a number, but is {value}")
    return value


def seed_range(seeds: int | str, first: int = 0) -> range:
    """The seeds of a range, or of a count that starts at `first`.

    >>> seed_range("5-9"), seed_range(3)
    (range(5, 10), range(0, 3))
    """
    if isinstance(seeds, int):
        return range(first, first + seeds)
    low, high = map(int, seeds.split("-"))
    return range(low, high + 1)


def _seeds(value: Any) -> int | str:
    ends = re.fullmatch(r"\s*(\d{1,9})\s*[-–]\s*(\d{1,9})\s*", str(value))
    if isinstance(value, list) or (isinstance(value, str) and not (ends or value.isdecimal())):
        raise ValueError(f"must be a count such as 5, or a range such as 5-9, but is {value}")
    if not ends:
        return TypeAdapter(Count).validate_python(value)
    low, high = map(int, ends.groups())
    if not low <= high < 10_000:
        raise ValueError(f"a range goes upwards and ends below 10000, such as 5-9, but is {value}")
    return f"{low}-{high}"


def _named(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


Set: TypeAlias = Annotated[Many[_T], AfterValidator(_distinct)]
Ratio: TypeAlias = Annotated[float, Field(ge=0, allow_inf_nan=False), BeforeValidator(_not_a_flag)]
Count: TypeAlias = Annotated[int, Field(ge=1, le=10_000), BeforeValidator(_not_a_flag)]
Seeds: TypeAlias = Annotated[int | str, PlainValidator(_seeds)]
Metric: TypeAlias = Annotated[Word[str], _one_of("metric", METRICS)]
Style: TypeAlias = Annotated[Word[str], _one_of("style", STYLES)]


class ConfigSection(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, value: Any) -> Any:
        """A key with nothing after it has its default."""
        if not isinstance(value := _named(value), dict):
            return value
        return {k: v for k, v in value.items() if v is not None or k not in cls.model_fields}


def _split(value: Any) -> Any:
    items = value if isinstance(value, list | tuple) else [value]
    text = " ".join(map(str, items)).lower().replace(",", " ").replace("t-sne", "tsne")
    return list(dict.fromkeys(re.sub(r"(?<=[a-z])-(?=[a-z])", "_", text).split()))


def _latex(text: str) -> str:
    if not text.isprintable():
        raise ValueError(
            f"{text!r} has a control character. Put LaTeX in single quotes: between double ones, "
            "YAML reads a backslash"
        )
    bare = re.sub(r"\\.", "", text)
    if bare.count("{") != bare.count("}") or bare.count("$") % 2 or set(bare) & set("%&#"):
        raise ValueError(f"{text} would not compile: pair its braces and $, and escape %, & and #")
    return text


def _cite(text: str) -> str:
    is_entry = text.lstrip().startswith("@") and text.count("{") == text.count("}") > 0
    if not _KEY.fullmatch(bibtex_key(text) if is_entry else text):
        raise ValueError("give one BibTeX key, such as lin2023dual, or one whole entry")
    return text.strip()


def _label(text: str) -> str:
    if not _KEY.fullmatch(text):
        raise ValueError(f"'{text}' cannot be a LaTeX label; use one such as tab:main")
    return text


def _inches(value: Any) -> Any:
    words = {"column": COLUMN, "page": PAGE}
    if isinstance(value, str) and not re.fullmatch(r"[\d.]+", value):
        if value.lower() not in words:
            raise ValueError(f"must be column, page or a number of inches, but is '{value}'")
        return words[value.lower()]
    return value


#: Words between commas or spaces, in any letter case.
_Words: TypeAlias = Annotated[list[_T], BeforeValidator(_split)]
Latex: TypeAlias = Annotated[Text, AfterValidator(_latex)]
Cite: TypeAlias = Annotated[str, Field(max_length=10_000), AfterValidator(_cite)]


class Choice(ConfigSection):
    """The part of the results to show."""

    methods: Many[str] | None = None
    datasets: Many[str] | None = None
    ratios: _Words[Ratio] = []
    metrics: _Words[Metric] = []
    caption: _Caption | None = None


class TableConfig(Choice):
    style: Style | None = None
    digits: Annotated[int, Field(ge=0, le=12)] | None = None
    std: bool = True
    #: True for all the notes, and None for those that change how the numbers are read.
    notes: bool | None = None
    average: bool = False
    against: Text | None = None
    significance: bool = False
    vs_paper: bool = False
    label: Annotated[str, AfterValidator(_label)] | None = None
    bare: bool = False


class FigureConfig(Choice):
    """`limit` is the most figures of one kind."""

    kind: _Words[Word[_Kind]] = []
    ratio: Ratio | None = None
    seed: Annotated[int, Field(ge=0)] | None = None
    limit: Annotated[int, Field(ge=0)] = 20
    highlight: Text | None = None
    panels: bool = False
    width: Annotated[float, Field(ge=2, le=20), BeforeValidator(_inches)] | None = None
    font_size: Annotated[float, Field(ge=5, le=14)] = 7.5


_Grid: TypeAlias = Annotated[
    Annotated[dict[str, Set[JsonValue]], Tag("[values]")]
    | Annotated[Word[Literal["paper"]], Tag("[word]")],
    Discriminator(lambda value: "[word]" if isinstance(value, str) else "[values]"),
]


_COMMON_OPTIONS = ("masks", "shared_draw", "path")


class ProtocolConfig(ConfigSection):
    name: Word[str] = "as-is"
    ratios: Set[Ratio] | None = None
    masks: Word[Literal["generated", "published"]] = "generated"
    shared_draw: bool = False
    path: Many[str] | None = None
    reference: Annotated[int, Field(ge=0), BeforeValidator(_not_a_flag)] = 0
    noise: Word[Literal["resample", "gaussian"]] = "resample"
    multipliers: Many[Ratio] | None = None

    @property
    def levels(self) -> list[float | None]:
        """The ratio of each column of a table: None where the protocol has none."""
        return [*(self.ratios or ())] or [None]

    @property
    def options(self) -> dict[str, Any]:
        """The keys that only one protocol's class has as fields, where they are not the default."""
        return self.model_dump(exclude_defaults=True, exclude={"name", "ratios", *_COMMON_OPTIONS})

    def build(self, base: Path) -> Protocol:
        """The protocol with these options. Paths start at `base`."""
        paths = tuple(base / path for path in self.path or ())
        return get_protocol(self.name)(self.masks, self.shared_draw, paths, **self.options)

    @model_validator(mode="after")
    def _keys_fit_the_protocol(self) -> Self:
        protocol = get_protocol(self.name)
        if self.ratios and not protocol.ratio_meaning:
            raise ValueError(f"{self.name} takes no ratios; remove them, or name another protocol")
        if protocol.ratio_meaning and not self.ratios:
            raise ValueError(f"{self.name} needs ratios, such as ratios: [0.1, 0.3, 0.5]")
        if (ratio := max(self.ratios or [0])) > protocol.largest_ratio:
            raise ValueError(
                f"the ratios of {self.name} go from 0 to {protocol.largest_ratio:g}, but one is "
                f"{ratio:g}. A ratio is the {protocol.ratio_meaning}"
            )
        if "path" in protocol.options and not self.path:
            raise ValueError(f"{self.name} needs the key path, which names the files of masks")
        for key in self.model_dump(exclude_defaults=True, exclude={"name", "ratios"}):
            if key not in protocol.options:
                takers = [name for name, x in built_in_protocols().items() if key in x.options]
                raise ValueError(f"{key} belongs to {listing(takers)}; remove it")
        return self


class MethodEntry(ConfigSection):
    name: Text
    label: Text | None = None
    params: dict[str, JsonValue] = {}
    grid: _Grid = {}
    trials: Count | None = None
    select: _Select = "best"
    search_seeds: Count | None = None
    best_start: Annotated[Count, Field(ge=2)] | None = None
    select_per: Word[Literal["ratio", "dataset"]] = "ratio"
    datasets: Set[str] | None = None
    ratios: Set[Ratio] | None = None
    row_order: Set[Word[RowOrder]] | None = None
    seeds: Seeds | None = None
    preprocess: Word[Preprocess] | None = None
    repairs: bool | None = None
    impute: Word[Literal["mean", "zero"]] | None = None
    realign: _Realign | None = None
    timeout: _Seconds | None = None
    max_seconds: _Seconds | None = None
    path: str | None = None
    cite: Cite | None = None

    @field_validator("name")
    @classmethod
    def _registry_names_ignore_case(cls, name: str) -> str:
        return name if ":" in name or is_matlab(name) else name.lower()

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        varied = set() if isinstance(self.grid, str) else set(self.grid)
        if self.trials and not self.grid:
            raise ValueError("`trials` needs a grid, such as `grid: paper`")
        if self.search_seeds and not self.grid:
            raise ValueError("`search_seeds` needs a grid, such as `grid: paper`")
        if both := varied & self.params.keys():
            raise ValueError(f"'{min(both)}' is in both params and grid; keep one")
        if self.preprocess and "preprocess" in {*self.params, *varied}:
            raise ValueError("preprocess is given twice; keep one")
        if self.name == QUOTED:
            if self.model_dump(exclude_defaults=True).keys() != {"name", "label", "path", "cite"}:
                raise ValueError("a quoted row has the keys label, path and cite, and no others")
        elif (self.name == EXTERNAL) != (self.path is not None):
            raise ValueError("the name external and the key path (the predictions) go together")
        if self.name == EXTERNAL and (self.preprocess or self.impute or self.realign):
            raise ValueError(
                "external labels are only scored; remove preprocess, impute and realign"
            )
        if self.best_start and self.select in ("silhouette", "other-datasets"):
            raise ValueError(
                f"best_start uses the labels, but `select: {self.select}` does not allow that"
            )
        return self

    @property
    def row(self) -> str:
        """The table row that this entry fills."""
        return self.label or self.name


class Tuning(ConfigSection):
    trials: Count = 8
    select: Set[_Select] = ["best"]
    preprocess: Set[Word[Preprocess]] | None = None
    search_seeds: Count | None = None
    max_seconds: _Seconds | None = None


class Config(ConfigSection):
    name: Text
    datasets: Many[DataSource]
    protocol: ProtocolConfig = ProtocolConfig()
    seeds: Seeds = 5
    repeats: Count = 1
    row_order: Set[Word[RowOrder]] = ["shuffled"]
    preprocess: Word[Preprocess] = "auto"
    repairs: bool = True
    realign: _Realign | None = None
    methods: Many[MethodEntry]
    tune: Tuning | None = None
    paper_rows: bool = False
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

    def seeds_of(self, entry: MethodEntry | None = None) -> range:
        """An entry's count starts at the config's first seed, so that rows share their masks."""
        every = seed_range(self.seeds)
        return seed_range(entry.seeds, every.start) if entry and entry.seeds else every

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
            overridden = entry.model_fields_set & {"trials", "select", "search_seeds"}
            if overridden and entry.name != EXTERNAL:
                raise ValueError(
                    f"`tune` sets {min(overridden)} for every method; remove it from '{entry.row}'"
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
