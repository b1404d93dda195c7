"""A method's errors and warnings as text, placed at the user's own file and line."""

import traceback
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mvclust.experiment.user_code.tracking import is_own

_MOST_WARNINGS, _LONGEST_MESSAGE, _LONGEST_TRACEBACK = 10, 1000, 4000
#: These concern a library's future, or its housekeeping, and not the result.
_IGNORED = (DeprecationWarning, PendingDeprecationWarning, ImportWarning, ResourceWarning)


class MatlabError(Exception):
    """An error whose message has its file and line already."""


class Warned:
    """The distinct warnings of a fit, and whether one said that it did not converge."""

    def __init__(self) -> None:
        self.messages: list[str] = []
        self.unconverged = False


def describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    where = "" if isinstance(error, MatlabError) else _own_line(frames) or _line(frames[-1])
    return f"{type(error).__name__}: {str(error)[:_LONGEST_MESSAGE]}{where}"


def full_traceback(error: BaseException) -> str:
    """The traceback, starting at the user's own code if it has any."""
    if isinstance(error, MatlabError):
        return "\n".join([str(error), *getattr(error, "__notes__", ())])[-_LONGEST_TRACEBACK:]
    report = traceback.TracebackException.from_exception(error)
    first = next((i for i, frame in enumerate(report.stack) if is_own(frame.filename)), 0)
    del report.stack[:first]
    return "".join(report.format())[-_LONGEST_TRACEBACK:]


@contextmanager
def catching_warnings(*, placed: bool) -> Iterator[Warned]:
    """Collect warnings, with their kind and line if `placed`. An error gets them as notes."""
    warned = Warned()

    def keep(message: Any, category: type[Warning], *_: Any, **__: Any) -> None:
        # By name, since scikit-learn is slow to import and other libraries have their own.
        warned.unconverged |= any(c.__name__ == "ConvergenceWarning" for c in category.__mro__)
        text = str(message)[:_LONGEST_MESSAGE]
        if placed:
            text = f"{category.__name__}: {text}{_own_line(traceback.extract_stack())}"
        if text not in warned.messages and len(warned.messages) < _MOST_WARNINGS:
            warned.messages.append(text)

    with warnings.catch_warnings(action="default"):
        for category in _IGNORED:
            warnings.simplefilter("ignore", category)
        warnings.showwarning = keep
        try:
            yield warned
        except Exception as error:
            for message in warned.messages:
                error.add_note(f"It had warned: {message}")
            raise


def _own_line(frames: Iterable[traceback.FrameSummary]) -> str:
    users_frames = [frame for frame in frames if is_own(frame.filename)]
    return _line(users_frames[-1]) if users_frames else ""


def _line(frame: traceback.FrameSummary) -> str:
    return f" ({Path(frame.filename).name}, line {frame.lineno})"
