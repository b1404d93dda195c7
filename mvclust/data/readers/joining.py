"""Which row of each source is which sample: by their IDs, or else row by row."""

import re
from collections import Counter
from itertools import combinations

import numpy as np
from scipy.sparse.csgraph import connected_components

from mvclust.data.layout import setting
from mvclust.data.readers.sources import Source, id_key, plain
from mvclust.data.readers.tables.numbers import are_ids
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array, dense


def match_rows(sources: list[Source]) -> tuple[list[str] | None, list[Array], list[str]]:
    """The samples' IDs, each source's row of each sample (−1 for none), and notes."""
    if all(source.ids for source in sources):
        return _on_ids(sources)
    rows, notes = _by_row(sources)
    named = [[s.ids[i] for i in own] for s, own in zip(sources, rows, strict=True) if s.ids]
    if any(ids != named[0] for ids in named):
        lacking = next(source for source in sources if not source.ids)
        problem = "has no IDs, and the other files list their samples in different orders"
        raise InputError(f"{lacking.where} {problem}. Give it {setting('id_column', 'NAME')}")
    return named[0] if named else None, rows, notes


def _has_title(source: Source) -> bool:
    """Whether the first of a table of only labels could be their title: no other row has it."""
    labels = source.labels if source.may_have_title and not source.views else None
    return labels is not None and labels.dtype.kind == "U" and labels[0] not in labels[1:]


def _on_ids(sources: list[Source]) -> tuple[list[str] | None, list[Array], list[str]]:
    """Samples come in order of first appearance."""
    rows = [{id_key(name): i for i, name in enumerate(source.ids or ())} for source in sources]
    typed = {id_key(name): name for source in sources[::-1] for name in source.ids or ()}
    notes = [f"Joined {len(sources)} tables on their IDs."] * (len(sources) > 1)
    if renamed := _renamed_by_r(rows):
        rows = [{renamed.get(key, key): i for key, i in row.items()} for row in rows]
        example = " for ".join(map(repr, min(renamed.items())))
        notes.append(f"Matched {len(renamed):,} IDs as R rewrites them, such as {example}.")
    counts = Counter(key for row in rows for key in row)
    for source, row in zip(sources, rows, strict=True):
        if _has_title(source) and counts[title := next(iter(row))] == 1:
            del row[title], counts[title]
    found = [np.array([row.get(key, -1) for key in counts]) for row in rows]
    has = np.array(found) >= 0
    groups = connected_components(has @ has.T, directed=False)[1]
    if groups.any():
        first, other = sources[0], sources[np.flatnonzero(groups)[0]]
        raise InputError(
            f"{other.where} shares no ID with {first.where}, directly or through other tables: it "
            f"has {(other.ids or '')[0]!r}, and that has {(first.ids or '')[0]!r}. IDs are matched "
            "as text, so 007 is not 7; write them alike. If a file's samples are its columns, say "
            + setting("orientation", "columns", "FILE")
        )
    return [typed[key] for key in counts], found, notes + _near_misses(list(counts), rows)


def _renamed_by_r(rows: list[dict[str, int]]) -> dict[str, str]:
    """R's make.names turns TCGA-01 into TCGA.01, and 1001 into X1001. The originals, by that."""
    every = dict.fromkeys(key for row in rows for key in row) if len(rows) > 1 else {}
    made = {key: re.sub(r"[^\w.]", ".", re.sub(r"^(?=\d)", "X", key)) for key in every}
    counts = Counter(made.values())
    pairs = [(new, key) for key, new in made.items() if key != new in every and counts[new] == 2]
    return {new: key for new, key in pairs if not any(new in row and key in row for row in rows)}


def _near_misses(ids: list[str], rows: list[dict[str, int]]) -> list[str]:
    """IDs that never meet in one table and differ as a spreadsheet or a typist would make them."""
    first, pairs = dict[str, str](), []
    for name in ids:
        bare = re.sub(r"[\W_]", ".", plain(name).lstrip("0").removesuffix(".0"))
        twin = first.setdefault(bare, name)
        if twin != name and not any(twin in row and name in row for row in rows):
            pairs.append(f"{twin!r} and {name!r}")
    return [f"The IDs {some(pairs)} look alike but are kept as two samples."] * bool(pairs)


def _by_row(sources: list[Source]) -> tuple[list[Array], list[str]]:
    """An empty row is a missing sample where the tables line up with it, and else is skipped."""
    _refuse_shared_ids(sources)
    rows = [np.arange(len(source.is_blank)) for source in sources]
    sizes = {n for s in sources if s.views for n in (len(s.is_blank), (~s.is_blank).sum())}
    for i, source in enumerate(sources):
        if _has_title(source) and (n := (~source.is_blank).sum()) - 1 in sizes and n not in sizes:
            rows[i], source.notes = rows[i][1:], []
    filled = [np.flatnonzero(~s.is_blank[own]) for s, own in zip(sources, rows, strict=True)]
    kept = np.unique(np.concatenate(filled))
    notes = [f"Matched {len(sources)} tables row by row."] * (len(sources) > 1)
    if all(len(own) > kept[-1] for own in rows):
        if any(len(own) < len(kept) for own in filled):
            notes.append("A row of empty cells is a sample that its view lacks.")
        return [own[kept] for own in rows], notes
    if len(set(map(len, filled))) == 1:
        return [own[full] for own, full in zip(rows, filled, strict=True)], notes
    counts = [f"{s.where} has {len(own):,}" for s, own in zip(sources, filled, strict=True)]
    raise InputError(
        f"the files differ in their number of rows: {'; '.join(counts)}. Join them on a column "
        f"of IDs with {setting('id_column', 'NAME')}, or give a missing sample a row of NaN. If "
        f"a file's samples are its columns, say {setting('orientation', 'columns', 'FILE')}"
    )


def _refuse_shared_ids(sources: list[Source]) -> None:
    """Two tables that start with mostly the same whole numbers, each once, start with IDs."""
    tables = [s for s in sources if s.views and s.views[0].features and not s.layout.id_column]
    firsts = {s: x for s in tables if are_ids(x := dense(s.views[0].X[:, :1])[~s.is_blank, 0])}
    for a, b in combinations(firsts, 2):
        if len(np.intersect1d(firsts[a], firsts[b])) > max(9, len(firsts[a]) / 2):
            join, keep = (setting("id_column", x) for x in (a.views[0].features[0], "none"))
            problem = f"{a.where} and {b.where} start with a column that looks like IDs"
            raise InputError(f"{problem}. Join them with {join}. If it is a feature, say {keep}")
