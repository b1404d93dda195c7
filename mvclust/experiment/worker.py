"""A worker process: it reads pickled requests from its driver and answers each with an outcome.

Standard input doubles as the lifeline. It closes when the driver ends, however that happens, and
the worker then exits, even in the middle of a fit.
"""

import os
import pickle
import shutil
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

STARTED = "started"


def main(scratch: Path) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what a method prints is a note, not a result
    if hasattr(os, "register_at_fork"):  # a method's own children must not hide this one's death
        os.register_at_fork(after_in_child=replies.close)
    with suppress(OSError):  # when memory runs out, Linux should end a worker, not the driver
        Path("/proc/self/oom_score_adj").write_text("1000")
    inbox: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(requests, inbox, scratch), daemon=True).start()

    def reply(message: Any) -> None:
        with suppress(BrokenPipeError):  # the listener is about to end this process
            pickle.dump(message, replies)
            replies.flush()

    from mvclust.experiment.execute import execute

    for module in ("sklearn.cluster", "scipy.optimize"):  # or the first fit's time includes them
        import_module(module)
    while True:
        run, news = pickle.loads(inbox.get())
        if news:
            supplies = news
        try:
            reply({"status": "ok", **execute(run, supplies, scratch, lambda: reply(STARTED))})
        except (Exception, SystemExit, KeyboardInterrupt) as error:  # a method may raise anything
            reply({"status": "failed", "error": _describe(error)})


def _listen(requests: BinaryIO, inbox: SimpleQueue[bytes], scratch: Path) -> None:
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)


def _describe(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(frame.filename).name}, line {frame.lineno}"
    return f"{type(error).__name__}: {str(error)[:1000]} ({where})"


if __name__ == "__main__":
    main(Path(sys.argv[1]))
