"""Tables that are read in several blocks of rows, with something unusual far below the header."""

import numpy as np
import pytest

from mvclust.data.loading import DataSource, load
from mvclust.data.readers import cells
from mvclust.errors import InputError

N, FAR = 400, 350
PLACE = f"row {FAR + 2}, column 3 \\(b\\)"
WHOLE = np.random.default_rng(0).integers(10, 1_000_000, (N, 3)).astype(float)


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Read WHOLE with other text in some cells. In the file, the IDs are column 0."""
    monkeypatch.setattr(cells, "_BLOCK_CELLS", 100)

    def read(changes, separator=",", turned=False, **layout):
        rows = [[f"{i:03}", *(f"{x:.0f}" for x in row)] for i, row in enumerate(WHOLE)]
        for (i, j), text in changes.items():
            rows[i][j] = text
        rows.insert(0, ["id", "a", "b", "c"])
        if turned:
            rows, layout["orientation"] = zip(*rows, strict=True), "columns"
        path = tmp_path / "t.csv"
        path.write_text("\n".join(map(separator.join, rows)), encoding="utf-8")
        return load(DataSource(path=path, id_column="id", **layout))

    return read


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(
    ("separator", "text", "value"),
    [
        *((",", gap, 0) for gap in ("", " ", "NA", "#N/A", "null", "?", "-nan")),
        (",", "TRUE", 1),
        (",", "−2.5", -2.5),
        (",", '"1,234.5"', 1234.5),
        (",", '"2,5"', 2.5),
        ("\t", "2,5", 2.5),
        (";", "2,5", 2.5),
        (";", "2.5", 2.5),
        (";", "1.234,5", 1234.5),
    ],
)
def test_an_unusual_cell_has_its_value(read, separator, text, value, turned):
    dataset, expected = read({(FAR, 2): text}, separator, turned, fill="zero"), WHOLE.copy()
    expected[FAR, 1] = value
    np.testing.assert_array_equal(dataset.views[0], expected)
    assert dataset.ids == [f"{i:03}" for i in range(N)]


@pytest.mark.parametrize(
    ("separator", "text", "message"),
    [
        *((",", x, f"{PLACE} has .* not a number") for x in ("abc", "1_0", "5#", "+nan", "NAB")),
        (",", '"1\n2"', f"{PLACE} has .* not a number"),
        (",", "1\x1f2", f"{PLACE} has .* not a number"),
        (",", "NA", f"{PLACE} is empty"),
        (",", "-inf", f"{PLACE} is infinite"),
        (",", "1,2", f"row {FAR + 2} has 5 cells, but the header has 4"),
        (";", "1.234", f"{PLACE} has 1.234, in which the mark could be"),
        (",", '"1', f"row {FAR + 2} cannot be split"),
    ],
)
def test_a_fault_is_located(read, separator, text, message):
    with pytest.raises(InputError, match=message):
        read({(FAR, 2): text}, separator)


def test_a_short_row_is_not_a_row_with_gaps(read):
    with pytest.raises(InputError, match=f"row {FAR + 2} has 3 cells"):
        read({(FAR, 2): "1\nx,2,3"}, fill="zero")


def test_a_late_decimal_comma_decides_for_the_earlier_rows(read):
    X = read({(0, 1): "1.234", (1, 1): "1,234", (FAR, 3): "2,5"}, ";").views[0]
    assert (X[0, 0], X[1, 0], X[FAR, 2]) == (1234, 1.234, 2.5)


def test_of_two_decimal_marks_the_one_further_left_decides(read):
    with pytest.raises(InputError, match=r"row 2, column 4 .* with a decimal comma"):
        read({(0, 3): "2.5", (FAR, 2): "2,5"}, ";")


def test_a_comma_in_an_id_is_no_decimal_mark(read):
    dataset = read({(0, 1): "1.234", (FAR, 0): '"Li, Na"', (FAR + 1, 0): "NA"})
    assert (dataset.views[0][0, 0], dataset.ids[FAR : FAR + 2]) == (1.234, ["Li, Na", "NA"])


@pytest.mark.parametrize("mark", ".,")
def test_every_digit_is_kept(read, mark):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(N, 3)) * 10.0 ** rng.integers(-30, 30, (N, 3))
    texts = {(i, j + 1): str(x).replace(".", mark) for (i, j), x in np.ndenumerate(X)}
    assert read(texts, ";").views[0].tobytes() == X.tobytes()
