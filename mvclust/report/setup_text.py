"""The set-up of a paper's experiments, from what their records say."""

import re
from collections.abc import Iterator
from typing import Any

from mvclust._utils import tex
from mvclust._utils.collections import group
from mvclust._utils.tex import cite, plain
from mvclust._utils.text import count, listing, plural, settings
from mvclust.citation import bibtex_key
from mvclust.data.preprocess import PREPROCESSORS
from mvclust.metrics import METRICS
from mvclust.report.references import of_dataset, of_row, venue_and_year
from mvclust.report.tables.model import Entry, Row, Section, Table
from mvclust.report.tables.notes import kinds_of_warning
from mvclust.report.words import (
    GAP_WORDS,
    cluster_counts,
    named,
    realign_sentences,
    rows_of,
    rule_words,
    search_words,
    view_numbers,
)
from mvclust.results.blocks import Block, split
from mvclust.results.cells import Cell
from mvclust.results.tuning_rules import RULES

_ORDERS = {
    "shuffled": "in an order shuffled by the seed",
    "stored": "in the order of the data file",
    "sorted": "sorted by class",
}
_DATASETS = "tab:dataset-sizes"
_SET_BY_MVCLUST = {"n_clusters", "random_state", "device", "kernel", "aligned"}
#: How the row of an ablation is usually named.
_ABLATED = re.compile(r"\b(w/o|without|no|only)\b|^[-−+]", re.IGNORECASE)
#: A row's name, and its cells at single ratios.
_Rows = dict[str, list[Cell]]


def setup_text(cells: list[Cell], metrics: list[str]) -> dict[str, str]:
    """The paragraphs by their headings. Their citations show only in LaTeX."""
    run = [cell for cell in cells if not cell.parts and not cell.quoted]
    blocks, rows = split(run), _rows(split(run))
    protocols, implementations = {}, {}
    for name, own in group(run, lambda cell: cell.experiment).items():
        its_blocks = split(own)
        its_rows, averaged = _rows(its_blocks), any(x.parts and x.experiment == name for x in cells)
        protocols[name] = [
            *_protocol(its_blocks),
            *_scopes(its_rows),
            *_seeds(its_rows, averaged),
        ]
        implementations[name] = [
            *_inputs(its_blocks, its_rows),
            *_parameters(its_blocks[0], its_rows),
        ]
    paragraphs = {
        "Datasets": _data(blocks),
        "Baselines": [*_compared(rows), *_quoted(split(cell for cell in cells if cell.quoted))],
        "Protocol": _merged(protocols),
        "Metrics": _metrics(metrics),
        "Implementation": [
            *_sources(rows),
            *_own_parameters(blocks[0], rows),
            *_merged(implementations),
            *_development(rows),
            *_troubles(rows),
            *_outcome(rows),
        ],
    }
    return {heading: " ".join(dict.fromkeys(text)) for heading, text in paragraphs.items()}


def _rows(blocks: list[Block]) -> _Rows:
    rows: _Rows = {}
    for _, name, row in rows_of(blocks):
        rows.setdefault(name, []).extend(row)
    return rows


def _merged(by_experiment: dict[str, list[str]]) -> Iterator[str]:
    """The sentences that all the experiments have, and then the others of each."""
    first, *others = by_experiment.values()
    yield from (shared := [text for text in first if all(text in other for other in others)])
    for name, sentences in by_experiment.items():
        if own := [text for text in sentences if text not in shared]:
            yield " ".join([f"In the experiment “{name}”:", *own])


def dataset_table(cells: list[Cell]) -> Table:
    """The sizes of the datasets."""
    rows = []
    for title, block in {x.title: x for x in split(c for c in cells if not c.quoted)}.items():
        info = block.info
        views = count(info.n_views, "kernel") if _has_bank(block) else str(info.n_views)
        sizes = {"Samples": f"{info.n_samples:,}", "Views": views, "Classes": str(info.n_classes)}
        if info.features:
            sizes["Features"] = " / ".join(map(str, info.features))
        rows.append(Row(title, {(name,): Entry(text) for name, text in sizes.items()}))
    return Table(
        style="datasets",
        name="datasets",
        metrics=[],
        caption="The datasets.",
        label=_DATASETS,
        stubs=("", "Dataset"),
        levels=("Figure",),
        columns=list({column: None for row in rows for column in row.entries}),
        sections=[Section("", rows)],
        legend=[],
        notes=[],
        remarks=[],
    )


def _data(blocks: list[Block]) -> Iterator[str]:
    by_title = {block.title: block for block in blocks}
    yield f"We use {listing(_cited(x, *of_dataset(b.info)) for x, b in by_title.items())}."
    sizes = (
        f"{title} has {count(x.info.n_samples, 'sample')}, "
        f"{count(x.info.n_views, 'kernel' if _has_bank(x) else 'view')} and "
        f"{x.info.n_classes} classes."
        for title, x in by_title.items()
    )
    yield tex.named(plain(" ".join(sizes)), rf"Table~\ref{{{_DATASETS}}} gives the sizes.")
    for block in blocks:
        if views := block.info.views:
            yield f"Of {block.title} we use {view_numbers(views)}, counted from 0."
        if why := block.info.stand_in:
            yield f"{block.title} is a stand-in. {why}"
        if kernels := block.info.kernels:
            yield (
                f"The kernels on {block.title} are {listing(kernels)}, each centred and scaled to "
                "a unit diagonal before masking."
            )


def _by_method(rows: _Rows) -> list[list[str]]:
    """The names of each method's rows. Its main row is first, and the others are its variants."""

    def method(name: str) -> str:
        cell = rows[name][0]
        return name if cell.method_info.origin == "external" else cell.method

    def distance_from_main(name: str) -> tuple[bool, bool, int]:
        has_grid = any(cell.chosen_grid for cell in rows[name])
        return bool(_ABLATED.search(plain(name))), has_grid, -len(rows[name])

    return [sorted(names, key=distance_from_main) for names in group(rows, method).values()]


def _is_authors_own(cell: Cell) -> bool:
    return cell.method_info.origin in ("user", "external") and not of_row(cell)


def _compared(rows: _Rows) -> Iterator[str]:
    def described(name: str) -> str:
        source = venue_and_year(entry := of_row(rows[name][0]))
        return _cited(name, entry) + (f" ({source})" if source else "")

    methods = _by_method(rows)
    own = [main for main, *_ in methods if _is_authors_own(rows[main][0])]
    baselines = [described(main) for main, *_ in methods if main not in own]
    if own and baselines:
        yield f"We compare {listing(own)} with {listing(baselines)}."
    else:
        yield f"We {'compare' if len(methods) > 1 else 'evaluate'} {listing(own or baselines)}."
    for main, *variants in methods:
        if variants:
            quoted = listing(f"“{name}”" for name in variants)
            are = "are variants" if len(variants) > 1 else "is a variant"
            yield f"The {plural(len(variants), 'row')} {quoted} {are} of {main}."


def _scopes(rows: _Rows) -> Iterator[str]:
    every = [cell for row in rows.values() for cell in row]
    for scope, names in group(rows, lambda name: _scope(rows[name], every)).items():
        if scope:
            yield f"We run {listing(names)} only{scope}."
    for reason in dict.fromkeys(cell.skipped for cell in every if cell.skipped):
        yield f"{reason}, so it is left out there."


def _metrics(metrics: list[str]) -> Iterator[str]:
    used = [METRICS[name] for name in dict.fromkeys(metrics)]
    yield f"We report {listing(x.long_name or x.title for x in used)}."
    yield from (metric.wording for metric in used if metric.wording)


def _own_parameters(block: Block, rows: _Rows) -> Iterator[str]:
    """Readers cannot look up the defaults of a user's method, so they are all given."""
    for main, *_ in _by_method(rows):
        cell = rows[main][0]
        varied = {name for x in rows[main] for name in (*x.params, *_grid_names(x))}
        defaults = cell.method_info.defaults.items()
        own = {name: x for name, x in defaults if name not in varied | _SET_BY_MVCLUST}
        if own and cell.method_info.origin == "user":
            yield f"The defaults of {main} are {settings(own, block.named)}."


def _development(rows: _Rows) -> Iterator[str]:
    def datasets(name: str) -> str:
        return listing(cell.dataset_info.title for cell in rows[name] if cell.is_tuned_on_dataset)

    groups = group((main for main, *_ in _by_method(rows)), datasets)
    if places := [f"on {where} for {listing(names)}" for where, names in groups.items() if where]:
        yield f"The default parameters were set, using the labels, {'; '.join(places)}."


def _troubles(rows: _Rows) -> Iterator[str]:
    """What a reader must know before taking a low score for a weak method."""
    capped: dict[str, list[str]] = {}
    for name, row in rows.items():
        for title, cells in group(row, lambda cell: cell.dataset_info.title).items():
            records = [record for cell in cells for record in cell.scored]
            runs = count(len(records), "run")
            if 2 * sum(not record.converged for record in records) > len(records):
                capped.setdefault(name, []).append(title)
            if wrong := [found for cell in cells for found in cell.wrong_counts]:
                found = f"{cluster_counts(wrong)} for {cells[0].dataset_info.n_classes} classes"
                yield f"On {title}, {name} found {found} in {len(wrong):,} of {runs}."
            is_built_in = row[0].method_info.origin in ("paper", "ours")
            for kind in kinds_of_warning(records) if is_built_in else ():
                if 2 * len(kind) >= len(records):
                    fact = re.split(r"[.;] ", kind[0])[0].removesuffix(".")
                    yield f"On {title}, in {len(kind):,} of {runs} of {name}: {fact}."
    for where, names in group(capped, lambda name: listing(capped[name])).items():
        yield f"On {where}, most runs of {listing(names)} stopped at the cap of iterations."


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


def _grid_names(cell: Cell) -> list[str]:
    return list(cell.points[0].grid) if cell.points else []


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


def _outcome(rows: _Rows) -> Iterator[str]:
    runs = [run for row in rows.values() for cell in row for run in cell.runs]
    statuses = group(runs, lambda run: run.status)
    lost = [f"{len(alike):,} {GAP_WORDS[s]}" for s, alike in statuses.items() if s != "ok"]
    if lost:
        yield f"Of {count(len(runs), 'run')}, some gave no score: {listing(lost)}."
    if versions := sorted({run.record.version for run in runs if run.record.version}):
        yield f"The runs were scored with mvclust {listing(versions)}."
