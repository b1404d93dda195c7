"""The types of estimators' parameters. The annotation on a parameter is also its validation."""

from dataclasses import fields
from functools import cache
from typing import Annotated, Any, TypeAlias, get_type_hints

import numpy as np
from pydantic import Field, TypeAdapter, ValidationError

from mvclust.errors import InputError, unknown

Positive: TypeAlias = Annotated[float, Field(gt=0, allow_inf_nan=False)]
NonNegative: TypeAlias = Annotated[float, Field(ge=0, allow_inf_nan=False)]
AboveOne: TypeAlias = Annotated[float, Field(gt=1, allow_inf_nan=False)]
Count: TypeAlias = Annotated[int, Field(ge=1)]
Index: TypeAlias = Annotated[int, Field(ge=0)]


def defaults(cls: type) -> dict[str, Any]:
    """The defaults of a method's parameters, except for the two that mvclust sets."""
    return {f.name: f.default for f in fields(cls) if f.name not in ("n_clusters", "random_state")}


def check_parameter(cls: type, name: str, value: Any, *, strict: bool = False) -> Any:
    """Convert the value to the parameter's type. Unless `strict`, 1e3 counts as an integer."""
    if name not in _annotations(cls):
        raise unknown("parameter", name, defaults(cls))
    plain = value.item() if isinstance(value, np.generic) else value
    try:
        return _adapter(cls, name).validate_python(plain, strict=strict or isinstance(plain, bool))
    except ValidationError as error:
        reasons = " or ".join(e["msg"].removeprefix("Input ") for e in error.errors())
        raise InputError(f"parameter '{name}' {reasons}, but is {value!r}") from None


@cache
def _annotations(cls: type) -> dict[str, Any]:
    hints = get_type_hints(cls, include_extras=True)
    return {f.name: hints[f.name] for f in fields(cls)}


@cache
def _adapter(cls: type, name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_annotations(cls)[name])
