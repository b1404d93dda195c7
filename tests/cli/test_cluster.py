import csv
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from openpyxl import load_workbook
from threadpoolctl import threadpool_info, threadpool_limits

from mvclust._utils.text import as_text
from mvclust.cli import main
from mvclust.methods import CoFuse
from tests.data.matlab import save

IDS = ["007", "7", "=1+1", "-3", "a,b", "Zoë", *(f"s{i}" for i in range(54))]
TRUTH = np.repeat([2, 0, 1], [10, 30, 20])
RNG = np.random.default_rng(0)
VIEWS = [8 * np.eye(3, d)[TRUTH] + RNG.normal(size=(60, d)) for d in (3, 4)]
FILES = ("a.csv", "b.csv", "-k", "3", "--id-column", "id")


def cluster(*arguments):
    return CliRunner().invoke(main, ["cluster", *arguments])


def rows(name):
    with Path(name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    samples = [range(58), [i for i in range(59, -1, -1) if i % 9]]
    for name, X, order in zip(FILES, VIEWS, samples, strict=False):
        with Path(name).open("w", encoding="utf-8", newline="") as file:
            header = ["id", *"wxyz"[: X.shape[1]]]
            csv.writer(file).writerows([header, *([IDS[i], *X[i]] for i in order)])


def test_ids_come_back_in_input_order_with_their_clusters():
    result = cluster(*FILES)
    order = [*range(58), 59, 58]
    expected = [["'=1+1" if i == 2 else IDS[i], str(TRUTH[i])] for i in order]
    assert rows("labels.csv") == [["id", "cluster"], *expected]
    assert result.stdout.split()[2:] == ["0", "30", "1", "20", "2", "10"]
    assert cluster(*FILES, "--out", "-").stdout_bytes == Path("labels.csv").read_bytes()


def test_a_workbook_stores_ids_as_text():
    assert cluster(*FILES, "--out", "out.xlsx").exit_code == 0
    cells = load_workbook("out.xlsx").active["A"][1:7]
    assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in IDS[:6]]


def test_it_repeats_on_data_without_structure():
    np.savetxt("noise.txt", np.random.default_rng(1).normal(size=(80, 5)))
    runs = [cluster("noise.txt", "-k", "9", "--out", "-").stdout for _ in range(2)]
    assert runs[0] == runs[1]
    assert runs[0].splitlines()[1].startswith("1,")


def test_the_method_gets_one_thread_its_seed_and_its_parameters(monkeypatch):
    seen = {}

    def spy(self, Xs, present):
        seen.update(self.get_params(), threads={p["num_threads"] for p in threadpool_info()})
        return TRUTH

    monkeypatch.setattr(CoFuse, "fit_predict", spy)
    with threadpool_limits(2):
        cluster(*FILES, "--seed", "5", "--param", "n_init=1e1")
    assert (seen["threads"], seen["random_state"], seen["n_init"]) == ({1}, 5, 10)


@pytest.mark.slow
def test_warnings_are_plain_notes():
    result = cluster(*FILES, "--method", "mkkm-ik", "--param", "max_iter=1")
    assert result.exit_code == 0
    assert "Note: MKKM-IK stopped at its cap" in result.stderr
    assert "Warning" not in result.stderr


def test_kernels_need_a_kernel_method():
    save(Path("k.mat"), {"K": np.dstack([X @ X.T for X in VIEWS])})
    assert "--method mkkm-ik" in cluster("k.mat", "-k", "3").stderr
    assert cluster("k.mat", "-k", "3", "--method", "mkkm-ik").exit_code == 0
    assert [int(row[1]) for row in rows("labels.csv")[1:]] == TRUTH.tolist()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "./a.csv"], "which this command reads"),
        (["--out", "link.csv"], "which this command reads"),
        (["--out", "nowhere/out.csv"], "does not exist"),
        (["--out", "."], "is a folder"),
        (["--out", "out.xls"], "use .csv"),
        (["-k", "61"], "there are 60 samples"),
        (["--method", "cofus"], "Did you mean 'cofuse'"),
        (["--method", "gmc"], "needs every sample in every view"),
        (["--param", "n_int=3"], "Did you mean 'n_init'"),
        (["--param", "n_init"], "KEY=VALUE"),
        (["--param", "n_clusters=2"], "with -k"),
        (["a.csv"], "listed twice"),
    ],
)
def test_bad_input_exits_2_and_changes_no_file(arguments, message):
    Path("link.csv").symlink_to("b.csv")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = cluster(*FILES, *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_default_name_replaces_only_an_earlier_result():
    assert cluster(*FILES).exit_code == cluster(*FILES).exit_code == 0
    Path("labels.csv").write_text("id,diagnosis\n")
    assert cluster(*FILES).exit_code == 2
    assert rows("labels.csv") == [["id", "diagnosis"]]


@pytest.mark.parametrize("cell", ["=A1", "+A1", "-A1", "@SUM(1)", " =1", "\t=1", "-1+2"])
def test_formulas_are_escaped(cell):
    assert as_text(cell) == "'" + cell


@pytest.mark.parametrize("cell", ["007", "-3", "+1.5e3", "-", "a=b", ""])
def test_other_text_is_verbatim(cell):
    assert as_text(cell) == cell
