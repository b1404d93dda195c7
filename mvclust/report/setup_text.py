"""The paragraph on an experiment's set-up, worded for a paper from what its records say."""

from collections.abc import Iterator

from mvclust.report.naming import rule_words, search_words
from mvclust.report.words import GAP_WORDS, RATIOS, count, listing, settings, view_numbers
from mvclust.results.blocks import Block, split
from mvclust.results.selection import RULES
from mvclust.results.summary import Cell, group

_PREPROCESSING = {
    "none": "used as given",
    "unit": "scaled to unit length per sample",
    "sample-zscore": "standardised per sample",
    "zscore": "standardised per feature",
    "minmax": "scaled to [0, 1] per feature",
    "sum": "divided by the sum of each view's absolute entries",
    "tfidf": "weighted by TF-IDF",
}
_ORDERS = {
    "shuffled": "in an order shuffled by the seed",
    "stored": "in the order of the data file",
    "sorted": "sorted by class",
}
_NMI = {
    "nmi": "the arithmetic mean",
    "nmi_max": "the larger",
    "nmi_geometric": "the geometric mean",
}

#: A row's name, and its cells at single ratios.
_Rows = dict[str, list[Cell]]


def setup_paragraph(cells: list[Cell], metrics: list[str]) -> str:
    """`cells` are one experiment's."""
    blocks = split(cell for cell in cells if not cell.parts)
    rows: _Rows = {}
    for block in blocks:
        for name, row in block.rows.items():
            rows.setdefault(name, []).extend(row)
    sentences = [
        *_data(blocks, rows),
        *_protocol(blocks),
        *_seeds(rows, averaged=any(cell.parts for cell in cells)),
        *_inputs(blocks, rows),
        *_parameters(rows),
        *_outcome(rows, metrics),
    ]
    return " ".join(sentences)


def _data(blocks: list[Block], rows: _Rows) -> Iterator[str]:
    datasets = (
        f"{block.title} ({count(block.info.n_samples, 'sample')}, "
        f"{count(block.info.n_views, 'kernel' if _has_bank(block) else 'view')}, "
        f"{block.info.n_classes} classes)"
        for block in blocks
    )
    yield f"We evaluate {listing(rows)} on {listing(datasets)}."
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


def _has_bank(block: Block) -> bool:
    return block.protocol.name == "absent-kernel" or bool(block.info.kernels)


def _protocol(blocks: list[Block]) -> Iterator[str]:
    protocol = blocks[0].protocol
    if protocol.name == "as-is":
        yield "No view is removed from any sample."
    elif protocol.name == "from-file":
        yield "The missing views are read from mask files, the same for every method."
    else:
        ratios = sorted({float(cell.ratio or 0) for block in blocks for cell in block.cells})
        masks = "published" if protocol.masks == "published" else "random"
        shared = ", and all incomplete samples lose the same ones" * bool(protocol.shared_draw)
        yield (
            f"Under the {protocol.name} protocol, the {RATIOS[protocol.name]} is "
            f"{listing(f'{100 * ratio:g}%' for ratio in ratios)}{shared}. Every method sees the "
            f"same {masks} masks."
        )


def _by_fact(facts: list[tuple[str, str]]) -> str:
    """Pairs of a row and a fact as "fact for A and B; other for C", or the fact if it is all."""
    groups = group(facts, lambda pair: pair[1])
    if len(groups) == 1:
        return facts[0][1]
    return "; ".join(f"{fact} for {listing(n for n, _ in own)}" for fact, own in groups.items())


def _seeds(rows: _Rows, averaged: bool) -> Iterator[str]:
    cells = [(name, cell) for name, row in rows.items() for cell in row]
    seeds = _by_fact([(n, count(len(c.records) + len(c.gaps), "seed")) for n, c in cells])
    yield f"We report the mean and sample standard deviation over {seeds}."
    if averaged:
        yield "A seed's score is its mean over the ratios."
    repeats = [(n, r.repeats) for n, cell in cells for r in cell.records.values()]
    for number, own in group(repeats, lambda pair: pair[1]).items():
        if number > 1:
            names = "" if len(own) == len(repeats) else f" of {listing(n for n, _ in own)}"
            yield f"Each fit{names} is scored by the mean of {number} runs of its final k-means."
    orders = [
        (name, " and, separately, ".join(_ORDERS[o] for o in group(row, lambda c: c.row_order)))
        for name, row in rows.items()
    ]
    yield f"Samples are presented {_by_fact(orders)}."


def _inputs(blocks: list[Block], rows: _Rows) -> Iterator[str]:
    runs = [
        (name, cell, record.run)
        for name, row in rows.items()
        for cell in row
        if cell.method_info.origin != "external"
        for record in cell.records.values()
    ]
    hows = [
        (name, run.params.get("preprocess") or run.preprocess or default)
        for name, cell, run in runs
        for default in [cell.method_info.preprocess or "none"]
    ]
    if hows and not all(map(_has_bank, blocks)):
        facts = [(name, _PREPROCESSING.get(how, how)) for name, how in hows]
        yield f"Features are {_by_fact(facts)}. Only observed samples enter any preprocessing."
    for how, own in group(runs, lambda item: item[2].impute).items():
        if how:
            yield f"For {listing(n for n, *_ in own)}, missing views get {how} imputation."


def _parameters(rows: _Rows) -> Iterator[str]:
    fixed, tuned = [], []
    for name, row in rows.items():
        for params, own in group(row, lambda cell: settings(cell.params)).items():
            if params:
                fixed.append(f"{name}{_scope(own, row)} ({params})")
        swept = [cell for cell in row if len(cell.points) > 1]
        for own in group(swept, rule_words).values():
            select, per_dataset = own[0].select, own[0].per_dataset
            grid = listing(parameter for cell in own for parameter in cell.points[0].grid)
            labels = "without labels" if select == "silhouette" else "with the true labels"
            per = "dataset" if per_dataset or select == "other-datasets" else "dataset and ratio"
            seeds = search_words(own[0]) or " on the seeds reported" * (select == "best")
            tuned.append(
                f"For {name}, a grid search {labels} chooses {grid} per {per}, by the "
                f"{RULES[select].words}{seeds}."
            )
    exceptions = f", except for {listing(fixed)}" if fixed else ""
    yield from tuned
    yield f"{'Other parameters' if tuned else 'Parameters'} keep their defaults{exceptions}."
    for by_labels, merit in (True, "ACC in each run, by the true labels"), (False, "silhouette"):
        cells = ((n, cell) for n, row in rows.items() for cell in row if cell.chosen_view)
        if names := listing(n for n, cell in cells if (cell.select != "silhouette") == by_labels):
            yield f"For {names} we report the view with the best {merit}."
    if names := listing(n for n, row in rows.items() if any(cell.is_home for cell in row)):
        yield f"The defaults of {names} were chosen with the labels of some of these datasets."
    for fact, sentence in [
        (lambda info: info.reconstructed, "Reconstructions without the authors' program"),
        (lambda info: info.origin == "external", "Predictions made by other programs"),
    ]:
        if names := listing(n for n, row in rows.items() if any(fact(c.method_info) for c in row)):
            yield f"{sentence} are used for {names}."


def _scope(own: list[Cell], row: list[Cell]) -> str:
    """The datasets and ratios of these cells, where the row has others."""
    datasets = listing(cell.dataset_info.title for cell in own)
    ratios = listing(f"{cell.ratio}" for cell in own)
    on = f" on {datasets}" if {c.dataset for c in own} != {c.dataset for c in row} else ""
    return on + (f" at ratio {ratios}" if {c.ratio for c in own} != {c.ratio for c in row} else "")


def _outcome(rows: _Rows, metrics: list[str]) -> Iterator[str]:
    if variants := [_NMI[metric] for metric in metrics if metric in _NMI]:
        yield f"NMI divides the mutual information by {' or '.join(variants)} of the two entropies."
    runs = [run for row in rows.values() for cell in row for run in cell.runs]
    statuses = group(runs, lambda run: run.status)
    lost = [f"{len(own):,} {GAP_WORDS[s]}" for s, own in statuses.items() if s != "ok"]
    if lost:
        yield f"Of {count(len(runs), 'run')}, some gave no score: {listing(lost)}."
    if versions := sorted({run.record.version for run in runs if run.record.version}):
        yield f"All scores were computed with mvclust {listing(versions)}."
