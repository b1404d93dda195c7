"""Reading an experiment's folder. `docs/results-format.md` describes its two files."""

import gzip
import json
import re
import zlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from mvclust.errors import InputError
from mvclust.results.manifest import Manifest
from mvclust.results.records import FORMAT, Record

MANIFEST = "experiment.yaml"
RECORDS = "runs.jsonl"
PACKED_RECORDS = "runs.jsonl.gz"

_T = TypeVar("_T")
_MANIFEST, _RECORD = TypeAdapter(Manifest), TypeAdapter(Record)


@dataclass(frozen=True)
class Results:
    """One experiment: its manifest, and the last record of each of its current runs, by key."""

    folder: Path
    manifest: Manifest
    records: dict[str, Record]

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def files(self) -> list[Path]:
        return [self.folder / name for name in (MANIFEST, RECORDS, PACKED_RECORDS)]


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
    current = manifest.keys
    records = {key: record for key, record in read_records(folder).items() if key in current}
    return Results(folder, manifest, records)


def read_existing(folder: Path) -> dict[str, Record]:
    """The records that a folder has, if any. Refuses a damaged or newer one."""
    if (folder / MANIFEST).exists():
        read_manifest(folder)
    return read_records(folder)


def read_manifest(folder: Path) -> Manifest:
    file = folder / MANIFEST
    try:
        content = yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError:
        raise _damaged(str(file)) from None
    if isinstance(content, dict) and not {"format", "cells"} & content.keys():
        raise InputError(f"{file} was not written by mvclust, so {folder} cannot hold results")
    manifest = _typed(_MANIFEST, content, str(file))
    return replace(manifest, base=manifest.base and (folder.resolve() / manifest.base).resolve())


def read_records(folder: Path, data: Collection[str] = ()) -> dict[str, Record]:
    """The last record under each key. An unfinished last line is a write in progress, or torn.

    With `data`, whole lines that have none of these hashes are passed over, which is much faster.
    """
    wanted = re.compile("|".join(data).encode())
    records = {}
    for file in (folder / PACKED_RECORDS, folder / RECORDS):
        for number, line in enumerate(_complete_lines(file), start=1):
            if line.strip() and (wanted.search(line) or not line.startswith(b"{")):
                record = _parse(line, f"{file}, line {number}")
                records[record.key] = record
    return records


def has_records(folder: Path) -> bool:
    return (folder / RECORDS).is_file() or (folder / PACKED_RECORDS).is_file()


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


def _parse(line: bytes, where: str) -> Record:
    try:
        content = json.loads(line)
    except ValueError:
        raise _damaged(where) from None
    record = _typed(_RECORD, content, where)
    if record.ok and not record.scores:
        raise _damaged(where)
    return record


def _typed(adapter: TypeAdapter[_T], content: Any, where: str) -> _T:
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        raise _damaged(where)
    if content["format"] > FORMAT:
        raise InputError(
            f"{where} has results format {content['format']}, newer than this mvclust's {FORMAT}. "
            "Upgrade mvclust; nothing was changed"
        )
    try:
        return adapter.validate_python(content)
    except ValidationError:
        raise _damaged(where) from None


def _damaged(where: str) -> InputError:
    return InputError(
        f"{where} is damaged. Restore it from a copy, remove the damaged part, or choose another "
        "--out; nothing was changed"
    )
