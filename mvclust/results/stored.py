"""Reference experiments, packed to be committed, each with a CSV that shows what a change did."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from mvclust._utils.files import Output, write_atomically
from mvclust._utils.text import as_csv
from mvclust.errors import InputError
from mvclust.results.reading import MANIFEST, Results, read_existing, read_experiment
from mvclust.results.summary import COLUMNS, summarise, tidy
from mvclust.results.writing import open_writer

CELLS = "cells.csv"


def check_storable(folder: Path) -> None:
    """Refuse a folder in which storing would lose saved labels, or the user's own `cells.csv`."""
    if any(record.labels for record in read_existing(folder).values()):
        raise InputError(
            f"{folder} holds runs with their labels, and storing there would remove those. Give "
            "--stored a folder of its own, or add --force; nothing was changed"
        )
    if (file := folder / CELLS).exists():
        # A clone has no note of who wrote the file, but the records show what it should hold.
        ours = cells_csv(read_experiment(folder)) if (folder / MANIFEST).exists() else b""
        if file.read_bytes().splitlines() != ours.splitlines():
            Output().check([file])


def write_stored(results: Results, notify: Callable[[str], None]) -> None:
    """Make this its folder's experiment. Earlier records stay."""
    with open_writer(results.folder, notify) as writer:
        writer.pack((writer.records | results.records).values())
        writer.write_manifest(results.manifest)
        write_atomically(results.folder / CELLS, cells_csv(results), remember=True)


def brief(results: Results) -> Results:
    """With only the objectives that a figure draws by default, and those that `check` compares."""
    drawn = {cell.records[0].key for cell in summarise([results]) if 0 in cell.records}
    records = {
        key: record if key in drawn or record.torch else replace(record, objective=[])
        for key, record in results.records.items()
    }
    return replace(results, records=records)


def cells_csv(results: Results) -> bytes:
    """One sorted line per cell and metric, to four decimals."""
    rows = sorted([_field(row[name]) for name in COLUMNS] for row in tidy(summarise([results])))
    return f"{as_csv([COLUMNS, *rows])}\n".encode()


def _field(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 4):g}"
    return "" if value is None else str(value)
