"""A user's class as source text: finding its modules, and importing it from that text.

As text, the code can run on a machine that lacks the files, and an edit during a run changes
nothing.
"""

import ast
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module, invalidate_caches, metadata
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mvclust.errors import InputError, unknown
from mvclust.experiment.user_code.faults import describe
from mvclust.experiment.user_code.tracking import (
    FROM_CURRENT,
    code_fingerprint,
    fingerprint,
    is_own,
)
from mvclust.results.records import digest

#: Names of our own, so that a file called random.py or a folder called v1.2 harms nothing.
_FILE, _PACKAGE = "_mvclust_user_method", "_mvclust_user_package"


class ModuleText(NamedTuple):
    file: str
    text: bytes


@dataclass(frozen=True)
class UserCode:
    """`sources` has the user's own modules by name; `module` is not among them if it is installed.

    `folders` join the search path. Other files that a run loads are named relative to the first.
    """

    module: str
    class_name: str
    sources: dict[str, ModuleText]
    folders: tuple[Path, ...]

    @cached_property
    def revision(self) -> str:
        if not self.sources:
            return _package_version(self.module.partition(".")[0])
        hashes = {name: code_fingerprint(source.text) for name, source in self.sources.items()}
        return digest([self.module, hashes])

    @property
    def files(self) -> list[Path]:
        return [Path(source.file) for source in self.sources.values()]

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
        search_path, arguments = sys.path[:], sys.argv
        shadowed = {name: sys.modules.pop(name) for name in self.sources if name in sys.modules}
        before = set(sys.modules)
        if not (folder := scratch / f"code-{os.getpid()}-{self._text_hash}").exists():
            for name, source in self.sources.items():
                _write_module(folder.joinpath(*name.split(".")), source)
        sys.path[:] = [str(folder), *sys.path, *map(str, self.folders)]
        sys.argv = [self.module]  # It may parse its command line, and must not get ours.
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
            sys.path[:], sys.argv = search_path, arguments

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


def _write_module(place: Path, source: ModuleText) -> None:
    """A module that runs the text as if it stood in its own file."""
    lines = [f"__file__ = {source.file!a}"]
    if Path(source.file).name == "__init__.py":
        lines.append(f"__path__.append({str(Path(source.file).parent)!a})")
        place /= "__init__"
    lines.append(f"exec(compile({source.text!a}, __file__, 'exec'))")
    place.parent.mkdir(parents=True, exist_ok=True)
    place.with_name(f"{place.name}.py").write_text("\n".join(lines))


def _package_version(package: str) -> str:
    names = metadata.packages_distributions().get(package, [])
    versions = sorted({f"{name} {metadata.version(name)}" for name in names})
    return ", ".join(versions) or str(getattr(import_module(package), "__version__", "unknown"))


def find_code(name: str, base: Path) -> tuple[UserCode, type]:
    """Resolve ``file.py:Class`` or ``package.module:Class``, with paths from `base`."""
    target, _, class_name = name.rpartition(":")
    invalidate_caches()  # the files may be newer than this process
    find = _of_file if target.endswith(".py") else _of_module
    module, modules = find(target, base)
    folders = tuple(dict.fromkeys([*modules.roots, base.resolve()]))
    code = UserCode(module, class_name, modules.sources, folders)
    before = set(sys.modules)
    try:
        with (
            TemporaryDirectory() as scratch,
            redirect_stdout(sys.stderr),
            code.imported(Path(scratch)) as cls,
        ):
            if module in modules.sources:
                modules.add_loaded(own_modules(set(sys.modules) - before))
            if not callable(getattr(cls, "fit_predict", None)):
                raise InputError(f"{class_name} has no method fit_predict(Xs); add one")
    except InputError:
        raise
    except (Exception, SystemExit) as error:  # a user's module may raise anything
        raise InputError(f"importing it raised {describe(error)}") from None
    return code, cls


@dataclass
class _Modules:
    """The sources found so far. `homes` has the place of each top-level name, less its ending."""

    roots: list[Path]
    homes: dict[str, Path] = field(default_factory=dict)
    sources: dict[str, ModuleText] = field(default_factory=dict)

    def add(self, name: str) -> None:
        """Add the module and the packages above it, where they are the user's own files."""
        top, *inner = name.split(".")
        if home := self._home(top):
            for depth in range(len(inner) + 1):
                module, place = ".".join([top, *inner[:depth]]), home.joinpath(*inner[:depth])
                for file in (place / "__init__.py", place.parent / f"{place.name}.py"):
                    if module not in self.sources and file.is_file():
                        self.add_file(module, file)

    def add_file(self, module: str, file: Path) -> None:
        self.sources[module] = ModuleText(str(file), file.read_bytes())
        self._add_imports(module)

    def add_loaded(self, places: dict[str, str]) -> None:
        """Add what the import really loaded, and look again along the search path that it left."""
        for module, place in places.items():
            known = module in self.sources and str(Path(self.sources[module].file).resolve())
            if place != known and Path(place).is_file():
                self.add_file(module, Path(place))
        for module in list(self.sources):
            self._add_imports(module)

    def _add_imports(self, module: str) -> None:
        file, parts = self.sources[module].file, module.split(".")
        package = parts if Path(file).name == "__init__.py" else parts[:-1]
        for node in _imports(*self.sources[module]):
            above = []
            if isinstance(node, ast.ImportFrom):
                above = package[: len(package) + 1 - node.level] if node.level else []
                above += [node.module] if node.module else []
            for alias in node.names:
                self.add(".".join([*above, alias.name]))

    def _home(self, top: str) -> Path | None:
        if top in self.homes or top == "mvclust" or top in sys.stdlib_module_names:
            return self.homes.get(top)
        if top in self.sources:
            file = Path(self.sources[top].file)
            return file.parent if file.name == "__init__.py" else file.with_suffix("")
        near = PathFinder.find_spec(top, [str(root) for root in self.roots[:1]])
        spec = near if near and near.origin else PathFinder.find_spec(top) or near
        places = [*(spec.submodule_search_locations or [spec.origin or ""])] if spec else []
        if not places or not is_own(places[-1]):
            return None
        return Path(places[-1]).parent / top


def _of_file(target: str, base: Path) -> tuple[str, _Modules]:
    """A file with relative imports is a module of the package around it. Others stand alone."""
    file = (base / Path(target).expanduser()).resolve()
    if not file.is_file():
        raise InputError(f"no file {base / target}; the path is relative to the config")
    imports = _imports(str(file), file.read_bytes())
    depth = max((getattr(node, "level", 0) for node in imports), default=0)
    if not depth:
        (modules := _Modules([file.parent])).add_file(_FILE, file)
        return _FILE, modules
    top = file.parents[min(depth, len(file.parents)) - 1]
    while (top.parent / "__init__.py").is_file():
        top = top.parent
    name = top.name if top.name.isidentifier() and not find_spec(top.name) else _PACKAGE
    modules = _Modules([file.parent, top.parent], {name: top})
    inner = [*file.relative_to(top).parts[:-1], file.stem.replace(".", "_")]
    module = ".".join([name, *inner]).removesuffix(".__init__")
    modules.add_file(module, file)
    modules.add(module)
    modules.sources.setdefault(name, ModuleText(str(top / "__init__.py"), b""))
    return module, modules


def _of_module(target: str, base: Path) -> tuple[str, _Modules]:
    if not all(part.isidentifier() for part in target.split(".")):
        raise InputError("write a method of your own as file.py:Class or package.module:Class")
    if target == "__main__":
        raise InputError("workers cannot import __main__; put the class in a file of its own")
    top = target.partition(".")[0]
    root = None if top == "mvclust" else _own_root(top, base)
    modules = _Modules([root], {top: root / top}) if root else _Modules([])
    if root:
        modules.add(target)
    return target, modules


def _own_root(package: str, base: Path) -> Path | None:
    """The folder above a package that is being edited; None for one that is installed."""
    if (base / f"{package}.py").is_file() or (base / package / "__init__.py").is_file():
        return base.resolve()
    spec = find_spec(package)
    if spec is None and (base / package).is_dir():
        return base.resolve()
    if spec is None:
        raise InputError(f"no module '{package}'; install it, or put it beside the config")
    home = next(iter(spec.submodule_search_locations or [spec.origin or ""]))
    return Path(home).parent if is_own(home) else None


def imported_packages(code: UserCode) -> set[str]:
    """The top-level names of the modules that the code imports, and of its own package."""
    names = {code.module}
    for node in (node for source in code.sources.values() for node in _imports(*source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif node.module and not node.level:
            names.add(node.module)
    return {name.partition(".")[0] for name in names}


def _imports(file: str, text: bytes) -> list[ast.Import | ast.ImportFrom]:
    try:
        tree = ast.parse(text, file)
    except (SyntaxError, ValueError) as error:
        raise InputError(f"{file} is not valid Python: {error}") from None
    return [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
