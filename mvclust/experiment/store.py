"""Writing an experiment's folder: under a lock, and one whole record at a time."""

import gzip
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout

from mvclust.errors import InputError
from mvclust.experiment.results import (
    MANIFEST,
    PACKED_RECORDS,
    RECORDS,
    Record,
    is_whole,
    read_manifest,
    read_records,
)


def read_existing(folder: Path) -> dict[str, Record]:
    """The records that a folder has, if any. Refuses a damaged or newer one."""
    if (folder / MANIFEST).exists():
        read_manifest(folder)
    return read_records(folder)


class Store:
    """A locked folder. `records` has the last record under each key, current or not."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.records = read_existing(folder)
        self._mend_last_line()

    def add(self, record: Record) -> None:
        with _writing(self.folder), (self.folder / RECORDS).open("ab") as file:
            file.write(_line(record))
        self.records[record["key"]] = record

    def write_manifest(self, manifest: dict[str, Any]) -> None:
        dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
        text = yaml.dump(
            manifest,
            Dumper=dumper,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=100,
        )
        self._replace(MANIFEST, text.encode())

    def pack(self, records: Iterable[Record]) -> None:
        """Make these the folder's records, sorted and gzipped, as they are committed."""
        lines = sorted(_line(record) for record in records)
        self._replace(PACKED_RECORDS, gzip.compress(b"".join(lines), mtime=0))
        (self.folder / RECORDS).unlink(missing_ok=True)

    def _replace(self, name: str, content: bytes) -> None:
        """A reader sees the old file or the new one, never a part."""
        draft = self.folder / f".{name}.part"
        with _writing(self.folder):
            try:
                draft.write_bytes(content)
                draft.replace(self.folder / name)
            finally:
                draft.unlink(missing_ok=True)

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
def open_store(folder: Path, notify: Callable[[str], None]) -> Iterator[Store]:
    """Lock the folder, waiting for another writer. The system frees a dead process's lock."""
    lock = FileLock(folder / ".lock")
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            notify(f"Another mvclust is writing to {folder}; waiting for it to finish.")
            lock.acquire()
    try:
        yield Store(folder)
    finally:
        lock.release()


def _line(record: Record) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"cannot write to {folder}: {error.strerror or error}. Make room or allow writing "
            "there, or choose another --out. Finished runs are kept, and the same command goes on"
        ) from None
