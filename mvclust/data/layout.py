"""The keys that say how to read a file, for the cases in which the file does not say."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Layout(BaseModel):
    """Every key is optional; `docs/own-data.md` describes them."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    views: Names = ()
    labels: str | None = None
    orientation: Literal["rows", "columns"] | None = None
    kind: Literal["features", "kernels"] | None = None
    mask: str | None = None
    id_column: str | None = None
    label_column: str | None = None
    ignore_columns: Names = ()
    header: bool | None = None
    decimal: Literal["point", "comma"] | None = None
    encoding: str | None = None
    fill: Literal["mean", "median", "zero"] | None = None
    zero_rows: Literal["data", "missing"] = "data"


def setting(key: str, value: object) -> str:
    """A remedy in both of its spellings, for a config and for the command line."""
    option = f"--{key.replace('_', '-')}"
    if isinstance(value, list):
        return f"`{key}: [{', '.join(value)}]` ({option} {','.join(value)})"
    return f"`{key}: {value}` ({option} {value})"
