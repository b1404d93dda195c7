"""`docs/reproduction.md`, each paper's page and plot, and `results/verdicts.csv`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from mvclust._utils.collections import group
from mvclust.reproduction.scatter import scatter
from mvclust.reproduction.summary import GAP_COLUMNS, HINDSIGHT, column, gap_row, points
from mvclust.reproduction.verdicts import MARGIN, TUNED, VERDICTS, Verdict, judge, verdicts_csv
from mvclust.results.cells import Cell
from tools.markdown import paragraphs, table

#: A second file for one printed table. It stays out of the counts, which take a cell once.
SECOND_FILE = {"bbcsport-544": "bbcsport-544-counts"}
_PROSE = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


class _Standing(NamedTuple):
    """A paper's own method among its baselines, in one column and row order."""

    rank: int
    acc: float
    rival: str


#: By column and row order: the standing at the defaults, and with every method tuned.
_Lines = dict[tuple[str, str], tuple[_Standing, _Standing]]


def files(cells: list[Cell]) -> dict[str, str]:
    """Each text by its path from the project's root."""
    verdicts = judge(cells)
    papers = group(_acc(verdicts), lambda v: v.row["paper"])
    second = [v for v in _acc(judge(cells, SECOND_FILE)) if v.row["dataset"] in SECOND_FILE]
    lines = {paper: _standings(cells, paper, own) for paper, own in papers.items()}
    images = (
        f"![{paper}: our ACC against the published ACC](images/{paper.lower()}.svg)"
        for paper in papers
    )
    texts = {
        "results/verdicts.csv": verdicts_csv(verdicts),
        "docs/reproduction.md": _PROSE["page"].format(
            counts=_counts(verdicts),
            plots="\n".join(images),
            claims=table(
                ["Paper", "First at the defaults", "First when all are tuned"],
                [row for paper in papers for row in _claim(paper, lines[paper])],
            ),
            hindsight=HINDSIGHT,
            checks=_checks(_acc(verdicts)),
            **_gaps(_acc(verdicts)),
        ),
    }
    for paper, own in papers.items():
        extra = [v for v in second if v.row["paper"] == paper]
        texts[f"docs/images/{paper.lower()}.svg"] = scatter(paper, own)
        texts[f"docs/reproduction/{paper.lower()}.md"] = _page(paper, own + extra, lines[paper])
    return texts


def summary(cells: list[Cell]) -> str:
    """The counts for ACC as sentences, for the README."""
    n = Counter(v.word for v in _acc(judge(cells)))
    reproduced, tuned, higher, lower, others = (n[word] for word in VERDICTS)
    return (
        f"Of the {n.total()} ACC values in the three papers, we can [compare]"
        f"(docs/reproduction.md) {n.total() - others} with ours. Ours are within "
        f"{100 * MARGIN:g} points for {reproduced} of them, and higher for {higher}.\n"
        f"We reach another {tuned} only by tuning, and stay below the other {lower}."
    )


def _counts(verdicts: list[Verdict]) -> str:
    by_paper = group(_acc(verdicts), lambda v: f"{v.row['paper']}, ACC")
    rows = []
    for name, own in (by_paper | {"All ACC": _acc(verdicts), "All metrics": verdicts}).items():
        counts = Counter(v.word for v in own)
        rows.append([name, *(counts[word] for word in VERDICTS)])
    return table(["Published numbers", *(word.capitalize() for word in VERDICTS)], rows)


def _acc(verdicts: list[Verdict]) -> list[Verdict]:
    return [v for v in verdicts if v.row["metric"] == "acc"]


def _standings(cells: list[Cell], paper: str, verdicts: list[Verdict]) -> _Lines:
    printed = {
        (column(v.default_cell), v.row["registry_name"])
        for v in verdicts
        if v.default_cell and not v.obstacle
    }
    own = (
        c for c in cells if c.experiment in (c.dataset, *TUNED) and (column(c), c.method) in printed
    )
    lines, method = {}, paper.lower()
    for name, found in group(own, column).items():
        for order in ("stored", "shuffled"):
            shown = [c for c in found if c.row_order == order or not c.method_info.order_dependent]
            if order == "stored" and not any(c.method_info.order_dependent for c in shown):
                continue
            defaults = {c.method: c for c in shown if c.experiment not in TUNED}
            tuned = {c.method: c for c in shown if c.experiment in TUNED}
            lines[name, order] = _standing(method, defaults), _standing(method, defaults | tuned)
    return lines


def _standing(method: str, cells: dict[str, Cell]) -> _Standing:
    means = {name: cell.mean("acc") or 0.0 for name, cell in cells.items()}
    best = max((name for name in means if name != method), key=means.__getitem__)
    rank = sum(mean >= means[method] for mean in means.values())
    return _Standing(rank, means[method], f"{cells[best].method_info.title} {points(means[best])}")


def _claim(paper: str, lines: _Lines) -> Iterator[list[object]]:
    orders = group(lines, lambda line: line[1])
    for order, own in orders.items():
        link = f"[{paper}](reproduction/{paper.lower()}.md)" + f", rows {order}" * (len(orders) > 1)
        ranks = ([lines[x][i].rank for x in own] for i in (0, 1))
        yield [link, *(f"{found.count(1)} of {len(found)}" for found in ranks)]


def _page(paper: str, verdicts: list[Verdict], lines: _Lines) -> str:
    rows: list[list[object]] = []
    for line, (default, tuned) in lines.items():
        rows.append(
            [*line, *(f"{points(s.acc)} ({s.rank})" for s in (default, tuned)), tuned.rival]
        )
    parts = [f"# The {paper} paper's tables", _PROSE["paper"], _PROSE["papers"][paper]]
    parts += [f"## {paper} against its baselines", _PROSE["standings"]]
    parts.append(table(["Column", "Row order", "Defaults", "All tuned", "Best baseline"], rows))
    stored = [(v, v.default_cell) for v in verdicts if v.default_cell]
    for name, own in group(stored, lambda pair: column(pair[1])).items():
        rows = [
            [
                cell.method_info.title + "§" * cell.is_tuned_on_dataset,
                points(v.printed) + "‡" * bool(v.row["erratum"]),
                f"{points(v.default)}±{points(cell.std('acc'))}".rstrip("±"),
                *(points(v.tuned), cell.n("acc"), v.obstacle or v.word),
                *(v.within_noise, points(v.best_start), v.best_start_reaches),
            ]
            for v, cell in own
        ]
        headers = ["Method", "Published", "Defaults", "Tuned", "Runs", "Verdict"]
        headers += ["Within noise", "Best start", "It reaches the paper"]
        parts += [f"## {name}", table(headers, rows)]
    return paragraphs(parts)


def _checks(verdicts: list[Verdict]) -> str:
    """For each verdict, how its cells fare under the two later checks."""
    rows = []
    for word in VERDICTS[:-1]:
        own = [v for v in verdicts if v.word == word]
        noise = Counter(v.within_noise for v in own)
        gaps = [(v.best_start or 0) - v.printed for v in own if v.best_start_reaches]
        overshoots = sum(round(gap, 4) > MARGIN for gap in gaps)
        reaches = sum(v.best_start_reaches == "yes" for v in own)
        figures = len(own), noise["yes"], noise["if one run"], f"{reaches} of {len(gaps)}"
        rows.append([word.capitalize(), *figures, overshoots])
    headers = [
        "Verdict",
        "ACC cells",
        "Within noise",
        "Only if one run",
        "Best start reaches the paper",
    ]
    return table([*headers, "Best start is over 3 points higher"], rows)


def _gaps(verdicts: list[Verdict]) -> dict[str, object]:
    """The cells below print. Each that neither check explains must have a cause, or "unknown"."""
    low = [(v, _key(v)) for v in verdicts if v.word == "lower"]
    causes, trials = _PROSE["causes"], _PROSE["unknown"]
    others = {key for v, key in low if not v.is_explained}
    if wrong := others ^ {*causes, *trials}:
        raise ValueError(
            f"reproduction.yaml must have a cause for just these cells: {sorted(wrong)}"
        )
    rows = [
        [*gap_row(v), f"Unknown. {trials[key]}" if key in trials else causes.get(key, "")]
        for v, key in low
    ]
    return {
        "gaps": table([*GAP_COLUMNS, "If neither explains it"], rows),
        "lower": len(low),
        "explained": len(low) - len(others),
        "caused": len(causes),
        "unknown": len(trials),
    }


def _key(verdict: Verdict) -> str:
    return " ".join(verdict.row[x] for x in ("registry_name", "dataset", "ratio")).strip()
