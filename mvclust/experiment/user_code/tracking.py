"""The user's own files, as against installed ones: their fingerprints, and which a fit reads."""

import ast
import hashlib
import os
import shlex
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.machinery import all_suffixes
from pathlib import Path
from typing import Any, NamedTuple

from mvclust._utils.files import portable
from mvclust.bundled import PACKAGE

#: Python may be reached through a link, as under Homebrew, so these are compared when resolved.
_INSTALLED = (PACKAGE.resolve(), Path(sysconfig.get_path("stdlib")).resolve())
_DEFINITIONS = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
#: Before a name in a record's `loaded`, this says that the name starts at the current folder.
FROM_CURRENT = "./"


class _Opened(NamedTuple):
    """A file's time and size when it was first opened, and whether it may have been written."""

    state: tuple[int, int]
    is_writable: bool


@dataclass
class _Watch:
    """The files that were opened, by the path that was asked for. None marks a written one."""

    folder: Path
    opened: dict[Path, _Opened | None] = field(default_factory=dict)


_watches: list[_Watch] = []


@cache
def is_own(file: str) -> bool:
    """Whether it is a file that the user may edit, and not part of Python or of a package."""
    if not (path := Path(file)).is_absolute():
        return False
    real = path.resolve()
    searched = {Path(entry).resolve() for entry in sys.path if entry}
    return not (
        {"site-packages", "dist-packages"} & {*path.parts, *real.parts}
        or any(map(real.is_relative_to, _INSTALLED))
        # `pip install --target` fills a folder of any name.
        or any(any(folder.glob("*.dist-info")) for folder in real.parents if folder in searched)
    )


def code_fingerprint(text: bytes) -> str:
    """A hash of Python source that ignores its comments, docstrings and layout."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, _DEFINITIONS) and ast.get_docstring(node) is not None:
            del node.body[0]
    return hashlib.sha256(ast.unparse(tree).encode(errors="backslashreplace")).hexdigest()[:16]


def fingerprint(file: Path) -> str | None:
    """A hash of what the file holds now; None if it cannot be read."""
    try:
        return _fingerprint(file.resolve(), _state(file))
    except (OSError, SyntaxError, ValueError):
        return None


@contextmanager
def watching(folders: Sequence[Path], ignored: Path) -> Iterator[dict[str, str]]:
    """Afterwards, the fingerprint of each of the user's files that was read and not changed.

    A file is named as it was asked for, and links are not followed: from the current folder if
    its path was relative, and else from the first of `folders`. Code and relative paths count
    wherever they lead. Other files count only under `folders` or the current folder, since
    libraries read many files of the system, and caches of their own.
    """
    _listen()
    read: dict[str, str] = {}
    _watches.append(watch := _Watch(Path.cwd()))
    try:
        yield read
    finally:
        _watches.pop()
        os.chdir(watch.folder)
    opened = sorted(watch.opened.copy().items())
    written = {path.resolve() for path, how in opened if how is None}
    for path, how in opened:
        if how is None or not path.is_file() or path.resolve() in written:
            continue
        is_changed = how.state != _state(path)
        if path.is_relative_to(ignored) or (is_changed and how.is_writable):
            continue
        if _counts(path, [*folders, watch.folder]):
            name = portable(path, folders[0]) if path.anchor else FROM_CURRENT + path.as_posix()
            read[name] = (not is_changed and fingerprint(path)) or "changed during the run"


def _counts(path: Path, folders: Sequence[Path]) -> bool:
    if path.name.endswith(tuple(all_suffixes())):
        return True
    above = (x for x in folders if path.is_relative_to(x) and x != x.parent)
    ways = [path.relative_to(folder) for folder in above] if path.anchor else [path]
    return any(not any(map(_is_hidden, way.parts[:-1])) for way in ways)


def _is_hidden(folder: str) -> bool:
    return folder == "__pycache__" or (folder.startswith(".") and folder != "..")


@cache
def _listen() -> None:
    sys.addaudithook(_on_event)


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if not _watches:
        return
    if event == "open" and _is_own_bytecode(arguments[0]):
        # Python then reads the source. Its cache misses a quick edit that keeps the size.
        raise FileNotFoundError(arguments[0])
    if event == "open":
        _note(arguments[0], arguments[2])
    elif event == "sqlite3.connect":
        _note(arguments[0], os.O_RDWR)
    elif event == "import":  # It names a file only for a compiled module.
        _note(arguments[1])
    elif event == "ctypes.dlopen":
        _note(arguments[0])
    elif event == "subprocess.Popen":  # An argument may be a script in another language.
        _note_command(arguments[1], arguments[2])
    elif event == "os.system":
        _note_command(arguments[0], None)


def _note_command(command: Any, folder: Any) -> None:
    """On Windows, and for a shell, one string holds the whole command."""
    for argument in command if isinstance(command, list | tuple) else [command]:
        with suppress(TypeError, ValueError):
            text = os.fsdecode(argument)
            _note(Path(folder or "", text))
            for word in shlex.split(text, posix=False):
                _note(Path(folder or "", word.strip("\"'")))


def _is_own_bytecode(path: Any) -> bool:
    return (
        isinstance(path, str) and path.endswith(".pyc") and "__pycache__" in path and is_own(path)
    )


def _note(name: Any, flags: int = os.O_RDONLY) -> None:
    # It may be a descriptor, or name no file. In another thread, the watch may end at any moment.
    with suppress(OSError, TypeError, ValueError, IndexError):
        path, watch = Path(os.fsdecode(name)), _watches[-1]
        if Path.cwd() != watch.folder:  # The class has moved to another folder.
            path = path.absolute()
        is_new = flags & os.O_CREAT and not path.exists()
        if is_new or flags & (os.O_WRONLY | os.O_TRUNC):
            watch.opened[path] = None
        elif is_own(str(path.absolute())):
            first = watch.opened.setdefault(path, _Opened(_state(path), False))
            if first and flags & os.O_RDWR:
                watch.opened[path] = first._replace(is_writable=True)


def _state(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=4096)
def _fingerprint(file: Path, state: tuple[int, int]) -> str:
    if file.suffix == ".py":
        return code_fingerprint(file.read_bytes())
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]
