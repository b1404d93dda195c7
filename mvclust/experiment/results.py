"""Reading an experiment's folder. `docs/results-format.md` describes its two files."""

import gzip
import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from mvclust.errors import InputError

FORMAT = 1
MANIFEST = "experiment.yaml"
RECORDS = "runs.jsonl"
PACKED_RECORDS = "runs.jsonl.gz"

Record: TypeAlias = dict[str, Any]

_MANIFEST_FIELDS = {"name", "config", "provenance", "datasets", "methods", "cells"}
_RECORD_FIELDS = {"key", "run", "status"}


@dataclass(frozen=True)
class Results:
    """One experiment: its manifest, and the last record of each of its current runs, by key."""

    folder: Path
    manifest: dict[str, Any]
    records: dict[str, Record]

    @property
    def name(self) -> str:
        return self.manifest["name"]

    @property
    def has_failures(self) -> bool:
        return any(record["status"] != "ok" for record in self.records.values())


def read_results(path: Path) -> list[Results]:
    """The experiment in this folder, or those in the folders directly under it."""
    if (path / MANIFEST).is_file():
        return [read_experiment(path)]
    folders = sorted(file.parent for file in path.glob(f"*/{MANIFEST}"))
    if not folders:
        raise InputError(
            f"{path}: no {MANIFEST} here or one level down. Give the folder that `mvclust run` "
            "wrote, such as results/iris"
        )
    return [read_experiment(folder) for folder in folders]


def read_experiment(folder: Path) -> Results:
    manifest = read_manifest(folder)
    current = set(current_keys(manifest))
    records = {key: record for key, record in read_records(folder).items() if key in current}
    return Results(folder, manifest, records)


def current_keys(manifest: dict[str, Any]) -> list[str]:
    points = (point for cell in manifest["cells"] for point in cell["points"])
    return [key for point in points for key in point["keys"].split()]


def read_manifest(folder: Path) -> dict[str, Any]:
    file = folder / MANIFEST
    try:
        manifest = yaml.load(
            file.read_bytes(), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        )
        _check_format(manifest, _MANIFEST_FIELDS, str(file))
        current_keys(manifest)
    except (yaml.YAMLError, KeyError, TypeError, AttributeError):
        raise _damaged(str(file)) from None
    return manifest


def read_records(folder: Path) -> dict[str, Record]:
    """The last record under each key. An unfinished last line is a write in progress, or torn."""
    records = {}
    for file in (folder / PACKED_RECORDS, folder / RECORDS):
        for number, line in enumerate(_complete_lines(file), start=1):
            if line.strip():
                record = _parse(line, file, number)
                records[record["key"]] = record
    return records


def is_whole(line: bytes) -> bool:
    """Whether a last line without its newline is a whole record all the same."""
    try:
        return isinstance(json.loads(line), dict)
    except ValueError:
        return False


def _complete_lines(file: Path) -> list[bytes]:
    if not file.exists():
        return []
    content = file.read_bytes()
    try:
        *lines, last = (gzip.decompress(content) if file.suffix == ".gz" else content).split(b"\n")
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise _damaged(str(file)) from None
    torn = b'{"format"'.startswith(last[:9]) and not is_whole(last)
    return lines if torn else [*lines, last]


def _parse(line: bytes, file: Path, number: int) -> Record:
    where = f"{file}, line {number}"
    try:
        record = json.loads(line)
    except ValueError:
        raise _damaged(where) from None
    _check_format(record, _RECORD_FIELDS, where)
    if record["status"] == "ok" and not isinstance(record.get("scores"), dict):
        raise _damaged(where)
    return record


def _check_format(item: Any, fields: set[str], where: str) -> None:
    if not isinstance(item, dict) or not isinstance(item.get("format"), int):
        raise _damaged(where)
    if item["format"] > FORMAT:
        raise InputError(
            f"{where} has results format {item['format']}, newer than this mvclust's {FORMAT}. "
            "Upgrade mvclust; nothing was changed"
        )
    if not fields <= item.keys():
        raise _damaged(where)


def _damaged(where: str) -> InputError:
    return InputError(
        f"{where} is damaged. Restore it from a copy, remove the damaged part, or choose another "
        "--out; nothing was changed"
    )
