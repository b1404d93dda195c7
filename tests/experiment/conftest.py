from pathlib import Path

import pytest

from tests.lab import Lab


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Lab(Path(tmp_path))
