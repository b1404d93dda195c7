"""What is asked of a table or of figures: in a config, by options or by keywords, alike."""

import re
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from mvclust.citation import bibtex_key
from mvclust.config.fields import Many, Metric, Ratio, Section, Style, Text, Word

#: Inches: one column of a two-column paper, and both.
COLUMN, PAGE = 3.4, 7.0

_T = TypeVar("_T")
_KEY = re.compile(r"[A-Za-z0-9_:./+-]{1,100}")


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
_Caption: TypeAlias = Annotated[str, Field(min_length=1, max_length=2000)]
_Kind: TypeAlias = Literal[
    "ratio", "sweep", "order", "time", "published", "ranks", "convergence",
    "confusion", "tsne", "affinity",
]  # fmt: skip
Latex: TypeAlias = Annotated[Text, AfterValidator(_latex)]
Cite: TypeAlias = Annotated[str, Field(max_length=10_000), AfterValidator(_cite)]


class Choice(Section):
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
    notes: bool = True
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
    seed: Annotated[int, Field(ge=0)] = 0
    limit: Annotated[int, Field(ge=0)] = 20
    highlight: Text | None = None
    panels: bool = False
    width: Annotated[float, Field(ge=2, le=20), BeforeValidator(_inches)] | None = None
    font_size: Annotated[float, Field(ge=5, le=14)] = 7.5
