"""From a config's file, name or mapping, and `--set` overrides, to a checked `Config`."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from mvclust import bundled
from mvclust.config.schema import (
    Config,
    FigureConfig,
    MethodEntry,
    ProtocolConfig,
    TableConfig,
    Tuning,
)
from mvclust.config.yaml_text import MAX_BYTES, parse_yaml
from mvclust.data.loading import DataSource
from mvclust.errors import InputError, error_context, unknown

_Model = TypeVar("_Model", bound=BaseModel)
_SECTIONS: dict[object, type[BaseModel]] = {
    "datasets": DataSource,
    "protocol": ProtocolConfig,
    "methods": MethodEntry,
    "tune": Tuning,
    "tables": TableConfig,
    "figures": FigureConfig,
}


@dataclass(frozen=True)
class LoadedConfig:
    """A config, the folder that its paths are relative to, and its name in messages."""

    config: Config
    base: Path
    origin: str
    file: Path | None = None


def load_config(source: str | Path | Mapping[str, Any], sets: Iterable[str] = ()) -> LoadedConfig:
    """Read a file, a bundled config or a mapping, and apply ``KEY=VALUE`` overrides."""
    file = None if isinstance(source, Mapping) else _find(str(source))
    origin = str(source) if file else "config"
    with error_context(origin):
        raw = _read(file) if file else deepcopy(dict(source))  # type: ignore[arg-type]
        raw["name"] = raw.get("name") or (file.stem if file else "experiment")
        for assignment in sets:
            with error_context(f"--set {assignment}"):
                raw = _override(raw, assignment)
        return LoadedConfig(checked(Config, raw), file.parent if file else Path(), origin, file)


def checked(model: type[_Model], raw: Mapping[str, Any]) -> _Model:
    """A config or one of its sections, or else an `InputError`."""
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        raise _explain(error, model) from None


def _find(source: str) -> Path:
    if (path := Path(source)).is_file():
        return path
    names = bundled.configs()
    if source.lower() in names:
        return names[source.lower()]
    if path.is_dir():
        raise InputError(f"{source} is a folder; name the config file in it")
    if path.stem.lower() in names:
        raise InputError(f"{source}: no such file. For the bundled config, write only {path.stem}")
    nearest = unknown("bundled config", path.stem, names)
    raise InputError(f"{source}: no such file, and {nearest}")


def _read(file: Path) -> dict[str, Any]:
    with file.open("rb") as stream:
        raw = parse_yaml(stream.read(MAX_BYTES + 1))
    if not isinstance(raw, dict):
        raise InputError(
            "a config is a mapping with at least the keys datasets and methods; "
            "`mvclust init` writes an example"
        )
    return raw


def _override(raw: dict[str, Any], assignment: str) -> dict[str, Any]:
    dotted, equals, text = assignment.partition("=")
    if not equals or not dotted.strip():
        raise InputError("write KEY=VALUE, such as seeds=3 or protocol.ratios=[0.1,0.3]")
    keys = dotted.strip().split(".")
    named = [key for key in keys if not key.isdecimal()] or keys
    return _assign(raw, keys, parse_yaml(text, key="params" if "params" in keys else named[-1]))


def _assign(target: Any, keys: list[str], value: Any) -> Any:
    """A copy of `target` with the value set; YAML aliases may share the original."""
    if not keys:
        return value
    key, *rest = keys
    if isinstance(target, list):
        if not key.isdecimal() or int(key) >= len(target):
            raise InputError(f"'{key}' must be a position in the list, 0 to {len(target) - 1}")
        return [_assign(x, rest, value) if i == int(key) else x for i, x in enumerate(target)]
    if not isinstance(target, dict):
        target = {} if target is None else {"name": target}
    return {**target, key: _assign(target.get(key), rest, value)}


def _explain(failure: ValidationError, model: type[BaseModel]) -> InputError:
    """One message for the failure. A mistyped key comes first, since it can cause the others."""
    error = min(failure.errors(), key=lambda e: e["type"] != "extra_forbidden")
    place, kind = list(error["loc"]), error["type"]
    if kind == "extra_forbidden":
        key = place.pop()
        section = _SECTIONS.get(place[0], model) if place else model
        message = str(unknown("key", key, section.model_fields))
    elif kind == "literal_error":
        choices = error["ctx"]["expected"].split("'")[1::2]
        message = str(unknown("value", error["input"], choices))
    elif kind == "missing":
        message = f"the key '{place.pop()}' is missing; add it"
    elif kind == "value_error":
        message = str(error["ctx"]["error"])
    else:
        message = f"{error['msg'].replace('Input should', 'must')}, but is {error['input']!r:.80}"
        if "ratios" in place:
            message += ". A ratio is a share from 0 to 1, such as 0.3"
    where = ".".join(str(part) for part in place if part not in ("[values]", "[word]"))
    return InputError(f"{where}: {message}" if where else message)
