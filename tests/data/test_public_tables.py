"""Tables as public omics data come: turned, annotated, written by R, or beside their labels."""

import json
import re
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from scipy import io, sparse
from scipy.spatial.distance import cdist

from mvclust.cli import main
from mvclust.config.loading import load_config
from mvclust.data.loading import DataSource, load
from mvclust.errors import InputError

RNG = np.random.default_rng(0)
IDS = [f"TCGA-{i:02}" for i in range(24)]
Y = np.arange(24) % 2
A, B = (
    pd.DataFrame(RNG.normal(size=(24, d)).round(3), pd.Index(IDS, name="id")).add_prefix(name)
    for name, d in (("g", 6), ("m", 5))
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(*path, **layout):
    return load(DataSource(path=path, **layout))


def inspect(line, code=0):
    result = CliRunner().invoke(main, ["data", "inspect", "--json", *shlex.split(line)])
    assert result.exit_code == code, result.output
    return result.stderr if code else json.loads(result.stdout)


def shape(line):
    found = inspect(line)
    return found["n_samples"], found["n_features"], found["n_classes"]


def advice(line):
    """The options that the refusal of this command offers."""
    return re.findall(r"\((--[^)]*)\)", inspect(line, 2))


def assert_is_both(dataset):
    np.testing.assert_array_equal(np.hstack(dataset.views), np.hstack([A, B]))


def plain_files(**options):
    A.to_csv("a.csv", **options)
    B.to_csv("b.csv", **options)


@pytest.mark.parametrize("labels", [Y, Y + 1, 2 * Y - 1, np.array(["oat", "rye"])[Y]], ids=str)
@pytest.mark.parametrize("title", [False, ["feed"]])
@pytest.mark.parametrize("views", ["a.csv b.csv", "a.npy b.npy"])
def test_a_file_of_labels_is_never_a_view(labels, title, views):
    plain_files(index=False)
    np.save("a.npy", A), np.save("b.npy", B)
    pd.Series(labels).to_csv("y_tr.txt", index=False, header=title)
    assert "--labels y_tr" in advice(f"{views} y_tr.txt")
    dataset = read(*views.split(), "y_tr.txt", labels="y_tr")
    assert_is_both(dataset)
    np.testing.assert_array_equal(dataset.labels, Y)


def test_a_copy_of_the_labels_is_refused_unless_it_is_named_as_a_view():
    A.assign(label=Y).to_csv("a.csv")
    pd.get_dummies(pd.Series(Y, A.index)).to_csv("hot.csv")
    _, as_view = advice("a.csv hot.csv --id-column id")
    assert shape(f"a.csv hot.csv --id-column id {as_view}") == (24, [6, 2], 2)


def test_labels_may_be_an_array_beside_tables_or_have_one_rare_class_first():
    plain_files(index=False)
    np.save("y.npy", Y)
    assert (
        shape("a.csv b.csv y.npy") == shape("a.csv b.csv y.npy --labels y.npy") == (24, [6, 5], 2)
    )
    Path("kind.txt").write_text("elk\n" + "oat\n" * 23)
    assert inspect("a.csv kind.txt --labels kind")["class_sizes"] == [1, 23]


@pytest.mark.parametrize("corner", ["gene", "", None])
@pytest.mark.parametrize("ids", [IDS, range(1001, 1025)], ids=["text", "numbers"])
@pytest.mark.parametrize("sep", ["\t", " "])
def test_the_advice_for_turned_tables_gives_their_samples(corner, ids, sep):
    for name, table in ("a.txt", A), ("b.txt", B):
        turned = table.set_axis(ids).T.iloc[:, :: -1 if table is B else 1]
        label = False if corner is None or (corner, sep) == ("", " ") else corner
        turned.to_csv(name, sep=sep, index_label=label)
    *_, turn, join = advice("a.txt b.txt")
    assert turn == "--orientation columns"
    assert_is_both(read("a.txt", "b.txt", orientation="columns", id_column=join.split()[1]))
    assert advice(f"a.txt b.txt {turn}")[0] == join


@pytest.mark.parametrize("extra", ["Entrez_Gene_Id", "Description", "GC"])
def test_annotations_of_turned_tables_are_not_samples(extra):
    turned = A.T.rename_axis(index="Hugo_Symbol")
    turned.insert(0, extra, list("uvwxyz") if extra == "Description" else [9, 52, 3, 71, 10, 4])
    Path("a.txt").write_text("#1.2\n6\t24\n" + turned.to_csv(sep="\t"))
    line = "a.txt --orientation columns --id-column Hugo_Symbol"
    found = inspect(f"{line} {advice(line)[0]}" if extra == "GC" else line)
    assert (found["n_samples"], found["n_features"]) == (24, [6])
    assert f"Left out the columns of a.txt that are not samples: {extra}." in found["notes"]


def test_a_header_of_numbers_is_not_a_sample():
    pd.concat([pd.DataFrame(A.to_numpy()), pd.DataFrame(Y)], axis=1).to_csv("a.csv", index=False)
    assert shape("a.csv") == (24, [7], None)
    B.set_axis([400, 410, 450, 500, 700], axis=1).to_csv("b.csv", index=False)
    assert advice("a.csv b.csv") == ['--for b.csv "--header"', '--for b.csv "--no-header"']
    assert shape('a.csv b.csv --for b.csv "--header"') == (24, [7, 5], None)


@pytest.mark.parametrize(("title", "step"), [("patient", 7), ("record", 1), ("record", 7)])
def test_numeric_ids_are_not_a_feature(title, step):
    ids = pd.Index(1001 + step * np.arange(24), name=title)
    A.set_axis(ids).to_csv("a.csv")
    B.set_axis(ids)[::-1].to_csv("b.csv")
    assert advice("a.csv b.csv")[0] == f"--id-column {title}"
    assert_is_both(read("a.csv", "b.csv", id_column=title))
    assert shape("a.csv b.csv --id-column none") == (24, [7, 6], None)


def test_each_file_has_its_own_options():
    A.T.to_csv("a.tsv", sep="\t")
    B.to_csv("b.csv", sep=";", decimal=",")
    pd.DataFrame({"patient": IDS, "subtype": Y, "site": "x"})[::-1].to_csv("c.csv", index=False)
    path = [
        {"path": "a.tsv", "orientation": "columns"},
        "b.csv",
        {"path": "c.csv", "ignore_columns": 3},
    ]
    entry = {"path": path, "id_column": 1, "label_column": "subtype"}
    config = load_config({"datasets": [entry], "methods": "concat"}).config
    assert load_config(config.model_dump(mode="json", exclude_defaults=True)).config == config
    assert_is_both(dataset := load(config.datasets[0]))
    assert (dataset.name, dataset.labels.tolist()) == ("a", Y.tolist())
    assert "Left out of c.csv, as asked: column 3 site." in dataset.notes
    line = "a.tsv b.csv c.csv --id-column 1 --label-column subtype --for a '--orientation COLUMNS'"
    assert shape(f"{line} {advice(line)[1]}") == (24, [6, 5], 2)
    assert "unknown file 'd.csv'" in inspect(f"{line} --for d.csv --header", 2)
    assert "--colour" in inspect(f"{line} --for c.csv --colour", 2)


def test_ids_that_r_has_rewritten_are_matched():
    A.to_csv("a.csv")
    B.rename(index=lambda name: name.replace("-", "."))[::-1].to_csv("b.csv")
    assert_is_both(dataset := read("b.csv", "a.csv", views=["a", "b"], id_column="id"))
    assert dataset.ids == IDS
    assert read("b.csv", "a.csv", id_column="id").ids == IDS[::-1]


def test_groups_of_tables_that_share_no_id_are_refused():
    plain_files()
    for name in "cd":
        A.rename(index=lambda name: f"{name}-01A").to_csv(f"{name}.csv")
    assert "c.csv shares no ID with a.csv" in inspect("a.csv b.csv c.csv d.csv --id-column id", 2)


@pytest.mark.parametrize("options", ["", "--id-column id", "--id-column variable"])
def test_a_long_table_is_named_as_one(options):
    A.reset_index().melt("id").to_csv("long.csv", index=False)
    assert "pivot(index='id', columns='variable', values='value')" in inspect(
        f"long.csv {options}", 2
    )


def test_features_and_samples_without_values_are_left_out_with_a_note():
    A.assign(g1=np.nan, g4=np.nan).mask(pd.Series(np.arange(24) < 3, IDS), axis=0).to_csv("a.csv")
    B.to_csv("b.csv")
    assert read("a.csv", "b.csv", id_column="id").feature_names[0] == ("g0", "g2", "g3", "g5")
    dataset = read("a.csv", "b.csv", id_column="id", views="a")
    np.testing.assert_array_equal(dataset.views[0], A.drop(columns=["g1", "g4"])[3:])
    assert dataset.ids == IDS[3:]
    assert "every view: TCGA-00, TCGA-01, TCGA-02." in " ".join(dataset.notes)
    assert "of a without values: g1, g4." in " ".join(dataset.notes)


@pytest.mark.parametrize("metric", ["euclidean", "sqeuclidean", "correlation"])
def test_distances_are_not_taken_for_a_kernel(metric):
    np.savetxt("d.csv", D := cdist(A, A, metric), delimiter=",")
    with pytest.raises(InputError, match="holds distances"):
        read("d.csv", kind="kernels")
    np.savetxt("d.csv", np.exp(-D / D.mean()) - np.eye(24), delimiter=",")
    assert read("d.csv", kind="kernels").kind == "kernels"


@pytest.mark.parametrize("packing", ["gz", "bz2", "xz"])
def test_compressed_text(packing):
    A.to_csv(f"a.tsv.{packing}", sep="\t")
    B.to_csv("b.csv")
    assert_is_both(dataset := read(f"a.tsv.{packing}", "b.csv", id_column="id"))
    assert dataset.view_names == ("a", "b")


def test_a_label_padded_with_nul_does_not_make_a_file_binary():
    A.assign(label=np.array(["oat\0", "rye\0"], object)[Y]).to_csv("a.csv", index=False)
    np.testing.assert_array_equal(read("a.csv").labels, Y)


def test_matrix_market_stays_sparse():
    io.mmwrite("a.mtx", sparse.coo_array(A.to_numpy().T))
    B.to_csv("b.csv")
    dataset = read({"path": "a.mtx", "orientation": "columns"}, "b.csv", id_column="id")
    np.testing.assert_array_equal(dataset.views[0].toarray(), A)
    assert dataset.ids == IDS


@pytest.mark.filterwarnings("ignore:From 0.4 .update:FutureWarning:mudata")
def test_anndata_and_mudata_are_joined_on_their_names():
    import anndata
    import mudata

    rna, meth = anndata.AnnData(A), anndata.AnnData(B[:3:-1])
    rna.obs["Type"] = pd.Categorical(np.array(["x", "y"])[Y])
    rna.write_h5ad("rna.h5ad")
    mudata.MuData({"rna": rna, "meth": meth}).write("both.h5mu")
    B[:3:-1].to_csv("meth.csv")
    for dataset in (
        read("both.h5mu", label_column="type"),
        read("rna.h5ad", "meth.csv", id_column="id", labels="Type"),
    ):
        assert (dataset.ids, dataset.view_names) == (IDS, ("rna", "meth"))
        np.testing.assert_array_equal(np.hstack(dataset.views)[4:], np.hstack([A, B])[4:])
        assert (dataset.present.sum(), dataset.labels.tolist()) == (44, Y.tolist())
    assert read("both.h5mu", views="meth").n_samples == 20
    assert "Its obs columns are: type" in inspect("rna.h5ad --labels kind", 2)
