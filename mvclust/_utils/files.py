"""Writing files without losing anything of the user's. Every command writes through here."""

import hashlib
import os
import shutil
import uuid
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

from mvclust.errors import InputError, some

#: A hidden file in each folder that we write to. It has the hash and the name of every file that
#: we wrote there, so that we can tell our files from the user's, and notice an edit.
WRITTEN = ".mvclust-written"

#: A file's bytes, or a function that writes them to a stream.
Content: TypeAlias = bytes | Callable[[BinaryIO], object]

_INPUT = "this command reads"
_FOREIGN = "mvclust did not write"
_EDITED = "you have edited"


class Output:
    """The rules for the files that one command writes.

    It never replaces one of its `inputs`. It replaces a file that mvclust did not write, or that
    was edited since, only with `force`, or if it is the single file that was `named` by `--out`.
    """

    def __init__(
        self, inputs: Iterable[Path] = (), *, force: bool = False, named: Path | None = None
    ) -> None:
        self._inputs = [file for file in inputs if file.exists()]
        self._force, self._named = force, named

    def check(self, files: Iterable[Path]) -> None:
        """Refuse unless all these files may be written. Call it before any slow work."""
        if obstacles := self._obstacles(dict.fromkeys(files)):
            raise InputError(f"nothing was written. {_explain(obstacles)}")

    def write(self, file: Path, content: Content) -> None:
        if obstacles := self._obstacles({file: content}):
            raise InputError(_explain(obstacles))
        write_atomically(file, content, remember=True)

    def refresh(self, contents: Mapping[Path, bytes]) -> tuple[list[Path], list[str]]:
        """Write the files that may be written, and keep the others.

        Returns the files that were written, and a note if any was kept. If there is nothing of
        ours to refresh, the folder is the user's, and a file in the way stops all writing.
        """
        obstacles = self._obstacles(contents)
        written = [file for file in contents if file not in obstacles]
        if obstacles and not any(file.exists() for file in written):
            raise InputError(f"nothing was written. {_explain(obstacles)}")
        for file in written:
            write_atomically(file, contents[file], remember=True)
        return written, [_explain(obstacles)] if obstacles else []

    def _obstacles(self, contents: Mapping[Path, Content | None]) -> dict[Path, str]:
        """The files that must not be replaced, each with the reason."""
        reasons = {file: self._obstacle(file, content) for file, content in contents.items()}
        return {file: reason for file, reason in reasons.items() if reason}

    def _obstacle(self, file: Path, content: Content | None) -> str:
        if file.is_dir():
            raise InputError(f"{file} is a folder, where a file should be written")
        if not file.exists() or _is_stream(file):
            return ""
        if any(map(file.samefile, self._inputs)):
            return _INPUT
        if not os.access(file, os.W_OK):
            raise InputError(f"{file} may not be written. Allow that, or write somewhere else")
        if self._force or file == self._named or not file.stat().st_size:
            return ""
        if isinstance(content, bytes) and content == file.read_bytes():
            return ""
        file = file.resolve()
        log = file.with_name(WRITTEN)
        written = log.read_bytes() if log.is_file() else b""
        if _log_line(file, file.name) in written:
            return ""
        return _EDITED if b" " + os.fsencode(file.name) + b"\n" in written else _FOREIGN


def write_atomically(file: Path, content: Content, *, remember: bool = False) -> None:
    """Write a draft and then rename it, so that a full disk or a kill leaves the old file whole.

    With `remember`, the file is noted as ours in its folder's `WRITTEN`.
    """
    write = content if callable(content) else lambda stream: stream.write(content)
    if _is_stream(file):
        with file.open("ab") as stream:
            write(stream)
        return
    target = file.resolve()  # A link stays a link.
    draft = target.with_name(f".mvclust-{uuid.uuid4().hex}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            write(stream)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        if remember:  # If this fails, the next command only refuses to replace the file.
            with suppress(OSError), target.with_name(WRITTEN).open("ab") as log:
                log.write(_log_line(draft, target.name))
        draft.replace(target)
    except OSError as error:
        raise InputError(
            f"cannot write to {file}: {error.strerror or error}. It was not changed. Make room or "
            "allow writing there, or write somewhere else"
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def portable(path: str | Path, start: str | Path) -> str:
    """`path` as seen from the folder `start`, so that it still holds after both have moved."""
    try:
        return Path(os.path.relpath(path, start)).as_posix()
    except ValueError:  # On Windows, they may be on different drives.
        return Path(path).as_posix()


def _is_stream(file: Path) -> bool:
    """Whether it is a pipe or a device, such as /dev/stdout, which cannot be renamed."""
    return file.parent in (Path("/dev"), Path("/dev/fd")) or file.is_fifo() or file.is_char_device()


def _log_line(file: Path, name: str) -> bytes:
    with file.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()[:16]
    return os.fsencode(f"{digest} {name}\n")


def _explain(obstacles: Mapping[Path, str]) -> str:
    kept = [
        f"{some(files, most=20)}, which {reason}"
        for reason in (_INPUT, _FOREIGN, _EDITED)
        if (files := [file for file in obstacles if obstacles[file] == reason])
    ]
    if _INPUT in obstacles.values():
        advice = "An input is never replaced, so write somewhere else"
    else:
        advice = "Write somewhere else, or add --force to replace what was kept"
    return f"Kept {'; and '.join(kept)}. {advice}."
