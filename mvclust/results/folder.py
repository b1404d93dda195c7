"""Reading and writing an experiment's folder, which `docs/results-format.md` describes."""

import errno
import gzip
import json
import re
import time
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import yaml
from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from mvclust._utils.files import portable, write_atomically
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

    def write_manifest(self, manifest: Manifest) -> None:
        content = _plain(manifest)
        if manifest.base:
            content["base"] = portable(manifest.base.resolve(), self.folder.resolve())
        text = yaml.dump(
            {"format": manifest.format} | content,
            Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper),
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=100,
        )
        write_atomically(self.folder / MANIFEST, text.encode())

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
def open_writer(folder: Path, notify: Callable[[str], None]) -> Iterator[Writer]:
    """Lock the folder, waiting for another writer if there is one."""
    waiting = f"Another mvclust is writing to {folder}; waiting for it to finish."
    with ExitStack() as stack:
        with _writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(locked(folder / ".lock", lambda: notify(waiting)))
        yield Writer(folder)


def _beside_its_like(record: Record) -> tuple[Any, ...]:
    """gzip finds repeats only among near lines."""
    run = record.run
    return run.dataset, run.method, run.ratio or 0, run.seed, record.key


def _plain(value: Any) -> Any:
    """Dataclasses as mappings, without the optional facts that are empty."""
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
            "there, or choose another --out. Finished runs are kept, and the same command goes on"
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
