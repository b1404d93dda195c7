"""Find a card's file or download it. Its hash is checked in both cases."""

import hashlib
import os
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from mvclust.errors import InputError

_TIMEOUT_SECONDS = 30
#: A busy host answers 429 or cuts a transfer short. pooch tries again after 1, 2 and 3 seconds.
_RETRIES = 3


class RemoteFile(BaseModel):
    """A public file. It is identified by its SHA-256 or, if that is unknown, its git blob id."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    urls: tuple[str, ...]
    sha256: str | None = None
    git_blob_id: str | None = None

    def matches(self, path: Path) -> bool:
        content = path.read_bytes()
        if self.sha256:
            return hashlib.sha256(content).hexdigest() == self.sha256
        return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest() == self.git_blob_id


def find(file: RemoteFile) -> Path | None:
    """The file in $MVCLUST_DATA, or else in the cache. Its hash is not checked."""
    folder = os.environ.get("MVCLUST_DATA")
    if folder and (path := Path(folder).expanduser() / file.name).is_file():
        return path
    return path if (path := _cache() / file.name).is_file() else None


def fetch(file: RemoteFile) -> Path:
    """The path of a copy with the right hash. Only the cache is ever written to."""
    path = find(file)
    if path is None:
        return _download(file)
    if not file.matches(path):
        raise InputError(
            f"{path} does not have the pinned hash ({file.sha256 or file.git_blob_id}): it is "
            f"damaged, or another file of that name. Remove it, or replace it by {file.urls[0]}"
        )
    return path


def _cache() -> Path:
    if folder := os.environ.get("MVCLUST_CACHE"):
        return Path(folder).expanduser()
    import pooch

    return Path(pooch.os_cache("mvclust"))


def _download(file: RemoteFile) -> Path:
    if os.environ.get("MVCLUST_OFFLINE", "") not in ("", "0"):
        raise _unavailable(file, "MVCLUST_OFFLINE is set")
    reasons = []
    for url in file.urls:
        try:
            return _retrieve(file, url)
        except (OSError, ValueError) as error:
            reasons.append(_reason(error))
    raise _unavailable(file, reasons[0])


def _reason(error: Exception) -> str:
    """A short text for the common failures, because the messages of `requests` are very long."""
    from requests import exceptions

    if isinstance(error, exceptions.ChunkedEncodingError):
        return "the transfer was cut short"
    if isinstance(error, exceptions.SSLError):
        return "the server's certificate was not accepted"
    if isinstance(error, exceptions.ConnectionError | exceptions.Timeout):
        return "no connection"
    return str(error)


def _retrieve(file: RemoteFile, url: str) -> Path:
    """pooch downloads to a temporary file and then renames it, so no partial file is left."""
    import pooch
    import requests

    transfer = pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS)

    def download_and_check(url: str, partial: str, owner: object) -> None:
        # pooch tries again after an error of `requests`, and not after a plain OSError.
        try:
            transfer(url, partial, owner)
        except requests.RequestException as error:
            answer = error.response
            if answer is not None and answer.status_code < 500 and answer.status_code != 429:
                raise OSError(str(error)) from None
            raise
        if not file.matches(Path(partial)):
            raise OSError("the downloaded file has the wrong hash; it was cut short or has changed")

    store = pooch.Pooch(_cache(), "", {file.name: file.sha256}, {file.name: url}, _RETRIES)
    store.fetch(file.name, downloader=download_and_check)
    return _cache() / file.name


def _unavailable(file: RemoteFile, reason: str) -> InputError:
    return InputError(
        f"{file.name} is not on this machine and could not be downloaded ({reason}). Get it from "
        f"{file.urls[0]} and save it as {_cache() / file.name}, or under that name in the folder "
        "that $MVCLUST_DATA names"
    )
