"""From a method's name in a config to its code: the modules that it names, and those it loads."""

import ast
import inspect
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from importlib import invalidate_caches
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from mvclust.errors import InputError
from mvclust.experiment.faults import describe
from mvclust.experiment.own_files import is_own
from mvclust.experiment.user_code import Source, UserCode, own_modules

#: Names of our own, so that a file called random.py or a folder called v1.2 harms nothing.
_FILE, _PACKAGE = "_mvclust_user_method", "_mvclust_user_package"


class Found(NamedTuple):
    """The code, the arguments of its class, and the class's attribute `info` if it has one."""

    code: UserCode
    arguments: list[inspect.Parameter]
    info: Any


def find_code(name: str, base: Path) -> Found:
    """Resolve ``file.py:Class`` or ``package.module:Class``, with paths relative to `base`."""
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
            arguments = list(inspect.signature(cls).parameters.values())
    except InputError:
        raise
    except (Exception, SystemExit) as error:  # a user's module may raise anything
        raise InputError(f"importing it raised {describe(error)}") from None
    return Found(code, arguments, getattr(cls, "info", None))


@dataclass
class _Modules:
    """The sources found so far. `homes` has the place of each top-level name, less its ending."""

    roots: list[Path]
    homes: dict[str, Path] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)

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
        self.sources[module] = Source(str(file), file.read_bytes())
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
    modules.sources.setdefault(name, Source(str(top / "__init__.py"), b""))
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


def _imports(file: str, text: bytes) -> list[ast.Import | ast.ImportFrom]:
    try:
        tree = ast.parse(text, file)
    except (SyntaxError, ValueError) as error:
        raise InputError(f"{file} is not valid Python: {error}") from None
    return [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
