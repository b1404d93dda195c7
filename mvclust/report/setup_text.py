"""The paragraph on an experiment's set-up and its references, from what its records say."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mvclust import methods
from mvclust._utils.collections import group
from mvclust._utils.tex import cite
from mvclust._utils.text import count, listing, settings
from mvclust.citation import bibtex_key
from mvclust.data.cards import find_card
from mvclust.data.preprocess import PREPROCESSORS
from mvclust.metrics import METRICS
from mvclust.report.words import (
    GAP_WORDS,
    named,
    realign_sentences,
    rows_of,
    rule_words,
    search_words,
    view_numbers,
)
from mvclust.results.blocks import Block, split
from mvclust.results.cells import Cell
from mvclust.results.manifest import DatasetFacts
from mvclust.results.tuning_rules import RULES

_ORDERS = {
    "shuffled": "in an order shuffled by the seed",
    "stored": "in the order of the data file",
    "sorted": "sorted by class",
}
#: A row's name, and its cells at single ratios.
_Rows = dict[str, list[Cell]]


def setup_paragraph(cells: list[Cell], metrics: list[str]) -> str:
    """The set-up of the experiment with these cells. Its citations show only in LaTeX."""
    blocks = split(cell for cell in cells if not cell.parts and not cell.quoted)
    rows: _Rows = {}
    for block in blocks:
        for name, row in block.rows.items():
            rows.setdefault(name, []).extend(row)
    sentences = [
        *_data(blocks, rows),
        *_protocol(blocks),
        *_seeds(rows, averaged=any(cell.parts for cell in cells)),
        *_inputs(blocks, rows),
        *_parameters(blocks[0], rows),
        *_sources(rows),
        *_outcome(rows, metrics),
        *_quoted(split(cell for cell in cells if cell.quoted)),
    ]
    return " ".join(sentences)


def _data(blocks: list[Block], rows: _Rows) -> Iterator[str]:
    datasets = (
        f"{_cited(block.title, *of_dataset(block.info))} "
        f"({count(block.info.n_samples, 'sample')}, "
        f"{count(block.info.n_views, 'kernel' if _has_bank(block) else 'view')}, "
        f"{block.info.n_classes} classes)"
        for block in blocks
    )
    names = (_cited(name, of_row(row[0])) for name, row in rows.items())
    yield f"We evaluate {listing(names)} on {listing(datasets)}."
    every = [cell for row in rows.values() for cell in row]
    scopes = [(name, _scope(row, every)) for name, row in rows.items()]
    for scope, alike in group(scopes, lambda pair: pair[1]).items():
        if scope:
            yield f"We run {listing(name for name, _ in alike)} only{scope}."
    for block in blocks:
        if views := block.info.views:
            yield f"Of {block.title} we use {view_numbers(views)}, counted from 0."
        for reason in dict.fromkeys(cell.skipped for cell in block.cells if cell.skipped):
            yield f"{reason}, so it is left out there."
        if why := block.info.stand_in:
            yield f"{block.title} is a stand-in. {why}"
        if kernels := block.info.kernels:
            yield (
                f"The kernels on {block.title} are {listing(kernels)}, each centred and scaled to "
                "a unit diagonal before masking."
            )


def _cited(name: str, *references: str) -> str:
    keys = ",".join(bibtex_key(text) for text in references if text)
    return name + (cite(keys, silent=True) if keys else "")


def _quoted(blocks: list[Block]) -> Iterator[str]:
    if names := listing(_cited(name, of_row(row[0])) for _, name, row in rows_of(blocks)):
        yield (
            f"The figures for {names} are quoted from the cited work. We did not run them, and "
            "their masks, preprocessing and tuning may differ from ours."
        )


def _has_bank(block: Block) -> bool:
    return block.protocol.builds_kernels or bool(block.info.kernels)


def _protocol(blocks: list[Block]) -> Iterator[str]:
    protocol = blocks[0].protocol
    ratios = sorted({float(cell.ratio or 0) for block in blocks for cell in block.cells})
    sentence = protocol.sentence.replace("{counts}", listing(f"{x:g}" for x in ratios))
    yield sentence.replace("{ratios}", listing(f"{100 * x:g}%" for x in ratios))
    if protocol.shared:
        unconfirmed = named(blocks, lambda cell: cell.unconfirmed)
        doubt = f", though this could not be confirmed for {unconfirmed}" if unconfirmed else ""
        yield f"Every method sees the same {protocol.shared}{doubt}."


def _by_fact(facts: list[tuple[str, str]], rows: _Rows) -> str:
    """Pairs of a row and a fact as "fact for A and B; other for C", or the fact if it is all."""
    groups = group(facts, lambda pair: pair[1])
    if len(groups) == 1 and {name for name, _ in facts} == rows.keys():
        return facts[0][1].removesuffix(",")
    return "; ".join(f"{fact} for {listing(n for n, _ in alike)}" for fact, alike in groups.items())


def _seeds(rows: _Rows, averaged: bool) -> Iterator[str]:
    cells = [(name, cell) for name, row in rows.items() for cell in row]
    seeds = _by_fact([(n, count(len(c.records) + len(c.gaps), "seed")) for n, c in cells], rows)
    if seeds == "1 seed":
        yield "Every score comes from one seed."
    else:
        yield f"We report the mean over {seeds}. A deviation is the sample standard deviation."
    if averaged:
        yield "Where ratios are averaged, a seed's score is its mean over them."
    repeats = [(n, r.repeats) for n, cell in cells for r in cell.records.values()]
    for number, alike in group(repeats, lambda pair: pair[1]).items():
        if number > 1:
            names = "" if len(alike) == len(repeats) else f" of {listing(n for n, _ in alike)}"
            yield f"Each fit{names} is scored by the mean of {number} runs of its final k-means."
    orders = [
        (name, " and, separately, ".join(_ORDERS[o] for o in group(row, lambda c: c.row_order)))
        for name, row in rows.items()
    ]
    yield f"Samples are presented {_by_fact(orders, rows)}."


def _inputs(blocks: list[Block], rows: _Rows) -> Iterator[str]:
    runs = [
        (name, cell, record.run)
        for name, row in rows.items()
        for cell in row
        if cell.method_info.origin != "external"
        for record in cell.records.values()
    ]
    hows = [(name, how) for name, row in rows.items() for cell in row for how in cell.scalings]
    if hows and not all(_has_bank(block) and not block.info.kernel_scaling for block in blocks):
        facts = [
            (name, PREPROCESSORS[how].wording if how in PREPROCESSORS else how)
            for name, how in hows
        ]
        yield f"Features are {_by_fact(facts, rows)}."
        if (
            {how for _, how in hows} != {"none"}
            and blocks[0].protocol.shared
            and not _has_bank(blocks[0])
        ):
            yield "Our preprocessing sees only the observed samples."
    for how, alike in group(runs, lambda item: item[2].impute).items():
        if how:
            yield f"For {listing(n for n, *_ in alike)}, missing views get {how} imputation."
    yield from realign_sentences(blocks)


def _parameters(block: Block, rows: _Rows) -> Iterator[str]:
    fixed, tuned = [], []
    for name, row in rows.items():
        for params, alike in group(row, lambda cell: settings(_fixed(cell), block.named)).items():
            if params:
                fixed.append(f"{name}{_scope(alike, row)} ({params})")
        swept = [cell for cell in row if len(cell.points) > 1]
        for alike in group(swept, rule_words).values():
            select, per_dataset = alike[0].select, alike[0].per_dataset
            grid = listing(block.named(x) for cell in alike for x in cell.points[0].grid)
            sizes = " or ".join(map(str, sorted({len(cell.points) for cell in alike})))
            labels = "without labels" if select == "silhouette" else "with the true labels"
            per = "dataset" if per_dataset or select == "other-datasets" else "dataset and ratio"
            seeds = search_words(alike[0])
            if select == "best" and not seeds:
                seeds = " on the seeds reported"
            tuned.append(
                f"For {name}{_scope(alike, row)}, a search of {sizes} settings {labels} chooses "
                f"{grid} per {per}, by the {RULES[select].words}{seeds}."
            )
    exceptions = f", except for {listing(fixed)}" if fixed else ""
    yield from tuned
    seen = [name for name, row in rows.items() if row[0].method_info.origin != "external"]
    whose = "" if len(seen) == len(rows) else f" of {listing(seen)}"
    if seen:
        which = "Other parameters" if tuned else "Parameters"
        yield f"{which}{whose} keep their defaults{exceptions}."
    if names := listing(n for n, row in rows.items() if any(cell.is_unrepaired for cell in row)):
        yield f"The repairs that mvclust makes by default are turned off for {names}."
    for by_labels, merit in (True, "ACC in each run, by the true labels"), (False, "silhouette"):
        cells = ((n, cell) for n, row in rows.items() for cell in row if cell.chosen_view)
        if names := listing(n for n, cell in cells if (cell.select != "silhouette") == by_labels):
            yield f"For {names} we report the view with the best {merit}."
    starts = [(name, cell.best_start) for name, row in rows.items() for cell in row]
    for number, pairs in group(starts, lambda pair: pair[1]).items():
        if number:
            yield (
                f"For {listing(name for name, _ in pairs)} we report the best of {number} single "
                "starts of the final k-means in each run, by ACC against the true labels."
            )
    if names := listing(
        n for n, row in rows.items() if any(cell.is_tuned_on_dataset for cell in row)
    ):
        yield f"The defaults of {names} were chosen with the labels of some of these datasets."


def _fixed(cell: Cell) -> dict[str, Any]:
    return cell.params | (cell.points[0].grid if len(cell.points) == 1 else {})


def _sources(rows: _Rows) -> Iterator[str]:
    for fact, sentence in [
        (lambda info: info.origin == "paper", "The implementations in mvclust"),
        (lambda info: info.reconstructed, "Reconstructions without the authors' program"),
        (lambda info: info.origin == "external", "Predictions made by other programs"),
    ]:
        if names := listing(n for n, row in rows.items() if any(fact(c.method_info) for c in row)):
            yield f"{sentence} are used for {names}."


def _scope(part: list[Cell], row: list[Cell]) -> str:
    """The datasets and ratios of these cells, where the row has others."""
    datasets = listing(cell.dataset_info.title for cell in part)
    ratios = listing(f"{cell.ratio}" for cell in part)
    on = f" on {datasets}" if {c.dataset for c in part} != {c.dataset for c in row} else ""
    return on + (f" at ratio {ratios}" if {c.ratio for c in part} != {c.ratio for c in row} else "")


def _outcome(rows: _Rows, metrics: list[str]) -> Iterator[str]:
    yield from (x.wording for name, x in METRICS.items() if name in metrics and x.wording)
    runs = [run for row in rows.values() for cell in row for run in cell.runs]
    statuses = group(runs, lambda run: run.status)
    lost = [f"{len(alike):,} {GAP_WORDS[s]}" for s, alike in statuses.items() if s != "ok"]
    if lost:
        yield f"Of {count(len(runs), 'run')}, some gave no score: {listing(lost)}."
    if versions := sorted({run.record.version for run in runs if run.record.version}):
        yield f"The runs were scored with mvclust {listing(versions)}."


class References(NamedTuple):
    """Entries by key, the keys that a config gave without one, and what has no key at all."""

    entries: dict[str, str]
    missing: list[str]
    uncited: list[str]


def of_row(cell: Cell) -> str:
    """The row's BibTeX entry, a bare key, or nothing. Today's entry replaces a stored one."""
    if cite := cell.results.manifest.cites.get(cell.label):
        return cite
    citation = methods.get(cell.method).info.citation if cell.method in methods.REGISTRY else None
    return citation.bibtex if citation else cell.method_info.bibtex


def of_dataset(info: DatasetFacts) -> list[str]:
    """The dataset's BibTeX entries. Those of today's card replace the stored ones."""
    if card := find_card(info.card):
        return [paper.bibtex for paper in card.papers]
    return info.bibtex.strip().split("\n\n") if info.bibtex else []


def references(cells: list[Cell]) -> References:
    rows = {(cell.results.folder, cell.label): cell for cell in cells}.values()
    infos = {(cell.results.folder, cell.dataset): cell.dataset_info for cell in cells}.values()
    cited = [(cell.method_info.title, of_row(cell).strip()) for cell in rows]
    cited += [(info.title, text) for info in infos for text in of_dataset(info) or [""]]
    entries = {bibtex_key(text): text for _, text in cited if text.startswith("@")}
    keys = dict.fromkeys(bibtex_key(text) for _, text in cited if text)
    if missing := [key for key in keys if key not in entries]:
        known = (methods.get(name).info.citation for name in methods.REGISTRY)
        entries |= {paper.key: paper.bibtex for paper in known if paper and paper.key in missing}
    return References(
        entries,
        [key for key in missing if key not in entries],
        list(dict.fromkeys(title for title, text in cited if not text)),
    )
