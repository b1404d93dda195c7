"""The user's files that a bundle needs, and their places in it."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib import metadata
from os.path import normpath
from pathlib import Path, PurePosixPath
from typing import Any

from mvclust._utils.text import file_name
from mvclust.config.schema import QUOTED
from mvclust.errors import InputError
from mvclust.experiment.methods import Method, last_name
from mvclust.experiment.plan import Plan
from mvclust.experiment.user_code.matlab import MatlabCode
from mvclust.experiment.user_code.source import UserCode, imported_packages
from mvclust.experiment.user_code.tracking import FROM_CURRENT
from mvclust.results.records import Record

#: A file that a method reads or runs is code if it has one of these endings, and otherwise data.
_CODE = {".py", ".m", ".r", ".jl", ".sh", ".so", ".pyd", ".dll", ".dylib"}


@dataclass
class Files:
    """`code` and `data` have the files by their places in the bundle.

    `names` has the new name of each method that moves, and `paths` that of each path in the config.
    """

    code: dict[str, Path] = field(default_factory=dict)
    data: dict[str, Path] = field(default_factory=dict)
    quoted: dict[str, Path] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    paths: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, plan: Plan, records: Iterable[Record]) -> "Files":
        files, config = cls(), plan.config
        loaded = {(record.run.method, name) for record in records for name in record.loaded}
        for method in plan.inputs.methods.values():
            if method.code and method.code.sources:
                files._add_method(method, sorted(x for name, x in loaded if name == method.name))
        for source in config.datasets:
            read = plan.inputs.datasets[source.name].dataset.files
            for item in source.path:
                path = item if isinstance(item, str) else item.path
                files._add_path(path, plan.base, files.data, read)
            if source.samples:
                files._add_path(source.samples, plan.base, files.data)
        for path in config.protocol.path or ():
            files._add_path(path, plan.base, files.data)
        predicted = [Path(x.file) for x in plan.inputs.predictions.values()]
        for entry in (entry for entry in config.methods if entry.path):
            kind = files.quoted if entry.name == QUOTED else files.data
            files._add_path(str(entry.path), plan.base, kind, predicted)
        return files

    def _add_method(self, method: Method, loaded: list[str]) -> None:
        """A file gets a folder of its own. A package is imported from beside the config."""
        code, home = method.code, ""
        assert code
        if isinstance(code, MatlabCode) or method.name.rpartition(":")[0].endswith(".py"):
            taken = [PurePosixPath(name).parts[1] for name in self.names.values()]
            home = f"code/{file_name([last_name(method.name)], taken)}/"
        places = {module: home + _place(code, module) for module in code.sources}
        for module, place in places.items():
            if (file := Path(code.sources[module].file)).is_file():
                self._put(self.code, place, file)
        main = places[code.module]
        if home:
            ending = "" if isinstance(code, MatlabCode) else f":{code.class_name}"
            self.names[method.name] = main + ending
        for name in filter(lambda name: is_further_file(code, name), loaded):
            start = "" if name.startswith(FROM_CURRENT) or not home else PurePosixPath(main).parent
            place = Path(normpath(PurePosixPath(start, name))).as_posix()
            if place.startswith("../") or Path(place).is_absolute():
                raise InputError(
                    f"{method.name} reads {name}, which cannot have that path in a bundle. Move "
                    "the file into the method's folder, and run again"
                )
            is_code = Path(name).suffix.lower() in _CODE
            self._put(self.code if is_code else self.data, place, code.locate(name))

    def _add_path(
        self, path: str, base: Path, kind: dict[str, Path], read: Iterable[Path] = ()
    ) -> None:
        """Of a folder, only the files that were `read` count."""
        if path in self.paths:
            return
        source = base / Path(path).expanduser()
        place = f"data/{source.name or source.resolve().name}"
        if place.lower() in map(str.lower, self.paths.values()):
            place = f"data/{len(self.paths)}/{source.name}"
        self.paths[path] = place
        if source.is_file():
            self._put(kind, place, source)
        for file in (file for file in read if file != source and file.is_relative_to(source)):
            self._put(kind, f"{place}/{file.relative_to(source).as_posix()}", file)

    def _put(self, kind: dict[str, Path], place: str, file: Path) -> None:
        if not (other := kind.setdefault(place, file)).samefile(file):
            raise InputError(f"{other} and {file} would both be {place} in the bundle; rename one")

    def rewritten(self, value: Any, key: str = "") -> Any:
        """A config, or a part of one, with the new names and paths."""
        if isinstance(value, dict):
            own = {
                k: x if k in ("params", "grid") else self.rewritten(x, k) for k, x in value.items()
            }
            return {self.names.get(k, k): x for k, x in own.items()}
        if isinstance(value, list):
            return [self.rewritten(item, key) for item in value]
        changes = self.paths if key in ("path", "samples") else self.names
        return changes.get(value, value) if isinstance(value, str) else value


def is_further_file(code: UserCode | None, name: str) -> bool:
    """Whether a file of a record's `loaded` was used, and is not among the code's `sources`."""
    if not code or isinstance(code, MatlabCode):
        return not name.endswith(".m")  # It only lay beside the function.
    return code.locate(name).resolve() not in [file.resolve() for file in code.files]


def _place(code: UserCode, module: str) -> str:
    """A module's path from the folder that it is imported from."""
    if isinstance(code, MatlabCode):
        return module
    file = Path(code.sources[module].file)
    depth = module.count(".") + 1 + (file.name == "__init__.py")
    return "/".join(file.parts[-depth:])


def requirements(plan: Plan) -> Iterator[str]:
    """The installed packages that the user's code imports, with their versions here."""
    codes = (x.code for x in plan.inputs.methods.values() if x.code)
    names = {
        x for code in codes if not isinstance(code, MatlabCode) for x in imported_packages(code)
    }
    names -= {*sys.stdlib_module_names, "mvclust"}
    known = metadata.packages_distributions() if names else {}
    for package in sorted({package for name in names for package in known.get(name, ())}):
        yield f"{package}=={metadata.version(package).partition('+')[0]}"
