import json

import numpy as np
import pytest
from click.testing import CliRunner
from scipy import sparse

from mvclust.cli import main
from mvclust.data.cards import card_names
from mvclust.data.layout import Layout
from tests.data.matlab import save


def data(*arguments):
    return CliRunner().invoke(main, ["data", *map(str, arguments)])


@pytest.fixture
def file(tmp_path):
    first = np.array([[1.0, 0], [0, 0], [np.nan, np.nan], [2, 3], [4, 5]])
    second = sparse.csc_array(np.eye(5, 4) * 2)
    return save(tmp_path / "my.mat", {"X": [first.T, second.T], "gt": np.array([2, 2, 1, 1, 1])})


def test_inspect_json(file):
    found = json.loads(data("inspect", file, "--json").stdout)
    expected = {
        "n_samples": 5,
        "n_features": [2, 4],
        "n_present": [4, 5],
        "missing_rate": [0.2, 0],
        "sparse": [False, True],
        "sparsity": [0.375, 0.8],
        "n_zero_rows": [1, 1],
        "n_classes": 2,
        "class_sizes": [3, 2],
        "sorted_by_class": True,
    }
    assert {key: found[key] for key in expected} == expected


def test_inspect_says_what_it_decided(file):
    shown = data("inspect", file).stdout
    for part in ("5 samples", "20.0%", "are sorted", "Samples are columns", "--zero-rows missing"):
        assert part in shown
    assert "Labels: gt" not in data("inspect", file, "--labels", "none").stdout


def test_every_layout_key_is_an_option():
    options = {option.name for option in main.commands["data"].commands["inspect"].params}
    assert options >= set(Layout.model_fields)


def test_inspect_each_goes_on_after_a_refusal(file):
    result = data("inspect", file.with_name("gone.mat"), file, "iris", "--each", "--json")
    assert [json.loads(line)["n_samples"] for line in result.stdout.splitlines()] == [5, 150]
    assert result.exit_code == 2
    assert "gone.mat does not exist" in result.stderr


def test_list_and_fetch_without_the_files(monkeypatch):
    monkeypatch.delenv("MVCLUST_DATA", raising=False)
    monkeypatch.setenv("MVCLUST_OFFLINE", "1")
    lines = {line.split()[0]: line for line in data("list").stdout.splitlines()[2:]}
    assert list(lines) == card_names()
    assert "to fetch" in lines["bbcsport"]
    assert "stand-in" in lines["orl"]
    marked = [name for name, line in lines.items() if "labels in views" in line]
    assert marked == ["bdgp-2view", "hdigit", "mnist-usps"]
    assert data("fetch", "iris").exit_code == 0
    assert "pass --all" in data("fetch").stderr
    assert "100leaves" in data("fetch", "--all").stderr.lower()
    for name, message in [
        ("seeds", "seeds_dataset.txt"),
        ("caltech256", "my.mat"),
        ("sed", "seeds"),
    ]:
        result = data("fetch", name)
        assert result.exit_code == 2
        assert message in result.stderr


@pytest.mark.data
def test_fetch_prints_the_paths_of_data_and_masks(data_dir):
    paths = data("fetch", "3sources").stdout.splitlines()
    assert (len(paths), paths[0]) == (4, str(data_dir / "3sources3vbigRnSp.mat"))
