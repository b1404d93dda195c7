"""Reading and writing an experiment's folder, which `docs/results-format.md` describes."""

import errno
import gzip
import json
import os
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from mvclust._utils.collections import group
from mvclust._utils.files import portable, write_atomically
from mvclust._utils.progress import note
from mvclust._utils.text import file_name
from mvclust.bundled import MANIFEST
from mvclust.config.schema import QUOTED
from mvclust.data.protocols import built_in_protocols
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array
from mvclust.results.lines import Wanted, check_format, damaged, is_whole, line_filter, read_lines
from mvclust.results.manifest import (
    Manifest,
    PlannedPoint,
    ProtocolFacts,
    RecordedConfig,
    RecordedProtocol,
)
from mvclust.results.records import FORMAT, Record, unpack_labels

RECORDS = "runs.jsonl"
PACKED_RECORDS = "runs.jsonl.gz"
#: Only a bundle has this file.
CLASSES = "classes.json"

_MANIFEST, _POINT = TypeAdapter(Manifest), TypeAdapter(PlannedPoint)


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
        folders = [self.folder, *part_folders(self.folder)]
        return [folder / name for folder in folders for name in (MANIFEST, RECORDS, PACKED_RECORDS)]


def read_results(path: Path, *, details: bool = True) -> list[Results]:
    """The experiment in this folder, or those in the folders directly under it.

    Without `details`, the records have neither labels nor objectives. Tables do not need those.
    """
    if (path / MANIFEST).is_file():
        return [read_experiment(path, details=details)]
    folders = sorted(file.parent for file in path.glob(f"*/{MANIFEST}"))
    if not folders:
        raise InputError(
            f"{path}: no {MANIFEST} here or one level down. Give the folder that `mvclust run` "
            "wrote, such as results/iris"
        )
    return [read_experiment(folder, details=details) for folder in folders]


def read_only_experiment(path: Path, *, details: bool = True) -> Results:
    first, *others = read_results(path, details=details)
    if others:
        names = some(results.folder.name for results in (first, *others))
        raise InputError(f"{path} has several experiments; give the folder of one: {names}")
    return first


def is_bundle(folder: Path) -> bool:
    return os.path.lexists(folder / CLASSES)


def read_classes(results: Results) -> dict[str, Array]:
    """The true classes that a bundle holds, by dataset."""
    file = results.folder / CLASSES
    try:
        packed = json.loads(file.read_bytes())
        return {name: unpack_labels(packed[name]) for name in results.manifest.datasets}
    except (LookupError, TypeError, ValueError, zlib.error):
        raise damaged(str(file)) from None


def read_experiment(folder: Path, *, details: bool = True) -> Results:
    """One experiment, which may be stored in parts."""
    if is_bundle(folder) and (link := next(filter(Path.is_symlink, folder.iterdir()), None)):
        raise InputError(f"{link} is a link, which could lead out of its bundle; remove it")
    manifest = read_manifest(folder)
    if parts := [read_experiment(part, details=details) for part in part_folders(folder)]:
        return _joined(folder, manifest, parts)
    current, every = manifest.keys, read_records(folder, details=details)
    return Results(folder, manifest, {key: every[key] for key in every if key in current})


def part_folders(folder: Path) -> list[Path]:
    """A stored suite has no records of its own, but a folder with a part for each method."""
    if has_records(folder) or not (folder / MANIFEST).is_file():
        return []
    return sorted(file.parent for file in folder.glob(f"*/{MANIFEST}"))


def record_folders(path: Path) -> list[Path]:
    """The folders with records of the experiment here, or of those directly under it."""
    experiments = [path, *sorted(folder for folder in path.glob("*") if folder.is_dir())]
    found = (x for folder in experiments for x in (folder, *part_folders(folder)))
    return list(dict.fromkeys(filter(has_records, found)))


def split_by_method(results: Results) -> list[Results]:
    """What all the methods share, and then each method as a whole experiment of its own."""
    whole, names = results.manifest, list[str]()
    shared = whole.config.model_copy(update={"methods": []})
    parts = [
        Results(results.folder, replace(whole, config=shared, methods={}, cells=[], quoted=[]), {})
    ]
    written = shared.as_written()
    alone = {key: written[key] for key in written if key not in ("tables", "figures", "latex")}
    for method, entries in sorted(group(whole.config.methods, lambda entry: entry.name).items()):
        manifest = replace(
            whole,
            config=RecordedConfig.model_validate(alone | {"methods": entries}),
            methods={name: facts for name, facts in whole.methods.items() if name == method},
            cells=[cell for cell in whole.cells if cell.method == method],
            quoted=whole.quoted if method == QUOTED else [],
        )
        names.append(file_name([method], names))
        records = {key: results.records[key] for key in manifest.keys & results.records.keys()}
        parts.append(Results(results.folder / names[-1], manifest, records))
    return parts


def _joined(folder: Path, shared: Manifest, parts: list[Results]) -> Results:
    manifests = [part.manifest for part in parts]
    hashes = {(name, facts.hash) for name, facts in shared.datasets.items()}
    for part in parts:
        used = {(name, facts.hash) for name, facts in part.manifest.datasets.items()}
        if part.manifest.config.protocol != shared.config.protocol or not used <= hashes:
            raise InputError(
                f"{part.folder} has other data or another protocol than {folder}. Store its runs "
                "again, or move that folder away"
            )
    entries = [entry for manifest in manifests for entry in manifest.config.methods]
    manifest = replace(
        shared,
        config=shared.config.model_copy(update={"methods": entries}),
        base=next((x.base for x in (shared, *manifests) if x.base), None),
        methods={name: facts for x in manifests for name, facts in x.methods.items()},
        cells=[cell for x in manifests for cell in x.cells],
        quoted=[quote for x in manifests for quote in x.quoted],
    )
    return Results(folder, manifest, {k: r for part in parts for k, r in part.records.items()})


def read_existing(folder: Path) -> dict[str, Record]:
    """The records that a folder has, if any. Refuses a damaged or newer one."""
    if (folder / MANIFEST).exists():
        read_manifest(folder)
    if part_folders(folder):
        raise InputError(
            f"{folder} holds a stored suite. Choose another --out; nothing was changed"
        )
    return read_records(folder)


def read_manifest(folder: Path) -> Manifest:
    file = folder / MANIFEST
    try:
        content = _parse_manifest(file.read_bytes())
    except yaml.YAMLError:
        raise damaged(str(file)) from None
    if isinstance(content, dict) and not {"format", "cells"} & content.keys():
        raise InputError(f"{file} was not written by mvclust, so {folder} cannot hold results")
    check_format(content, str(file))
    try:
        fields = _from_format_1(content) if content["format"] == 1 else _with_points(content)
        manifest = _MANIFEST.validate_python(fields | {"format": FORMAT})
    except (LookupError, TypeError, ValueError):
        raise damaged(str(file)) from None
    return replace(manifest, base=manifest.base and (folder.resolve() / manifest.base).resolve())


def write_manifest(folder: Path, manifest: Manifest) -> None:
    """As JSON, which is also YAML but far quicker to read. Each item of a list has a line."""
    content = {"format": FORMAT} | _without_points(_plain(manifest))
    if manifest.base:
        content["base"] = portable(manifest.base.resolve(), folder.resolve())

    def text(value: Any, depth: int) -> str:
        if depth < 2 and value and isinstance(value, dict):
            items = (f"{text(key, 2)}: {text(item, depth + 1)}" for key, item in value.items())
            return "{\n" + ",\n".join(items) + "\n}"
        if depth < 2 and value and isinstance(value, list):
            return "[\n" + ",\n".join(text(item, 2) for item in value) + "\n]"
        return json.dumps(value, ensure_ascii=False)

    write_atomically(folder / MANIFEST, f"{text(content, 0)}\n".encode())


def _parse_manifest(content: bytes) -> Any:
    try:
        return json.loads(content)
    except ValueError:  # Format 1 is YAML.
        return yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _from_format_1(content: dict[str, Any]) -> dict[str, Any]:
    """Format 1 knew only the built-in protocols, and did not keep their words."""
    given = RecordedProtocol(**content["config"]["protocol"])
    protocol = built_in_protocols()[given.name](given.masks, given.shared_draw)
    return content | {"protocol": ProtocolFacts.of(protocol)}


def _without_points(content: dict[str, Any]) -> dict[str, Any]:
    """Many cells have the same grid, and rules of tuning share their runs. Each is listed once."""
    lists: dict[str, dict[str, int]] = {"grids": {}, "keys": {}}
    for cell in content["cells"]:
        points = cell.pop("points")
        columns = {
            "grids": [[p["grid"], p["view"]] for p in points],
            "keys": [p["keys"] for p in points],
        }
        cell["points"] = [lists[x].setdefault(json.dumps(columns[x]), len(lists[x])) for x in lists]
    return content | {name: list(map(json.loads, texts)) for name, texts in lists.items()}


def _with_points(content: dict[str, Any]) -> dict[str, Any]:
    @cache
    def points(grids: int, keys: int) -> list[PlannedPoint]:
        pairs = zip(content["grids"][grids], content["keys"][keys], strict=True)
        fields = ({"grid": grid, "view": view, "keys": text} for (grid, view), text in pairs)
        return list(map(_POINT.validate_python, fields))

    return content | {"cells": [x | {"points": points(*x["points"])} for x in content["cells"]]}


def read_records(
    folder: Path, wanted: Wanted | None = None, *, details: bool = True
) -> dict[str, Record]:
    """The last record under each key. Records that are not `wanted` may be left out.

    Without `details`, labels and objectives are checked but not kept. They take most of the memory.
    """
    records: dict[str, Record] = {}
    is_needed = line_filter(wanted, records) if wanted else None
    for file in (folder / PACKED_RECORDS, folder / RECORDS):
        for record in read_lines(file, is_needed):
            if not details:  # Nobody else has the record yet, and a copy would double the time.
                object.__setattr__(record, "labels", "")
                record.objective.clear()
            records[record.key] = record
    return records


def has_records(folder: Path) -> bool:
    return (folder / RECORDS).is_file() or (folder / PACKED_RECORDS).is_file()


class Writer:
    """A locked folder. `records` has the last record under each key, current or not."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.records = read_existing(folder)
        self._latest = max((record.time for record in self.records.values()), default=0)
        self._mend_last_line()

    def now(self) -> float:
        """A time for a new record. It is the folder's latest, even if a clock has gone back."""
        self._latest = round(max(time.time(), self._latest + 0.001), 3)
        return self._latest

    def add(self, *records: Record) -> None:
        if records:
            with _writing(self.folder), (self.folder / RECORDS).open("ab") as file:
                file.write(b"".join(record.as_line() for record in records))
        for record in records:
            self.records[record.key] = record
            self._latest = max(self._latest, record.time)

    def pack(self, records: Iterable[Record]) -> None:
        """Make these the folder's records: sorted, gzipped and without labels, to be committed."""
        ordered = sorted(records, key=_beside_its_like)
        lines = (replace(r, labels="", shipped=False, withdrawn=0).as_line() for r in ordered)
        write_atomically(self.folder / PACKED_RECORDS, gzip.compress(b"".join(lines), mtime=0))
        (self.folder / RECORDS).unlink(missing_ok=True)

    def _mend_last_line(self) -> None:
        if not (self.folder / RECORDS).exists():
            return
        with _writing(self.folder), (self.folder / RECORDS).open("r+b") as file:
            last = file.read().rpartition(b"\n")[2]
            if is_whole(last):
                file.write(b"\n")
            elif last:
                file.truncate(file.tell() - len(last))


@contextmanager
def open_writer(folder: Path) -> Iterator[Writer]:
    """Lock the folder, waiting for another writer if there is one."""
    waiting = f"Another mvclust is writing to {folder}; waiting for it to finish."
    with ExitStack() as stack:
        with _writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(locked(folder / ".lock", lambda: note(waiting)))
        yield Writer(folder)


def _beside_its_like(record: Record) -> tuple[Any, ...]:
    """An order that puts similar records together, since gzip finds only repeats that are near."""
    run = record.run
    return run.dataset, run.method, run.ratio or 0, run.seed, record.key


def _plain(value: Any) -> Any:
    """Dataclasses as mappings, without the optional facts that are empty."""
    if isinstance(value, RecordedConfig):
        return value.as_written()
    if is_dataclass(value):
        items = ((f, getattr(value, f.name)) for f in fields(value))
        return {
            f.name: _plain(x) for f, x in items if x or f.default is f.default_factory is MISSING
        }
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"cannot write to {folder}: {error.strerror or error}. Make room or allow writing "
            "there, or choose another --out. Finished runs are kept, and the same command continues"
        ) from None


@contextmanager
def locked(file: Path, on_wait: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Hold the lock, after waiting for its holder if there is one."""
    lock = FileLock(file, fallback_to_soft=False)  # a soft lock would outlive a killed holder
    try:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            lock.acquire()
    except OSError as error:
        if error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP):
            raise
        raise InputError(
            f"the file system of {file.parent} does not support locks (flock), as some network "
            "mounts do not. Put --out and TMPDIR on one that does, such as a local disk"
        ) from None
    try:
        yield
    finally:
        lock.release()
