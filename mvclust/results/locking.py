"""A lock between processes, which the system frees when its holder dies."""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from mvclust.errors import InputError


@contextmanager
def locked(file: Path, on_wait: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Hold the lock, after waiting for its holder if there is one."""
    lock = FileLock(file, fallback_to_soft=False)  # a soft lock would outlive a killed holder
    try:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            lock.acquire()
    except OSError as error:
        if error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP):
            raise
        raise InputError(
            f"the file system of {file.parent} does not support locks (flock), as some network "
            "mounts do not. Put --out and TMPDIR on one that does, such as a local disk"
        ) from None
    try:
        yield
    finally:
        lock.release()
