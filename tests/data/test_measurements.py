"""A column that is no measurement never becomes data, and following an error's advice works."""

import json
import re
import shlex
import zipfile
from pathlib import Path

import anndata
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from scipy import sparse
from scipy.io import mmwrite

import mvclust
from mvclust.cli import main
from mvclust.config.yaml_text import parse_yaml
from mvclust.errors import InputError

BY_COLUMNS = ["--orientation", "columns", "--id-column", "1"]


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def frame(n=30, d=10, seed=0):
    values = np.random.RandomState(seed).normal(10, 2, (n, d)).round(3)
    ids = pd.Index([f"S{i:03}" for i in range(n)], name="id")
    return pd.DataFrame(values, ids, [f"f{j}" for j in range(d)])


def counts(n=12, d=40):
    rng = np.random.RandomState(0)
    values = rng.poisson(rng.lognormal(3.5, 1, (d, 1)), (d, n))
    genes = pd.Index([f"G{j}" for j in range(d)], name="gene")
    return pd.DataFrame(values, genes, [f"S{i:03}" for i in range(n)])


def following_advice(*arguments):
    """The numbers of samples and features, after adding the first option that each error names."""
    arguments, steps = list(arguments), 0
    while (result := CliRunner().invoke(main, ["data", "inspect", "--json", *arguments])).exit_code:
        advice = re.search(r"\((--(?:[^()'\"]|'[^']*'|\"[^\"]*\")+)\)", result.stderr)
        steps += 1
        assert advice and steps < 4, result.output
        arguments += shlex.split(advice[1])
    summary = json.loads(result.stdout)
    return summary["n_samples"], summary["n_features"], steps


@pytest.mark.parametrize("title", [None, "Idx", "Unnamed: 0"])
@pytest.mark.parametrize("change", ["as it is", "shuffled", "filtered"])
def test_a_row_counter_is_never_a_feature(title, change):
    table = frame(40).reset_index()
    table = {
        "shuffled": table.sample(frac=1, random_state=0),
        "filtered": table.drop([0, 3, 9]),
    }.get(change, table)
    table.to_csv("a.csv", index_label=title)
    assert following_advice("a.csv", "--id-column", "id")[:2] == (len(table), [10])


@pytest.mark.parametrize(
    "notes",
    [
        {"Peptides": lambda x: np.arange(len(x)) % 7 + 1, "Mass [kDa]": lambda x: x.S000 / 7},
        {"mean": lambda x: x.mean(axis=1), "log2FC": lambda x: np.log(x.S000 / 20 + 0.1)},
        {"padj": lambda x: np.linspace(0.01, 0.9, len(x))},
    ],
)
@pytest.mark.parametrize("are_first", [True, False])
def test_a_column_about_the_features_is_never_a_sample(notes, are_first):
    table = counts()
    extra = pd.DataFrame({name: make(table) for name, make in notes.items()}, table.index)
    pd.concat([extra, table] if are_first else [table, extra], axis=1).to_csv("a.csv")
    assert following_advice("a.csv", *BY_COLUMNS) == (12, [40], 1)
    kept = following_advice("a.csv", *BY_COLUMNS, "--keep-columns", ",".join(notes))
    assert kept == (12 + len(notes), [40], 0)


def test_features_that_are_named_by_numbers_are_no_sample():
    counts().set_axis(pd.Index(np.linspace(80.5, 900, 40), name="m/z")).to_csv("a.csv")
    assert following_advice("a.csv", *BY_COLUMNS) == (12, [40], 1)


def test_a_column_about_the_samples_is_never_a_feature():
    frame().assign(batch=np.arange(30) % 2 + 1).to_csv("a.csv")
    assert following_advice("a.csv") == (30, [10], 1)


@pytest.mark.parametrize("load", ["wine", "breast_cancer", "digits", "diabetes", "iris"])
@pytest.mark.parametrize("is_turned", [False, True])
def test_ordinary_public_tables_are_read_without_a_question(load, is_turned):
    from sklearn import datasets

    table = getattr(datasets, f"load_{load}")(as_frame=True).data.head(150)
    table = table.set_axis([f"S{i}" for i in range(150)]).rename_axis("id")
    (table.T.rename_axis("id") if is_turned else table).to_csv("a.csv")
    found = following_advice("a.csv", *(BY_COLUMNS if is_turned else []))
    assert found == (150, [table.shape[1]], 0)


@pytest.mark.parametrize("code", ["-999", "-9999.0", "9999", "<LOD", "n.d."])
def test_a_code_for_a_gap_is_never_a_value(code):
    table = frame().astype(object)
    table.iloc[3, 4] = code
    table.to_csv("a.csv")
    assert following_advice("a.csv", "--fill", "zero") == (30, [10], 1)
    X = mvclust.load({"path": "a.csv", "gaps": [code.lower()], "fill": "zero"}).views[0]
    assert X[3, 4] == 0 and np.count_nonzero(X) == 299


def test_one_code_does_not_hide_another():
    table = frame().astype(object)
    table.iloc[3, 4], table.iloc[5, 6] = "<LOD", -999
    table.to_csv("a.csv")
    assert following_advice("a.csv", "--fill", "zero") == (30, [10], 2)


def test_a_number_can_be_declared_measured_or_a_gap_in_an_array():
    table = frame()
    table.iloc[3, 4] = -999
    table.to_csv("a.csv")
    np.save("a.npy", table.to_numpy())
    assert mvclust.load({"path": "a.csv", "gaps": "none"}).views[0][3, 4] == -999
    assert mvclust.load({"path": "a.npy", "gaps": -999, "fill": "zero"}).views[0][3, 4] == 0


def test_a_number_that_is_a_title_and_a_place():
    table = frame(12, 5).set_axis(range(5), axis=1)
    table.rename_axis(None).to_csv("a.csv")
    assert following_advice("a.csv") == (12, [5], 1)
    table.set_axis(pd.Index(range(1500, 1620, 10), name="patient")).to_csv("b.csv")
    assert mvclust.load({"path": "b.csv", "id_column": 1}).ids[0] == "1500"
    with pytest.raises(InputError, match="Write column-4 or column-2"):
        mvclust.load({"path": "b.csv", "id_column": "patient", "ignore_columns": 2})


def test_rows_that_are_no_samples_are_skipped_or_named():
    Path("geo.txt").write_text('!Series_title\t"x"\n' + counts().to_csv(sep="\t") + "!end\n")
    assert following_advice("geo.txt", *BY_COLUMNS) == (12, [40], 0)
    header, *rows = frame(d=3).to_csv().splitlines()
    Path("units.csv").write_text("\n".join([header, ",mg,kg,cm", *rows]))
    with pytest.raises(InputError, match="row 2 looks like a row of units"):
        mvclust.load("units.csv")
    Path("above.csv").write_text("\n".join([",101,102,103", header, *rows]))
    with pytest.raises(InputError, match="the rows above it have numbers"):
        mvclust.load("above.csv")


SAVERS = {
    "pandas": lambda x: x.to_csv("t.csv") or "t.csv",
    "pandas with its counter": lambda x: x.reset_index().to_csv("t.csv") or "t.csv",
    "R": lambda x: x.reset_index().rename(lambda i: i + 1).to_csv("t.csv", quoting=2) or "t.csv",
    "R in German": lambda x: x.to_csv("t.csv", sep=";", decimal=",") or "t.csv",
    "Excel": lambda x: x.to_excel("t.xlsx", startrow=1) or "t.xlsx",
    "Excel's CSV": lambda x: (
        x.to_csv("t.csv", encoding="utf-8-sig", lineterminator="\r\n") or "t.csv"
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("saver", SAVERS)
def test_a_random_table_reads_back_equal_or_is_refused_with_its_cause(saver):
    rng, refused = np.random.RandomState(0), 0
    for _ in range(25):
        n, d = rng.randint(3, 40), rng.randint(1, 14)
        values = rng.lognormal(rng.uniform(-3, 8), rng.uniform(0.1, 2), (n, d)) - rng.choice([0, 5])
        table = frame(n, d) * 0 + values.round(rng.choice([0, 2, 3, 6]))
        try:
            found = mvclust.load({"path": SAVERS[saver](table), "id_column": "id"})
        except InputError as error:
            assert re.search(r"t\.(csv|xlsx).* \(--", str(error))
            refused += 1
        else:
            assert found.ids == list(table.index) and np.allclose(found.views[0], table, 1e-12, 0)
    assert refused <= 4


def test_the_layers_and_obsm_of_anndata_are_views_and_a_counter_is_no_id():
    X = frame().to_numpy()
    data = anndata.AnnData(X, layers={"lognorm": np.log(X)}, obsm={"X_pca": X[:, :3]})
    data.write_h5ad("a.h5ad")
    found = mvclust.load({"path": "a.h5ad", "views": ["x_pca", "lognorm"]})
    assert np.array_equal(np.hstack(found.views), np.hstack([X[:, :3], np.log(X)]))
    anndata.AnnData(X[:20]).write_h5ad("b.h5ad")
    for keys, message in [
        ({"views": "nonsense"}, "Choose from: X, X_pca"),
        ({"header": True}, "`header` does not apply"),
        ({"orientation": "columns"}, "`orientation` does not apply"),
        ({"path": ["a.h5ad", "b.h5ad"]}, "differ in their number of rows"),
    ]:
        with pytest.raises(InputError, match=message):
            mvclust.load({"path": "a.h5ad"} | keys)


def test_a_10x_matrix_has_its_cells_as_columns():
    mmwrite("GSM1_matrix.mtx", sparse.coo_array(counts().to_numpy()))
    assert mvclust.load("GSM1_matrix.mtx").n_samples == 40
    Path("GSM1_barcodes.tsv").write_text("".join(f"AAC{i}-1\n" for i in range(12)))
    found = mvclust.load("GSM1_matrix.mtx")
    assert (found.views[0].shape, found.ids[0]) == ((12, 40), "AAC0-1")


def test_a_strict_workbook_is_named():
    frame().to_excel("plain.xlsx")
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("strict.xlsx", "w") as strict:
        for name in plain.namelist():
            old, new = b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml"
            strict.writestr(name, plain.read(name).replace(old, new))
    with pytest.raises(InputError, match=r"an ordinary \.xlsx"):
        mvclust.load("strict.xlsx")


def test_no_break_spaces_in_a_config_are_spaces():
    text = "a:\xa0 b\nc:\n\xa0\xa0-\xa0[1,\xa02]\xa0\nd: x\xa0y"
    assert parse_yaml(text) == {"a": "b", "c": [[1, 2]], "d": "x\xa0y"}
