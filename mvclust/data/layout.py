"""The keys that say how to read a file, for the cases in which the file does not say."""

import shlex
from typing import Annotated, Any, Literal, Self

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

    def but(self, **keys: Any) -> Self:
        return self.model_copy(update=keys)

    @property
    def wants_labels(self) -> bool:
        return (self.labels or "").lower() != "none"

    @property
    def names_labels(self) -> bool:
        return bool(self.labels) and self.wants_labels

    @property
    def joins_on(self) -> str | None:
        """The column of IDs. With `id_column: none`, no column is taken for one."""
        return None if (self.id_column or "").lower() == "none" else self.id_column


class FileLayout(Layout):
    """An item of `path`: one file, with keys that replace the dataset's for it alone."""

    path: str
    zero_rows: Literal["data", "missing"] | None = None  # type: ignore[assignment]

    @property
    def own_keys(self) -> dict[str, Any]:
        return self.model_dump(exclude={"path"}, exclude_defaults=True)


def setting(key: str, value: object, file: object = None) -> str:
    """A remedy in both of its spellings, for a config and for the command line.

    >>> print(setting("header", False, "a.csv"))
    `header: false` for that file (--for a.csv "--no-header")
    """
    option, text = key.replace("_", "-"), str(value)
    if isinstance(value, bool):
        typed, text = f"--{'' if value else 'no-'}{option}", text.lower()
    elif isinstance(value, list):
        typed, text = f"--{option} {','.join(value)}", f"[{', '.join(value)}]"
    else:
        typed = f"--{option} {shlex.quote(text) if ' ' in text else text}"
    if file:
        return f'`{key}: {text}` for that file (--for {shlex.quote(str(file))} "{typed}")'
    return f"`{key}: {text}` ({typed})"
