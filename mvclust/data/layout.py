"""The layout of a data file: the keys that tell the readers what they cannot infer."""

import json
import re
import shlex
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict

#: A value that YAML reads as it stands.
_PLAIN = re.compile(r"[\w./<-][\w ./{}()-]*")


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | int | float) else value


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
    keep_columns: Names = ()
    gaps: Names = ()
    header: bool | None = None
    decimal: Literal["point", "comma"] | None = None
    encoding: str | None = None
    fill: Literal["mean", "median", "zero"] | None = None
    zero_rows: Literal["data", "missing"] | None = None

    @property
    def given_keys(self) -> dict[str, object]:
        """The keys whose value is not the default."""
        return self.model_dump(include=set(Layout.model_fields), exclude_defaults=True)

    def with_keys(self, **keys: object) -> Self:
        return self.model_copy(update=keys)

    def updated_by(self, other: "Layout") -> Self:
        return self.with_keys(**other.given_keys)

    @property
    def wants_labels(self) -> bool:
        return not is_none(self.labels)

    @property
    def names_labels(self) -> bool:
        return bool(self.labels) and self.wants_labels

    @property
    def joins_on(self) -> str | None:
        """The column of IDs. With `id_column: none`, there is no such column."""
        return None if is_none(self.id_column) else self.id_column


class FileLayout(Layout):
    """An item of `path`: one file, with keys that replace the dataset's keys for that file."""

    path: str


def is_none(value: str | None) -> bool:
    """Whether the user has written the word "none" as the value of a key."""
    return (value or "").strip().lower() == "none"


def setting(key: str, value: object, file: object = None) -> str:
    """How to set a key, both in a config and on the command line, for use in messages.

    >>> print(setting("header", False, "a.csv"))
    `header: false` for that file (--for a.csv "--no-header")
    """
    option, text = key.replace("_", "-"), str(value)
    if isinstance(value, bool):
        typed, text = f"--{'' if value else 'no-'}{option}", text.lower()
    else:
        names = [*map(str, value)] if isinstance(value, list) else [text]
        typed = f"--{option} {_for_shell(','.join(names))}"
        text = ", ".join(
            x if _PLAIN.fullmatch(x) else json.dumps(x, ensure_ascii=False) for x in names
        )
        text = f"[{text}]" if isinstance(value, list) else text
    if file:
        quoted = shlex.quote(typed) if re.search(r'["$`\\!]', typed) else f'"{typed}"'
        return f"`{key}: {text}` for that file (--for {shlex.quote(str(file))} {quoted})"
    return f"`{key}: {text}` ({typed})"


def _for_shell(text: str) -> str:
    return text if re.fullmatch(r"[\w.,{}/-]+", text) else shlex.quote(text)
