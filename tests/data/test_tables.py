"""Text tables and workbooks, as people save them."""

import numpy as np
import pandas as pd
import pytest
from openpyxl import Workbook

from mvclust.data.loading import DataSource, load
from mvclust.data.readers.text import read_rows
from mvclust.errors import InputError

CLEAN = "id,a,b\n007,1.5,-2\n7,3,4000.25\nx,5,6\n"
VALUES = [[1.5, -2], [3, 4000.25], [5, 6]]
NAN = np.nan


@pytest.fixture
def read(tmp_path):
    def read(*texts, **layout):
        paths = [tmp_path / f"{name}.csv" for name in "abc"[: len(texts)]]
        for path, text in zip(paths, texts, strict=True):
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load(DataSource(path=paths, **layout))

    return read


def workbook(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "|"),
        CLEAN.replace(",", "   "),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n7", "\n\n  \n,,\n7") + ",,\n,,\n",
        CLEAN.replace("id", "ID ").replace("-", "−"),
        CLEAN.replace("4000.25", '"4,000.25"'),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", ";").replace("1.5", "1,5").replace("4000.25", "4.000,25"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Report,,\nRows:,3,\n,,\n" + CLEAN,
        "# made on Monday\n```\n" + CLEAN + "```\n",
        ",size,size\n" + CLEAN,
        '"a","id","b"\n"1.5","007","-2"\n"3","7","4.00025e3"\n"5","x","6"',
    ],
)
def test_the_same_table_however_it_is_saved(read, text):
    dataset = read(text, id_column="id")
    assert dataset.ids == ["007", "7", "x"]
    np.testing.assert_array_equal(dataset.views[0], VALUES)


@pytest.mark.parametrize(
    "text",
    [
        "1.5,-2\n3,4000.25\n5,6\n",
        "1,5;-2\n3;4000,25\n5;6\n",
        " 1.5  -2 \n3\t4000.25\n5 6\n",
        "1.5\t\t-2\n3\t4000.25\n5\t6\n",
        "# a,b\n1.5,-2\n3,4000.25\n5,6\n",
        "Title\na,b\n1.5,-2\n,\n3,4000.25\n5,6\n,\n",
        pd.DataFrame(VALUES).to_csv(),
        pd.DataFrame(VALUES).to_csv(index=False),
        '"","a","b"\n"1",1.5,-2\n"2",3,4000.25\n"3",5,6\n',
        '"a" "b"\n"1" 1.5 -2\n"2" 3 4000.25\n"3" 5 6\n',
    ],
)
def test_no_sample_is_lost_to_a_header_or_gained_from_one(read, text):
    np.testing.assert_array_equal(read(text).views[0], VALUES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "007,1,2\n", r"a\.csv, row 5, column 1 \(id\) repeats the ID '007' of row 2"),
        (CLEAN + "y,1,abc\n", r"a\.csv, row 5, column 3 \(b\) has 'abc'"),
        (CLEAN + "y,1,2020_01\n", "has '2020_01'"),
        (CLEAN + "y,,2\n", r"a\.csv, row 5, column 2 \(a\) is empty.*--fill mean"),
        (CLEAN + "y,inf,2\n", "row 5, column 2 .* is infinite"),
        (CLEAN + ",1,2\n", "row 5, column 1 .* has no ID"),
        (CLEAN + "y,1\n", "row 5 has 2 cells, but the header has 3"),
        (CLEAN + "y,1,2,3\n", "row 5 has 4 cells"),
        (CLEAN + '"y,1,2\nz,1,2\n', "row 5 cannot be split"),
        (CLEAN + "Total,9.5,4004.25\n", "row 5 holds totals"),
        (CLEAN.replace("id", "key"), "no ID column 'id'. Its columns are: key, a, b"),
        (CLEAN.replace(",b", ",id"), "two columns called 'id'"),
        ("id,a,b\n", "no rows of data"),
        ('id,a\nx,"1,234"\ny,5\n', "decimals or for thousands"),
        ("id;a\nx;1.234\ny;5\n", "decimals or for thousands"),
        ("id;a\nx;1,5\ny;2.5\n", "row 3.*not a number with a decimal comma"),
        ("\n\n", "is empty"),
        ("id,a\né,1\n".encode("cp1252"), "--encoding cp1252"),
    ],
)
def test_faults_are_located(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text, id_column="id")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,a\n1,0.5\n2,0.7\n", "looks like IDs.*--id-column id"),
        ("name,a\nx,0.5\ny,0.7\n", "has 'x'.*--id-column name"),
        ("0,1,2\n4,4,1\n3,1,2\n", "--header.*--no-header"),
        ("a,b\nkg,m\n1,2\n3,4\n5,6\n", "row 1 and row 2 both hold text"),
        ("a\n1,5\n2,5\n3,5\n", "has 2 cells, but the header has 1"),
        ("1,2\n3,4\n5,6\n7,8\n16,20\n", "row 5 holds totals"),
        ("a,class,label\n1,2,3\n4,5,6\n", "could each be the labels"),
    ],
)
def test_what_would_be_misread_without_an_option_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.filterwarnings("error")
def test_an_infinite_cell_is_refused_without_a_warning(read):
    with pytest.raises(InputError, match="row 2, column 2 is infinite"):
        read("1,2\n3,inf\n5,6\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2\n3,4,5\n", "row 2 has 3 cells, but other rows have 2"),
        ("1,2,3\n4,5\n", "row 2 has 2 cells, but other rows have 3"),
        ("id,a,b\nx,1,2\ny,3,4,5\n", "row 3 has 4 cells, but the header has 3"),
    ],
)
def test_of_two_rows_the_one_that_differs_from_the_top_is_named(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("orientation", ["rows", "columns"])
@pytest.mark.parametrize(("name", "summary"), [("reads", np.sum), ("Mean", np.mean)])
def test_a_feature_of_totals_is_pointed_out(read, orientation, name, summary):
    X = np.random.RandomState(0).rand(7, 5)
    clean = pd.DataFrame(X, index=[*"stuvwxy"], columns=[*"abcde"])
    layout = {"id_column": "id", "orientation": orientation}
    plain, summed = (
        (table if orientation == "rows" else table.T).to_csv(index_label="id")
        for table in (clean, clean.assign(**{name: summary(X, axis=1)}))
    )
    assert "sum up" not in str(read(plain, **layout).notes)
    found = read(summed, **layout)
    assert f"--{'keep' if summary is np.sum else 'ignore'}-columns {name}" in str(found.notes)
    assert found.views[0].shape[1] == (5 if summary is np.sum else 6)
    assert read(summed, keep_columns=name, **layout).views[0].shape[1] == 6
    assert np.array_equal(read(summed, ignore_columns=name, **layout).views[0], X)


def test_options_settle_it(read):
    assert read("0,1,2\n4,4,1\n3,1,2\n", header=True).n_samples == 2
    assert read("0,1,2\n4,4,1\n3,1,2\n", header=False).n_samples == 3
    assert read("a;b\n1.234;1\n", decimal="comma").views[0][0, 0] == 1234
    assert read("a;b\n1.234;1\n", decimal="point").views[0][0, 0] == 1.234
    assert read("id,a\né,1\n".encode("utf-16"), id_column="id", encoding="utf-16").ids == ["é"]
    assert read("id,2019,2020\nx,1,2\ny,3,4\n", id_column=1).ids == ["x", "y"]
    assert read(CLEAN, ignore_columns=["ID", "3"]).views[0].tolist() == [[1.5], [3], [5]]
    turned = read(
        "gene,007,7,x\na,1.5,3,5\nb,-2,4000.25,6\n", id_column="gene", orientation="columns"
    )
    assert (turned.ids, turned.views[0].tolist()) == (["007", "7", "x"], VALUES)
    for layout in ({"ignore_columns": "c"}, {"keep_columns": "c"}, {"label_column": "c"}):
        with pytest.raises(InputError, match="no table has a column 'c'"):
            read(CLEAN, id_column="id", **layout)


@pytest.mark.parametrize(("fill", "value"), [("mean", 4), ("median", 2), ("zero", 0)])
def test_gaps_are_filled_but_missing_samples_are_not(read, fill, value):
    first = "id,a,b\np,1,1\nq,2,1\nr,9,1\ns,n/a,1\nt,,\n"
    dataset = read(first, "id,c\np,1\nt,2\n", id_column="id", fill=fill)
    np.testing.assert_array_equal(dataset.views[0][3:], [[value, 1], [NAN, NAN]])


def test_views_are_joined_on_ids_in_order_of_first_appearance(read):
    dataset = read("id,a\n007,1\nZoe\u0308,2\n", "b,ID\n3,new\n4,Zoë\n5,7\n", id_column="id")
    assert dataset.ids == ["007", "Zoe\u0308", "new", "7"]
    np.testing.assert_array_equal(np.hstack(dataset.views), [[1, NAN], [2, 4], [NAN, 3], [NAN, 5]])
    np.testing.assert_array_equal(dataset.present, [[1, 0], [1, 1], [0, 1], [0, 1]])
    assert any("'007' and '7' look alike" in note for note in dataset.notes)
    with pytest.raises(InputError, match="shares no ID"):
        read("id,a\n007,1\n008,2\n", "id,a\n7,1\n8,2\n", id_column="id")


def test_without_ids_an_empty_row_keeps_its_place(read):
    first = pd.DataFrame({"a": [NAN, 2, 3, 4], "b": [NAN, 2, 3, 4]}).to_csv(index=False)
    second = pd.DataFrame({"c": [1, 2, 3, NAN]}).to_csv(index=False)
    found = np.hstack(read(first, second).views)
    np.testing.assert_array_equal(found, [[NAN, NAN, 1], [2, 2, 2], [3, 3, 3], [4, 4, NAN]])
    assert read("a,b\n1,1\n,\n2,2\n", "c\n1\n2\n").present.all()
    with pytest.raises(InputError, match=r"a\.csv has 2; .*b\.csv has 3.*--id-column"):
        read("a\n1\n2\n", "b\n1\n2\n3\n")


def test_labels_are_never_features(read):
    dataset = read("a,Class\n1,10\n2,9\n3,10.0\n")
    assert (dataset.views[0].shape, dataset.labels.tolist()) == ((3, 1), [1, 0, 1])
    assert read("a,class\n1,1\n2,2\n", label_column="none").views[0].shape == (2, 2)
    assert read("a,class\n1,1\n2,\n", labels="none").views[0].shape == (2, 1)
    apart = read(CLEAN, "id,kind\nx,owl\n7,fox\n007,owl\n", id_column="id", label_column="kind")
    assert (apart.n_views, apart.labels.tolist()) == (1, [1, 0, 1])
    bare = read("1,5\n3,4\n7,6\n", "2\n1\n2\n", labels="b.csv")
    assert (bare.n_views, bare.labels.tolist()) == (1, [1, 0, 1])


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("id,label\nx,fox\nz,fox\n", "gives the same sample another"),
        ("id,label\nx,owl\nz,Owl\n", "Spell one class one way"),
    ],
)
def test_labels_must_be_whole_and_agree(read, second, message):
    with pytest.raises(InputError, match=message):
        read("id,a,label\nx,1,owl\ny,2,fox\nz,3,\n", second, id_column="id")


def test_each_sheet_with_a_table_is_a_view(tmp_path):
    path = tmp_path / "book.XLSX"
    book = workbook(
        path,
        about=[["Measured in May"], ["Ask the lab"]],
        first=[
            ["Report"],
            [],
            [None, "id", "a", "b"],
            [None, 7, 1.234, "2,5"],
            [None, "x", 3, True],
        ],
        second=[["id", "c"], ["x", 5], ["007", 6]],
        old=[["id", "c"], ["x", 0], ["007", 0]],
        empty=[],
    )
    book["first"]["B4"].number_format = "000"
    book["old"].sheet_state = "hidden"
    book.save(path)
    dataset = load(DataSource(path=path, id_column="id"))
    assert (dataset.ids, dataset.view_names) == (["007", "x"], ("first", "second"))
    np.testing.assert_array_equal(np.hstack(dataset.views), [[1.234, 2.5, 6], [3, 1, 5]])
    assert load(DataSource(path=path, id_column="id", views="OLD")).view_names == ("old",)
    book["second"]["B3"] = "#DIV/0!"
    book.save(path)
    with pytest.raises(InputError, match="sheet 'second', row 3, column 2"):
        load(DataSource(path=path, id_column="id"))


def test_arff(tmp_path):
    (tmp_path / "t.arff").write_text(
        "% note\n@relation t\n@ATTRIBUTE 'a b' real\n@attribute class {'x, y', z}\n@DATA\n"
        "1,'x, y'\n% note\n2,z\n"
    )
    dataset = load(tmp_path / "t.arff")
    assert (dataset.views[0].tolist(), dataset.labels.tolist()) == ([[1], [2]], [0, 1])


def test_arff_with_string_attributes_and_accents(tmp_path):
    text = "@relation t\n@attribute id string\n@attribute a real\n@attribute class {é, b}\n@data\n"
    (path := tmp_path / "t.arff").write_text(text + "p,1,é\nq,2, b\n", encoding="utf-8")
    dataset = load(path)
    assert (dataset.ids, dataset.labels.tolist()) == (["p", "q"], [1, 0])
    path.write_text(text + "p,1,b\nq,2,b,3\nr,3,b\ns,4,b\nt,5,b\n", encoding="utf-8")
    with pytest.raises(InputError, match="row 7 has 4 cells"):
        load(path)


def test_rows_carry_the_numbers_that_a_spreadsheet_shows(tmp_path):
    (path := tmp_path / "t.csv").write_text('a;b;\n\n;;\n"x\ny"; 2;\nred fox;3;\n')
    assert read_rows(path) == [(1, ["a", "b"]), (4, ["x\ny", "2"]), (5, ["red fox", "3"])]
