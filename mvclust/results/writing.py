"""Writing an experiment's folder: under a lock, and one whole record at a time."""

import gzip
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import MISSING, fields, is_dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from mvclust._utils.files import portable, write_atomically
from mvclust.errors import InputError
from mvclust.results.locking import locked
from mvclust.results.manifest import Manifest
from mvclust.results.reading import MANIFEST, PACKED_RECORDS, RECORDS, is_whole, read_existing
from mvclust.results.records import Record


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
