"""A user's estimator class: found, fingerprinted, and imported from text in a worker.

A class that lives in `sys.modules` under a name no worker can import breaks pickling, so local
code travels as source text. That also pins it: an edit during a run changes nothing.
"""

import ast
import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module, metadata
from importlib.abc import MetaPathFinder, SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from mvclust.errors import InputError, unknown


@dataclass(frozen=True)
class UserCode:
    """`sources` maps local modules to (file, text); it is empty for an installed package."""

    module: str
    class_name: str
    sources: dict[str, tuple[str, bytes]]
    folder: str | None = None

    @property
    def revision(self) -> str:
        if not self.sources:
            return _package_version(self.module.partition(".")[0])
        texts = sorted((name, text) for name, (_, text) in self.sources.items())
        return hashlib.sha256(repr(texts).encode()).hexdigest()[:16]

    @contextmanager
    def imported(self) -> Iterator[type]:
        """The class. Its modules leave `sys.modules` afterwards: another's may share a name."""
        finder, search_path = _TextFinder(self.sources), sys.path[:]
        shadowed = {name: sys.modules.pop(name) for name in self.sources if name in sys.modules}
        sys.meta_path.insert(0, finder)
        sys.path += [self.folder] if self.folder else []
        try:
            module = import_module(self.module)
            if not isinstance(cls := getattr(module, self.class_name, None), type):
                classes = [name for name, value in vars(module).items() if isinstance(value, type)]
                raise unknown("class", self.class_name, classes)
            yield cls
        finally:
            sys.meta_path.remove(finder)
            sys.path[:] = search_path
            for name in self.sources:
                sys.modules.pop(name, None)
            sys.modules.update(shadowed)


def find_code(name: str, base: Path) -> UserCode:
    """Resolve ``file.py:Class`` or ``package.module:Class``, with paths relative to `base`."""
    target, _, class_name = name.rpartition(":")
    if target.endswith(".py"):
        file = (base / Path(target).expanduser()).resolve()
        if not file.is_file():
            raise InputError(f"no file {base / target}; the path is relative to the config")
        # A name of its own, so that a file called random.py or v1.2.py harms nothing.
        module = "_mvclust_user_method"
        sources = {module: (str(file), file.read_bytes())}
        _add_imports(module, file.parent, sources)
        return UserCode(module, class_name, sources, str(file.parent))
    if not all(part.isidentifier() for part in target.split(".")):
        raise InputError("write a method of your own as file.py:Class or package.module:Class")
    if target == "__main__":
        raise InputError("workers cannot import __main__; put the class in a file of its own")
    root = _local_root(target.partition(".")[0], base)
    sources = {}
    if root:
        _add_module(target, root, sources)
    return UserCode(target, class_name, sources, str(root) if root else None)


def _local_root(package: str, base: Path) -> Path | None:
    """The folder above a package that is being edited; None for one that is installed."""
    if package == "mvclust":
        return None
    if (base / f"{package}.py").is_file() or (base / package / "__init__.py").is_file():
        return base.resolve()
    spec = find_spec(package)
    if spec is None and (base / package).is_dir():
        return base.resolve()
    if spec is None:
        raise InputError(f"no module '{package}'; install it, or put it beside the config")
    home = Path(next(iter(spec.submodule_search_locations or [spec.origin or ""])))
    installed = {"site-packages", "dist-packages"} & set(home.parts)
    return None if installed or package in sys.stdlib_module_names else home.parent


def _add_module(name: str, root: Path, sources: dict[str, tuple[str, bytes]]) -> None:
    """Add the module and the packages above it, where they are files under `root`."""
    parts = name.split(".")
    if parts[0] == "mvclust" or parts[0] in sys.stdlib_module_names:
        return
    for depth in range(1, len(parts) + 1):
        module, place = ".".join(parts[:depth]), root.joinpath(*parts[:depth])
        for file in (place / "__init__.py", place.parent / f"{place.name}.py"):
            if module not in sources and file.is_file():
                sources[module] = (str(file), file.read_bytes())
                _add_imports(module, root, sources)


def _add_imports(module: str, root: Path, sources: dict[str, tuple[str, bytes]]) -> None:
    file, text = sources[module]
    try:
        tree = ast.parse(text, file)
    except (SyntaxError, ValueError) as error:
        raise InputError(f"{file} is not valid Python: {error}") from None
    package = module.split(".") if Path(file).name == "__init__.py" else module.split(".")[:-1]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            above = []
            if isinstance(node, ast.ImportFrom):
                above = package[: len(package) + 1 - node.level] if node.level else []
                above += [node.module] if node.module else []
            for alias in node.names:
                _add_module(".".join([*above, alias.name]), root, sources)


def _package_version(package: str) -> str:
    names = metadata.packages_distributions().get(package, [])
    versions = sorted({f"{name} {metadata.version(name)}" for name in names})
    return ", ".join(versions) or str(getattr(import_module(package), "__version__", "unknown"))


class _TextFinder(MetaPathFinder, SourceLoader):  # type: ignore[misc]
    def __init__(self, sources: dict[str, tuple[str, bytes]]) -> None:
        self._sources = sources

    def find_spec(self, fullname: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if fullname not in self._sources:
            return None
        return spec_from_file_location(fullname, self.get_filename(fullname), loader=self)

    def get_filename(self, fullname: str) -> str:
        return self._sources[fullname][0]

    def get_data(self, path: str) -> bytes:
        return dict(self._sources.values()).get(path) or Path(path).read_bytes()
