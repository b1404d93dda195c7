"""The kinds of value that a config's sections share."""

from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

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
Many: TypeAlias = Annotated[
    list[_T],
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value]),
    Field(min_length=1),
]
Set: TypeAlias = Annotated[Many[_T], AfterValidator(_distinct)]
Word: TypeAlias = Annotated[
    _T, BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
]
Ratio: TypeAlias = Annotated[float, Field(ge=0, le=1), BeforeValidator(_not_a_flag)]
Count: TypeAlias = Annotated[int, Field(ge=1, le=10_000), BeforeValidator(_not_a_flag)]
Text: TypeAlias = Annotated[str, Field(min_length=1, max_length=200)]
Metric: TypeAlias = Annotated[Word[str], AfterValidator(_known_metric)]
Style: TypeAlias = Word[Literal["mimb", "amkc", "elrta", "wide", "ablation"]]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, value: Any) -> Any:
        """A key with nothing after it has its default."""
        if not isinstance(value := _named(value), dict):
            return value
        return {k: v for k, v in value.items() if v is not None or k not in cls.model_fields}
