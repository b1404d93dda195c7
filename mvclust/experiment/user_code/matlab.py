"""A user's MATLAB function: finding the files that it uses, and calling it in MATLAB or Octave."""

import hashlib
import os
import re
import shutil
import subprocess
import time
import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from mvclust._utils.memory import Peak, resident
from mvclust._utils.threads import ONE_THREAD
from mvclust.bundled import MANIFEST
from mvclust.errors import InputError
from mvclust.experiment.user_code.faults import MatlabError
from mvclust.experiment.user_code.source import ModuleText, UserCode
from mvclust.experiment.user_code.tracking import fingerprint
from mvclust.numerics.arrays import Array
from mvclust.numerics.compiled import not_timed
from mvclust.results.folder import RECORDS
from mvclust.results.records import digest

_CALLER = Path(__file__).with_name("mvclust_call.m")
#: The programs in the order of choice, each with the options that run the caller.
_PROGRAMS = {
    "matlab": ("-singleCompThread", "-batch", _CALLER.stem),
    "octave-cli": ("--quiet", "--no-history", "--eval", _CALLER.stem),
    "octave": ("--no-gui", "--no-window-system", "--quiet", "--no-history", "--eval", _CALLER.stem),
}
_FORM = "function [labels, objective, embedding] = NAME(X, present, n_clusters, seed, params)"
#: The usual arguments are known by their places. These may follow, and are known by their names.
_N_USUAL, _OPTIONS = 5, ("aligned", "kernel")

_NAME = re.compile(r"[A-Za-z]\w{0,62}", re.ASCII)
_COMMENT = re.compile(r"^\s*[%#]\{\s*$.*?^\s*[%#]\}\s*$|^\s*[%#][^\n]*", re.MULTILINE | re.DOTALL)
_HEAD = re.compile(r"\s*function\b([^=(\n]*)=\s*\w+[ \t]*(?:\(([^)]*)\))?")
_CODE = re.compile(r"\.(m|p|oct|mex\w*)")


@dataclass(frozen=True)
class MatlabCode(UserCode):
    """`sources` has the function's file and those that it can call, by their paths in its folder.

    `beside` has the fingerprints of the folder's other .m files, and of the data files that the
    code names. They are not copied, but an edit to one of them also counts.
    """

    arguments: tuple[str, ...]
    n_outputs: int
    beside: dict[str, str] = field(default_factory=dict)

    @cached_property
    def revision(self) -> str:
        hashes = {name: hashlib.sha256(x.text).hexdigest() for name, x in self.sources.items()}
        return digest([self.module, hashes])

    @property
    def options(self) -> tuple[str, ...]:
        return self.arguments[_N_USUAL:]

    def check_parameters(self, names: Collection[str]) -> None:
        if names and len(self.arguments) < _N_USUAL:
            raise InputError(f"{self.module} has no fifth argument for the parameters: {_FORM}")
        if bad := [name for name in names if not _NAME.fullmatch(name)]:
            raise InputError(f"'{bad[0]}' cannot name a field of a MATLAB struct")

    @contextmanager
    def imported(self, scratch: Path) -> Iterator[type]:
        yield type(self.class_name, (_Function,), {"code": self, "scratch": scratch})


def find_function(file: Path) -> MatlabCode:
    if not file.is_file():
        raise InputError(f"no file {file}; the path is relative to the config")
    if not _NAME.fullmatch(file.stem) or file.suffix != ".m":
        raise InputError(f"MATLAB cannot call {file.name}; give it a name such as my_method.m")
    _command()
    file = file.resolve()
    text = re.sub(r"\.\.\.[^\n]*\n", " ", _code_text(file))
    if not (head := _HEAD.match(text)) or not (outputs := re.findall(r"\w+", head[1])):
        raise InputError(f"{file.name} must begin with a line such as: {_FORM}")
    arguments = re.findall(r"\w+|~", head[2] or "")
    if arguments[-1:] == ["varargin"]:
        arguments[-1:] = ["~"] * (_N_USUAL - len(arguments) + 1)
    if not set(arguments[_N_USUAL:]) <= set(_OPTIONS):
        raise InputError(f"only aligned and kernel may follow the five arguments of: {_FORM}")
    used = _used_files(file)
    names = {x: x.relative_to(file.parent).as_posix() for x in (*used, *file.parent.glob("*.m"))}
    code = [x for x in used if _CODE.fullmatch(x.suffix)]
    return MatlabCode(
        module=file.name,
        class_name=file.stem,
        sources={names[x]: ModuleText(str(x), x.read_bytes()) for x in code},
        folders=(file.parent,),
        arguments=tuple(arguments),
        n_outputs=min(len(outputs), 3),
        beside={names[x]: found for x in names if x not in code and (found := fingerprint(x))},
    )


def _code_text(file: Path) -> str:
    return _COMMENT.sub("", file.read_text("utf-8-sig", errors="replace"))


def _used_files(first: Path) -> list[Path]:
    """The files that this one names, and those that they name, in its folder or under it."""
    used: list[Path] = []
    new, text = [first], ""
    while new:
        used += new
        text += "\n".join(["", *(_code_text(file) for file in new if file.suffix == ".m")])
        new = [
            x for x in _named(first.parent, text, set(re.findall(r"\w+", text))) if x not in used
        ]
    return used


def _named(folder: Path, text: str, words: set[str]) -> Iterator[Path]:
    for path in sorted(x for x in folder.iterdir() if not x.name.startswith(".")):
        if path.is_dir():
            is_reached = path.name == "private" or path.name.lstrip("+@") in text
            is_new = not (path.is_symlink() and folder.resolve().is_relative_to(path.resolve()))
            if (is_reached or "genpath" in words) and is_new and not _holds_results(path):
                yield from _named(path, text, words)
        elif _CODE.fullmatch(path.suffix) or path.suffix == ".mat":
            if path.stem in words or path.name in text or folder.name.startswith("@"):
                yield path
        elif path.suffix and path.name in text:
            yield path


def _holds_results(folder: Path) -> bool:
    """A bundle has a copy of the code, which is no part of the original."""
    return (folder / MANIFEST).is_file() and (folder / RECORDS).is_file()


def _command() -> list[str]:
    for name, options in _PROGRAMS.items():
        if program := shutil.which(name):
            return [program, *options]
    raise InputError("a .m file needs the program matlab or octave on the PATH; install one")


class _Function:
    """The function as an estimator. Each fit has a new process, and a new copy of the code."""

    code: MatlabCode
    scratch: Path

    def __init__(
        self, n_clusters: int, random_state: int, kernel: str = "", device: str = "", **params: Any
    ) -> None:
        self.n_clusters, self.seed, self.kernel, self.params = (
            n_clusters,
            random_state,
            kernel,
            params,
        )

    def fit_predict(self, Xs: list[Array], aligned: Array | None = None) -> Array:
        from scipy.io import loadmat, savemat

        with TemporaryDirectory(dir=self.scratch) as name:
            folder = Path(name).resolve()
            for path, source in self.code.sources.items():
                (folder / "code" / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / "code" / path).write_bytes(source.text)
            shutil.copy(_CALLER, folder)
            savemat(folder / "given.mat", self._given(Xs, aligned), long_field_names=True)
            peak = _run(folder)
            found = loadmat(folder / "found.mat", squeeze_me=True)
        if "seconds" not in found:
            raise _error(found, folder / "code", self.code.folders[0])
        if "labels" not in found:
            raise MatlabError(f"the first output of {self.code.module} must be a vector of numbers")
        if warned := _text(found["warned"]):
            warnings.warn(warned.replace(f"{folder / 'code'}{os.sep}", ""), stacklevel=1)
        self.costs_ = {name: found[name] for name in ("seconds", "cpu_seconds")}
        self.costs_["peak_memory"] = peak
        self.objective_ = np.ravel(found.get("objective", ()))
        self.n_iter_ = len(self.objective_) or None
        if np.size(embedding := found.get("embedding", ())):
            self.embedding_ = embedding if len(embedding) == len(Xs[0]) else embedding.T
        return np.atleast_1d(found["labels"])

    def _given(self, Xs: list[Array], aligned: Array | None) -> dict[str, Any]:
        present = np.column_stack([~np.isnan(X).all(axis=1) for X in Xs])
        pairs = zip(Xs, present.T, strict=True)
        observed = cell_array(
            [X[np.ix_(seen, seen)] if self.kernel else X[seen] for X, seen in pairs]
        )
        flags = np.ones(len(present), bool) if aligned is None else aligned
        options = {"aligned": flags[:, None], "kernel": self.kernel}
        usual = [observed, present, *map(_value, (self.n_clusters, self.seed, self.params))]
        inputs = usual[: len(self.code.arguments)] + [options[x] for x in self.code.options]
        return {
            "name": self.code.class_name,
            "folder": str(self.code.folders[0]),
            "inputs": cell_array(inputs),
            "n_outputs": float(self.code.n_outputs),
            "seed": float(self.seed),
        }


def _run(folder: Path) -> float:
    """Run the caller in this folder, and give the function's peak memory. It prints to stderr."""
    environment = os.environ | ONE_THREAD
    with subprocess.Popen(
        _command(), cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=2
    ) as process:
        try:
            with not_timed():
                while process.poll() is None and not (folder / "started").exists():
                    time.sleep(0.01)
            with Peak(partial(resident, process.pid)) as peak:
                process.wait()
        finally:
            process.kill()
    if not (folder / "found.mat").exists():
        raise MatlabError(
            f"{Path(_command()[0]).name} ended with the status {process.returncode} before the "
            "function returned. It may have crashed, or the function may call exit"
        )
    return peak.megabytes


def _error(found: dict[str, Any], *folders: Path) -> MatlabError:
    """The function's error, with the innermost line of the user's own files."""
    message = " ".join(_text(found["message"]).split())
    frames = zip(np.ravel(found["files"]), np.ravel(found["lines"]), strict=True)
    own = [
        f"{Path(_text(file)).name}, line {line:g}"
        for file, line in frames
        if any(map(Path(_text(file)).is_relative_to, folders))
    ]
    for folder in folders:
        message = message.replace(f"{folder}{os.sep}", "")
    error = MatlabError(f"{message} ({own[0]})" if own else message)
    for place in own[1:]:
        error.add_note(f"Called from {place}")
    return error


def _text(value: Any) -> str:
    """An empty text is read as an empty array."""
    return "".join(np.ravel(value).astype(str))


def _value(value: Any) -> Any:
    """A parameter as MATLAB code expects it. A number is a double, and None is []."""
    if isinstance(value, dict):
        return {name: _value(item) for name, item in value.items()}
    if isinstance(value, bool | str):
        return np.array(value)
    try:
        if not any(isinstance(item, str) for item in np.ravel(value).tolist()):
            return np.array([] if value is None else value, dtype=float)
    except (TypeError, ValueError):  # Its items differ in their kind or length.
        pass
    return cell_array([_value(item) for item in value])


def cell_array(items: list[Any]) -> Array:
    cell = np.empty(len(items), dtype=object)
    for index, item in enumerate(items):
        cell[index] = item
    return cell
