"""A user's estimator class, with the source text of its modules, and its import from that text.

As text, the code can run on a machine that lacks the files, and an edit during a run changes
nothing.
"""

import hashlib
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module, metadata
from pathlib import Path
from typing import NamedTuple

from mvclust.errors import unknown
from mvclust.experiment.own_files import FROM_CURRENT, code_fingerprint, fingerprint, is_own
from mvclust.results.records import digest

_DYNAMIC_IMPORT = re.compile(rb"importlib|__import__|sys\.path|runpy|exec\(")


class Source(NamedTuple):
    file: str
    text: bytes


@dataclass(frozen=True)
class UserCode:
    """`sources` has the user's own modules by name; `module` is not among them if it is installed.

    `folders` join the search path. Other files that a run loads are named relative to the first.
    """

    module: str
    class_name: str
    sources: dict[str, Source]
    folders: tuple[Path, ...]

    @cached_property
    def revision(self) -> str:
        if not self.sources:
            return _package_version(self.module.partition(".")[0])
        hashes = {name: code_fingerprint(source.text) for name, source in self.sources.items()}
        return digest([self.module, hashes])

    @cached_property
    def first_revision(self) -> str | None:
        """Its revision in results of mvclust 0.1, unless that could have missed a module."""
        texts = sorted((name, source.text) for name, source in self.sources.items())
        if any(_DYNAMIC_IMPORT.search(text) for _, text in texts):
            return None
        return hashlib.sha256(repr(texts).encode()).hexdigest()[:16]

    def still_has(self, loaded: dict[str, str]) -> bool:
        """Whether the files that a run loaded, besides `sources`, are as they were."""
        return all(fingerprint(self.locate(name)) == old for name, old in loaded.items())

    def locate(self, name: str) -> Path:
        """The file that a name in a record's `loaded` stands for now."""
        return Path(name) if name.startswith(FROM_CURRENT) else self.folders[0] / name

    @contextmanager
    def imported(self, scratch: Path) -> Iterator[type]:
        """The class, imported afresh.

        The text goes to a folder under `scratch`, where the method's own child processes find it
        too. Its modules leave `sys.modules` afterwards: another method's may share a name.
        """
        search_path = sys.path[:]
        shadowed = {name: sys.modules.pop(name) for name in self.sources if name in sys.modules}
        before = set(sys.modules)
        if not (folder := scratch / f"code-{os.getpid()}-{self._text_hash}").exists():
            for name, source in self.sources.items():
                _write_module(folder.joinpath(*name.split(".")), source)
        sys.path[:] = [str(folder), *sys.path, *map(str, self.folders)]
        try:
            module = import_module(self.module)
            if not isinstance(cls := getattr(module, self.class_name, None), type):
                classes = [name for name, value in vars(module).items() if isinstance(value, type)]
                raise unknown("class", self.class_name, classes)
            yield cls
        finally:
            for name in own_modules(set(sys.modules) - before):
                del sys.modules[name]
            sys.modules.update(shadowed)
            sys.path[:] = search_path

    @cached_property
    def _text_hash(self) -> str:
        return digest(repr(self.sources))


def own_modules(names: set[str]) -> dict[str, str]:
    """The source file, or else the folder, of each of these modules that is the user's own."""
    places = {}
    for name in names:
        attributes = getattr(sys.modules[name], "__dict__", {})
        if file := attributes.get("__file__"):
            place = file if file.endswith(".py") else ""  # a compiled module can load only once
        else:  # a namespace package works out its path from its parent's, which may be gone
            place = next(iter(getattr(attributes.get("__path__"), "_path", ())), "")
        if place and is_own(place := str(Path(place).resolve())):
            places[name] = place
    return places


def _write_module(place: Path, source: Source) -> None:
    """A module that runs the text as if it stood in its own file."""
    lines = [f"__file__ = {source.file!a}"]
    if Path(source.file).name == "__init__.py":
        lines.append(f"__path__.append({str(Path(source.file).parent)!a})")
        place /= "__init__"
    lines.append(f"exec(compile({source.text!r}, __file__, 'exec'))")
    place.parent.mkdir(parents=True, exist_ok=True)
    place.with_name(f"{place.name}.py").write_text("\n".join(lines))


def _package_version(package: str) -> str:
    names = metadata.packages_distributions().get(package, [])
    versions = sorted({f"{name} {metadata.version(name)}" for name in names})
    return ", ".join(versions) or str(getattr(import_module(package), "__version__", "unknown"))
