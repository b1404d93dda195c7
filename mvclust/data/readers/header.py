"""Find the row of column titles, and transpose a table whose samples are columns."""

import re
from statistics import median_high

import numpy as np

from mvclust._utils.text import count
from mvclust.data.readers.cells import RawTable
from mvclust.data.readers.numbers import parse_with_either_mark
from mvclust.data.readers.pieces import are_ids, folded
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array

#: The search for the header looks only at this many rows and columns.
_ROWS, _COLUMNS = 60, 200
ID_TITLE = re.compile(r"(.*[ _.-])?id|(sample|subject|patient|customer|user)id|index|unnamed: 0")
SAMPLE_TITLE = re.compile(r"(sample|subject|patient|participant|case|barcode).?(no|nr|name)?")
_FEATURE = r"(hugo|entrez|ensembl|gene|feature|probe|transcript).?(gene)?.?(ids?|symbol|name)?"
FEATURE_TITLE = re.compile(f"{_FEATURE}|symbol|id_ref|composite.element.ref|cpg|protein|mirna")
_ANNOTATION = re.compile(f"{_FEATURE}|chr(om(osome)?)?|start|end|length|strand|position|locus.?id")
_TITLE = re.compile(f"{ID_TITLE.pattern}|{SAMPLE_TITLE.pattern}|{_FEATURE}|labels?|class|name")


def split_header(table: RawTable, notes: list[str]) -> tuple[list[str] | None, RawTable]:
    """The column titles, or None, and the rest of the table with one row per sample."""
    if not table.is_sheet:  # Drop comment lines. But "#12" may be an ID, and "# a,b" a header.
        is_marked = [first.startswith(("# ", "```")) for first in table.column(0)]
        table = table.take(~((table.lengths == 1) & is_marked))
        if (is_geo := np.char.startswith(table.column(0).astype("U1"), "!"))[:1].any():
            notes.append(f"{table.where}: skipped the lines that start with !.")
            table = table.take(~is_geo)
    if not table.filled.any():
        raise InputError(f"{table.where} has no rows of data")
    head, width, wide = _first_rows(table)
    top = wide[0]
    _refuse_several_title_rows(head, wide)
    values, is_text = parse_with_either_mark(head.cells[wide, 0])
    has_row_names = len(wide) > 1 and (is_text[1] or (is_text[0] and are_ids(values[1:])))
    # R writes no title above row names, so most rows are one cell longer than its header.
    below = head.lengths[top + 1 :]
    are_longer = (below == width).sum() > (below == width - 1).sum()
    if has_row_names and are_longer and head.lengths[top] == width - 1 > 1:
        titles = ["", *head.cells[top, : width - 1]]
        table = table.start_row_with(table.rows.tolist().index(head.rows[top]), titles)
    if table.layout.orientation == "columns":
        if top:
            notes.append(f"Skipped the rows above {head.place(top)}.")
        table = _transpose(table.take((table.rows >= head.rows[top]) & (table.filled > 0)), notes)
    head, _, wide = _first_rows(table)
    if (i := _find_header(head, wide)) is None:
        if table.layout.header is None:
            notes.append(f"{head.place(0)} is read as a sample, not as a header.")
        return None, table
    if not (body := table.take(table.rows > head.rows[i])).filled.any():
        raise InputError(f"{table.where} has a header but no rows of data")
    if i:
        notes.append(f"{table.where}: skipped {count(i, 'row')} above the header.")
    return [*map(str, head.cells[i, : head.lengths[i]])], body


def _refuse_several_title_rows(head: RawTable, wide: list[int]) -> None:
    """Refuse a row of units below the titles, and rows of numbers above them."""
    values, is_text = parse_with_either_mark(head.cells[:, :_COLUMNS])
    numeric = np.isfinite(values[len(values) // 2 :]).mean(axis=0) > 0.5
    is_words = 2 * is_text[:, numeric].sum(axis=1) > numeric.sum()
    full = next((i for i in wide if head.filled[i] >= head.filled[-1]), 0)
    if len(values) < full + 4 or not is_words[full] or is_words[full + 2 :].any():
        return
    if is_words[full + 1] and head.filled[full + 1] < head.filled[full]:
        raise InputError(f"{head.place(full + 1)} looks like a row of units; delete it")
    if any(i < full and 2 * np.isfinite(values[i, numeric]).sum() > numeric.sum() for i in wide):
        raise InputError(
            f"{head.place(full)} looks like the column titles, but the rows above it have numbers "
            "too. Keep one row above the data, with a different title for each column"
        )


def _transpose(table: RawTable, notes: list[str]) -> RawTable:
    """Turn the columns into rows, and leave out the columns that only describe the features.

    Those are columns of text, columns with a title such as "chr", and columns that the user names.
    """
    if (shortest := table.lengths.min()) < len(table.columns):
        row = table.place(int(table.lengths.argmin()))
        raise InputError(f"{row} has only {shortest} cells; complete it")
    head = table.take(slice(_ROWS)).cells
    titles, asked = [*map(folded, head[0])], table.layout.ignore_columns
    values, is_text = parse_with_either_mark(head[1:])
    feature_names = table.used.any(axis=0).argmax()  # the first column that is not empty
    ignored = {folded(x) for x in asked if not x.isdecimal()} & {*titles} - {titles[feature_names]}
    mostly_text = is_text.sum(axis=0) > np.isfinite(values).sum(axis=0)
    left_out = np.array([bool(_ANNOTATION.fullmatch(x)) or x in ignored for x in titles])
    if 2 * mostly_text.sum() <= len(titles) + 1:
        left_out |= mostly_text
    left_out &= ~np.isin(titles, [*map(folded, table.layout.keep_columns)])
    left_out[feature_names] = False
    if left_out.any():
        names = some(head[0, left_out])
        notes.append(f"Left out the columns of {table.where} that are not samples: {names}.")
    table = table.transposed().take(~left_out)
    remaining = tuple(name for name in asked if folded(name) not in ignored)
    table.layout = table.layout.with_keys(ignore_columns=remaining)
    return table


def _share_of_fractions(values: Array) -> float:
    finite = values[np.isfinite(values)]
    return (finite % 1 > 0).sum() / max(len(finite), 1)


def _first_rows(table: RawTable) -> tuple[RawTable, int, list[int]]:
    """The first rows that are not empty, the usual row length, and which rows nearly reach it."""
    head = table.take(np.flatnonzero(table.filled)[:_ROWS])
    lower_half = slice(len(head.rows) // 2, None)
    width, most_filled = median_high(head.lengths[lower_half]), head.filled[lower_half].max()
    is_wide = (head.lengths >= width - 1) & (2 * head.filled >= most_filled)
    return head, width, np.flatnonzero(is_wide).tolist() or [0]


def _find_header(head: RawTable, wide: list[int]) -> int | None:
    """The row with a title that the user has named, or else the row of text above the numbers."""
    layout, filled, half = head.layout, head.filled, len(head.rows) // 2
    if layout.header is False:
        return None
    given = [layout.id_column, layout.label_column, *layout.ignore_columns]
    named = {folded(name) for name in given if name and not name.isdecimal()} - {"none"}
    for i in wide if named else ():
        if named & set(map(folded, head.cells[i])) and filled[i] >= min(filled[half:].max(), 2):
            return i
    values, is_text = parse_with_either_mark(head.cells[:, :_COLUMNS])
    numeric = np.isfinite(values[half:]).sum(axis=0) > is_text[half:].sum(axis=0)
    if not numeric.any():  # The table has only IDs or text labels.
        has_title = len(wide) > 1 and any(_TITLE.fullmatch(folded(x)) for x in head.cells[wide[0]])
        return wide[0] if layout.header or has_title else None
    text_rows, values, n_texts = [], values[:, numeric], is_text[:, numeric].sum(axis=1)
    for i in wide:
        is_number = np.isfinite(values[i])
        if n_texts[i] > is_number.sum():
            text_rows.append(i)
        elif is_number.any():
            # A header may hold numbers, as in "id,2019,2020", or ",2019,2020" above names.
            corner = folded(head.cells[i, 0])
            is_header = layout.header or (_TITLE.fullmatch(corner) if corner else is_text[-1, 0])
            if not text_rows and (is_header or _numbers_are_titles(head, i, values[i:, is_number])):
                return i
            break
    is_full = (head.lengths >= head.lengths[-1]) & (filled >= filled[half:].max() - 1)
    if len(full := [i for i in text_rows if is_full[i]]) > 1:
        raise InputError(
            f"{head.place(full[0])} and {head.row_name(full[1])} both hold text where numbers "
            f"follow ({head.cells[full[1], np.flatnonzero(numeric)[-1]]!r}). Keep one row of "
            f"column names above the data{head.rows_advice()}"
        )
    return text_rows[-1] if text_rows else None


def _numbers_are_titles(head: RawTable, i: int, values: Array) -> bool:
    """Whether the first row of `values` names the columns, like the 0, 1, 2, ... from pandas."""
    first, start, fractions = values[0], int(values[0, 0] != 0), _share_of_fractions(values[1:])
    if any("." in str(cell) for cell in head.cells[i, 1:]) or len(first) <= start:
        return False
    counts_up = np.array_equal(first, start + np.arange(len(first)))
    if counts_up and (len(first) >= 6 or fractions or head.cells[i, 0] == ""):
        return True
    # Data frames that were joined side by side have a header such as 0, 1, 2, 0, 1.
    restarts = not start and ((first == 0) | (np.diff(first, prepend=0) == 1)).all()
    if restarts and first.max() >= (1 if fractions > 0.8 else 5):
        return True
    is_unlike_the_rest = are_ids(first) and len(values) > 4 and fractions > 0.8
    if len(first) > 2 and (is_unlike_the_rest or (counts_up and not start)):
        raise InputError(
            f"{head.place(i)} ({some(head.cells[i])}) could be column names or a sample. Decide "
            f"with {head.setting('header', True)} or {head.setting('header', False)}"
        )
    return False
