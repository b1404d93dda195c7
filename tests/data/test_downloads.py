"""Downloads, against a server that the test starts on the loopback interface."""

import hashlib
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from mvclust.data.downloads import RemoteFile, fetch
from mvclust.errors import InputError

CONTENT = b"1,2\n3,4\n" * 500
SHA256 = hashlib.sha256(CONTENT).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        busy = self.path == "/busy" and len(self.server.asked) < 3
        self.send_response(404 if self.path == "/gone" else 429 if busy else 200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"/wrong": CONTENT[::-1], "/cut": CONTENT[:100]}.get(self.path, CONTENT))

    def log_message(self, *args):
        pass


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MVCLUST_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("pooch.core.time.sleep", lambda seconds: None)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("MVCLUST_OFFLINE", raising=False)
    monkeypatch.delenv("MVCLUST_DATA", raising=False)
    return tmp_path / "cache"


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked = []
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.shutdown()
        thread.join()


def remote(port, *paths, **pin):
    urls = [f"http://127.0.0.1:{port}/{path}" for path in paths]
    return RemoteFile(name="data.csv", urls=urls, **(pin or {"sha256": SHA256}))


def test_a_file_is_downloaded_once(server, cache):
    file = remote(server.server_port, "good")
    assert fetch(file) == fetch(file) == cache / "data.csv"
    assert (cache / "data.csv").read_bytes() == CONTENT
    assert server.asked == ["/good"]


def test_a_busy_server_is_asked_again_but_not_one_that_lacks_the_file(server):
    assert fetch(remote(server.server_port, "busy")).read_bytes() == CONTENT
    fetch(remote(server.server_port, "busy")).unlink()
    fetch(remote(server.server_port, "gone", "good"))
    assert server.asked == ["/busy"] * 3 + ["/gone", "/good"]


def test_the_next_url_is_tried(server):
    assert fetch(remote(server.server_port, "gone", "wrong", "cut", "good")).read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("path", "why"), [("wrong", "hash"), ("cut", "cut short"), ("gone", "404")]
)
def test_a_bad_download_leaves_nothing_behind(server, cache, path, why):
    with pytest.raises(InputError, match=why):
        fetch(remote(server.server_port, path))
    assert list(cache.iterdir()) == []


def test_without_a_server_the_message_says_what_to_put_where(cache):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        file = remote(closed.getsockname()[1], "good")
        with pytest.raises(InputError) as refusal:
            fetch(file)
    for part in ("no connection", file.urls[0], str(cache / "data.csv"), "$MVCLUST_DATA"):
        assert part in str(refusal.value)


def test_offline_asks_no_server(server, monkeypatch):
    monkeypatch.setenv("MVCLUST_OFFLINE", "1")
    with pytest.raises(InputError, match="MVCLUST_OFFLINE"):
        fetch(remote(server.server_port, "good"))
    assert server.asked == []


def test_a_git_blob_id_pins_a_file_too(server):
    blob_id = hashlib.sha1(b"blob 4000\0" + CONTENT).hexdigest()
    with pytest.raises(InputError, match="hash"):
        fetch(remote(server.server_port, "wrong", git_blob_id=blob_id))
    assert fetch(remote(server.server_port, "good", git_blob_id=blob_id)).read_bytes() == CONTENT


def test_the_users_folder_is_checked_and_never_written(server, tmp_path, monkeypatch):
    monkeypatch.setenv("MVCLUST_DATA", str(tmp_path))
    (path := tmp_path / "data.csv").write_bytes(CONTENT)
    assert fetch(remote(server.server_port, "good")) == path
    path.write_bytes(b"mine")
    with pytest.raises(InputError, match="does not have the pinned hash"):
        fetch(remote(server.server_port, "good"))
    assert (path.read_bytes(), server.asked) == (b"mine", [])
