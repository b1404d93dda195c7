"""Reading the lines of `runs.jsonl`: refusing damage, and passing over runs that nobody wants."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Callable, Collection, Container, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from pydantic import ConfigDict, TypeAdapter, ValidationError

from mvclust.errors import InputError
from mvclust.results.records import FORMAT, Description, Record

_RECORD, _DESCRIPTION = TypeAdapter(Record), TypeAdapter(Description)
#: It converts nothing, so it accepts no line that `_RECORD` refuses. Only a union takes a `config`.
_USUAL: TypeAdapter[Any] = TypeAdapter(
    Record | None, config=ConfigDict(strict=True, allow_inf_nan=False)
)

#: How mvclust starts a line, in each format that it can read.
_STARTS = tuple(b'{"format":%d,' % number for number in range(1, FORMAT + 1))
#: The first fields of a line as mvclust writes it: the key, the run's description in three parts
#: (before the seed, the seed, and after it), and the hash of the data.
_HEAD = re.compile(
    rb'\{"format":\d+,"key":"(\w+)",'
    rb'"run":(\{[^{]*"seed":)(\d{1,9})(,[^{]*\{[^}]*\}[^}]*\}),"data":"(\w+)"'
)


class Wanted(NamedTuple):
    """The records that a reader needs.

    They have one of these hashes of `data`. `seeds` tells how many of a run's first seeds are
    needed, which may be none. If any is, the run's withdrawals are needed at every seed.
    """

    data: Collection[str]
    seeds: Callable[[Description], int]


def read_lines(file: Path, is_needed: Callable[[bytes], bool] | None = None) -> Iterator[Record]:
    """The records of a file, if it exists. An unfinished last line is being written, or is torn."""
    if not file.exists():
        return
    with _opened(file) as lines:
        for number, line in enumerate(lines, start=1):
            is_last = not line.endswith(b"\n")
            if is_last and b'{"format"'.startswith(line[:9]) and not is_whole(line):
                return
            if not line.isspace() and (is_needed is None or is_needed(line)):
                yield _parse_usual(line) or _parse_any(line, f"{file}, line {number}")
            if is_last:  # What another process adds now would not start at the start of a line.
                return


def line_filter(wanted: Wanted, known: Container[str]) -> Callable[[bytes], bool]:
    """A quick test of whether a line must be parsed. In doubt, it says yes.

    A line with a `known` key is always parsed, since it replaces the earlier one.
    """
    hashes = {text.encode() for text in wanted.data}
    any_hash = re.compile(b"|".join(hashes))

    @lru_cache(maxsize=100_000)
    def seeds(before_seed: bytes, after_seed: bytes) -> int:
        return wanted.seeds(_DESCRIPTION.validate_json(before_seed + b"0" + after_seed))

    def is_needed(line: bytes) -> bool:
        if not (head := _HEAD.match(line)):
            return bool(any_hash.search(line)) or not line.startswith(b"{")
        key, before_seed, seed, after_seed, data = head.groups()
        if data not in hashes:
            return False
        if key.decode() in known or not (line.startswith(_STARTS) and line.endswith(b"}\n")):
            return True
        try:
            count = seeds(before_seed, after_seed)
        except ValidationError:
            return True
        return int(seed) < count or (count > 0 and b'"withdrawn"' in line)

    return is_needed


def is_whole(line: bytes) -> bool:
    """Whether a last line without its newline is a whole record all the same."""
    try:
        return isinstance(json.loads(line), dict)
    except ValueError:
        return False


def check_format(content: Any, where: str) -> None:
    """Refuse a record or a manifest that has no format, or a newer one."""
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        raise damaged(where)
    if content["format"] > FORMAT:
        raise InputError(
            f"{where} has results format {content['format']}, newer than this mvclust's {FORMAT}. "
            "Upgrade mvclust; nothing was changed"
        )


def damaged(where: str) -> InputError:
    return InputError(
        f"{where} is damaged. Restore it from a copy, remove the damaged part, or choose another "
        "--out; nothing was changed"
    )


def _opened(file: Path) -> BinaryIO:
    if file.suffix != ".gz":
        return file.open("rb", buffering=2**18)
    try:
        return io.BytesIO(gzip.decompress(file.read_bytes()))
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise damaged(str(file)) from None


def _parse_usual(line: bytes) -> Record | None:
    """A sound line as mvclust writes it, twice as fast as `_parse_any`. Otherwise None."""
    if not line.startswith(_STARTS):
        return None
    try:
        record: Record = _USUAL.validator.validate_json(line)
    except ValidationError:
        return None
    return record if record.format <= FORMAT and (record.scores or not record.ok) else None


def _parse_any(line: bytes, where: str) -> Record:
    try:
        content = json.loads(line)
    except (ValueError, RecursionError):
        raise damaged(where) from None
    check_format(content, where)
    try:
        record = _RECORD.validate_python(content)
    except ValidationError:
        raise damaged(where) from None
    if record.ok and not record.scores:
        raise damaged(where)
    return record
