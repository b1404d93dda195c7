"""The notes under a table: all that a reader must know before trusting its figures."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator

from mvclust._utils.collections import group
from mvclust._utils.tex import one_line
from mvclust._utils.text import count, listing, plural, settings
from mvclust.config.schema import TableConfig
from mvclust.data.cards import find_card
from mvclust.metrics import COSTS, LOWER_IS_BETTER, METRICS
from mvclust.report.tables.entries import comparisons
from mvclust.report.tables.model import CHOSEN, ERRATUM, metrics_of
from mvclust.report.words import (
    GAP_WORDS,
    cluster_counts,
    named,
    on_datasets,
    realign_sentences,
    rows_of,
    rule_words,
    scalings_sentence,
    timed_on,
)
from mvclust.results.blocks import Block, contests, ratios_of
from mvclust.results.cells import Cell
from mvclust.results.published import compare, has_other_ratios
from mvclust.results.records import Record
from mvclust.results.statistics import MIN_FRIEDMAN, MIN_SEEDS, rank_methods
from mvclust.results.tuning_rules import RULES

_ORIGINS = {
    "ours": "mvclust's own method, from no paper",
    "user": "The user's own code",
    "external": "Clusters from another program, whose work mvclust cannot check",
}

_WARNINGS_SHOWN = 3
_NUMBER = re.compile(r"\d+([.,]\d+)*")
#: Built-in methods' warnings of what a record says anyway, and other notes report.
_SAID_ELSEWHERE = re.compile(" stopped at its cap of | clusters were asked for")


class Detail(str):
    """A note that does not change how the numbers are read. It is shown only on request."""


def notes(blocks: list[Block], options: TableConfig) -> list[str]:
    """The notes for the readers of a paper."""
    metrics = _metrics(blocks, options)
    found = [
        *_protocols(blocks),
        *_stand_ins(blocks),
        *_labels_in_views(blocks),
        *_row_orders(blocks),
        *_scalings(blocks),
        *_methods(blocks),
        *realign_sentences(blocks),
        *left_out(blocks),
        *_costs(blocks, metrics),
        *(_paper(blocks, options) if options.vs_paper else ()),
        *(_tests(blocks, options) if options.significance or options.against else ()),
        *(_ranks(blocks, metrics) if options.significance else ()),
    ]
    return list(dict.fromkeys(found))


def remarks(blocks: list[Block], options: TableConfig) -> list[str]:
    """The notes for a paper's authors. Their readers learn the same from the set-up text."""
    found = [
        *map(Detail, _choices(blocks)),
        *_origins(blocks),
        *run_notes(blocks),
        *_measure_again(blocks, _metrics(blocks, options)),
    ]
    return list(dict.fromkeys(found))


def _metrics(blocks: list[Block], options: TableConfig) -> list[str]:
    return list({m: None for block in blocks for m in metrics_of(block.cells[0], options)})


def _ratios(ratios: tuple[float, ...]) -> str:
    return ", ".join(f"{ratio:g}" for ratio in ratios)


def _protocols(blocks: list[Block]) -> Iterator[str]:
    for protocol in dict.fromkeys(block.protocol for block in blocks):
        if protocol.ratio_meaning:
            yield f"Under {protocol.name} the ratio is the {protocol.ratio_meaning}."
    if some := [block for block in blocks if block.config.protocol.masks == "published"]:
        yield Detail(f"The masks are the published ones{on_datasets(some, blocks)}.")
    if some := [block for block in blocks if block.config.protocol.shared_draw]:
        yield f"All incomplete samples lose the same kernels{on_datasets(some, blocks)}."
    for options, some in group(blocks, _protocol_options).items():
        if options:
            yield f"The protocol's settings are {options}{on_datasets(some, blocks)}."
    spans = {block: [ratios_of(cell) for cell in block.cells if cell.parts] for block in blocks}
    usual = {block: max(lists, key=len) for block, lists in spans.items() if lists}
    for ratios, some in group(usual, usual.__getitem__).items():
        text = f"Ratios averaged{on_datasets(some, blocks)}: {_ratios(ratios)}."
        yield Detail(text) if len(set(usual.values())) == 1 else text
    for block, name, cells in rows_of(blocks):
        for ratios in (ratios_of(cell) for cell in cells if cell.parts):
            if ratios != usual[block]:
                yield (
                    f"{name}{on_datasets([block], blocks)} averages only {_ratios(ratios)}, and "
                    "is not ranked against means over other ratios."
                )


def _protocol_options(block: Block) -> str:
    return next((settings(record.run.options) for record in _scored(block.cells)), "")


def _stand_ins(blocks: list[Block]) -> Iterator[str]:
    for block in blocks:
        if why := block.info.stand_in:
            yield f"{block.info.title} is a stand-in for the paper's data. {why}"
        if block.protocol.builds_kernels and block.info.kernels_stand_in:
            yield f"The kernels on {block.info.title} are a stand-in. {block.info.kernels_stand_in}"


def _labels_in_views(blocks: list[Block]) -> Iterator[str]:
    """The text comes from today's card, so that older results get the note too."""
    for block in blocks:
        if (card := find_card(block.info.card)) and card.labels_in_views:
            yield f"Labels in the views, {block.info.title}: {card.labels_in_views}"


def _row_orders(blocks: list[Block]) -> Iterator[str]:
    def having(order: str) -> list[Block]:
        return [block for block in blocks if any(c.row_order == order for c in block.cells)]

    leaky = named(blocks, lambda cell: cell.row_order != "shuffled" and cell.is_order_dependent)
    if stored := having("stored"):
        by_class = listing(b.info.title for b in stored if b.info.sorted_by_class)
        warning = f" That order is sorted by class in {by_class}." if by_class else ""
        text = f"Stored row order{on_datasets(stored, blocks)}: rows come as in the file.{warning}"
        yield text if by_class else Detail(text)
    if ordered := having("sorted"):
        yield f"Sorted row order{on_datasets(ordered, blocks)}: rows are sorted by class."
    if leaky:
        yield f"Rows that are sorted by class can reveal the labels to these methods: {leaky}."


def _choices(blocks: list[Block]) -> Iterator[str]:
    """One note per row. Ratios and row orders with the same choice are named together."""
    for block, name, cells in rows_of(blocks):
        every, row = (
            [p for cell in cells for p in cell.singles],
            name + on_datasets([block], blocks),
        )
        several_orders = len({cell.row_order for cell in cells}) > 1
        tuned = group(
            (p for p in every if p.chosen_grid), lambda p: RULES[p.select].uses_own_labels
        )
        for with_labels, parts in tuned.items():
            rules = listing(
                f"best of {len(p.points)} grid points by {rule_words(p)}" for p in parts
            )
            by_point = group(parts, lambda p: _tally([*map(settings, p.chosen_grid.values())]))
            whole = len(by_point) == 1 and len(parts) == len(every)
            points = "; ".join(
                point + ("" if whole else f" {listing(_at(p, several_orders) for p in alike)}")
                for point, alike in by_point.items()
            )
            yield f"{_chosen(row, with_labels)} ({rules}): {points}."
        for starts in dict.fromkeys(filter(None, (part.best_start for part in every))):
            yield f"{_chosen(row, True)} (best of {starts} starts of k-means by ACC)."
        viewed = group((p for p in every if p.chosen_view), lambda p: p.select != "silhouette")
        for with_labels, parts in viewed.items():
            views = _tally(
                [f"view={view}" for p in parts for view in p.chosen_view.values()], "run"
            )
            merit = "ACC" if with_labels else "silhouette"
            yield f"{_chosen(row, with_labels)} (best view by {merit} in each run): {views}."


def _chosen(row: str, with_labels: bool) -> str:
    return (
        f"{CHOSEN} {row}, chosen with the labels"
        if with_labels
        else f"{row}, chosen without its labels"
    )


def _tally(choices: list[str], unit: str = "seed") -> str:
    counts = Counter(choices).most_common()
    if len(counts) == 1:
        return choices[0]
    return " or ".join(f"{choice} ({count(n, unit)})" for choice, n in counts)


def _at(cell: Cell, with_order: bool) -> str:
    ratio = [] if cell.ratio is None else [f"at ratio {cell.ratio:g}"]
    order = [f"in {cell.row_order} order"] if with_order or not ratio else []
    return " ".join(ratio + order)


def _origins(blocks: list[Block]) -> Iterator[str]:
    origins = [(c.method_info.origin, name) for _, name, cells in rows_of(blocks) for c in cells]
    for origin, meaning in _ORIGINS.items():
        if names := listing(name for kind, name in origins if kind == origin):
            yield Detail(f"{meaning}: {names}.") if origin == "user" else f"{meaning}: {names}."


def _scalings(blocks: list[Block]) -> Iterator[str]:
    """Unequal scalings can decide a ranking, unless each method has that of its own authors."""
    rows = [(name, cell) for _, name, cells in rows_of(blocks) for cell in cells]
    used = {how for _, cell in rows for how in cell.scalings}
    is_as_published = all({*cell.scalings} <= {cell.method_info.preprocess} for _, cell in rows)
    if sentence := scalings_sentence(rows):
        yield Detail(sentence) if len(used) == 1 or is_as_published else sentence


def _methods(blocks: list[Block]) -> Iterator[str]:
    if names := named(blocks, lambda cell: cell.method_info.reconstructed):
        yield f"Reconstructed without the authors' program or equations: {names}."
    cautions: dict[str, list[str]] = {}
    imputed: dict[str, list[tuple[Block, str]]] = {}
    for block, name, cells in rows_of(blocks):
        for part in (part for cell in cells for part in cell.singles):
            if note := part.method_info.note:
                cautions.setdefault(note, []).append(name)
            for how in filter(None, {record.run.impute for record in part.records.values()}):
                imputed.setdefault(how, []).append((block, name))
    for note, rows in cautions.items():
        names = listing(rows)
        yield note if note.startswith((f"{names} ", f"{names}'")) else f"{names}: {note}"
    for how, places in imputed.items():
        names, some = listing(name for _, name in places), [block for block, _ in places]
        yield f"Missing views filled in by {how} imputation: {names}{on_datasets(some, blocks)}."


def _costs(blocks: list[Block], metrics: list[str]) -> Iterator[str]:
    if lower := listing(METRICS[metric].title for metric in metrics if metric in LOWER_IS_BETTER):
        yield f"Lower is better for {lower}."
    if any(metric in COSTS for metric in metrics):
        records = _measured(blocks, metrics)
        names, mixed = timed_on(records)
        if mixed:
            yield f"Times come from {mixed} and are not comparable: {names}."
            yield "Times or memory from different machines are not ranked."
        elif records:
            threads = "" if records[0].hardware != records[0].cpu else " one thread of"
            yield f"Times are for one fit with one final k-means, on{threads}: {names}."


def _measured(blocks: list[Block], metrics: list[str]) -> list[Record]:
    records = _scored([cell for block in blocks for cell in block.cells])
    return [record for record in records if record.scores.keys() & set(metrics) & set(COSTS)]


def _measure_again(blocks: list[Block], metrics: list[str]) -> Iterator[str]:
    """The command that measures here what was measured elsewhere, or not at all."""
    if not (costs := set(metrics) & set(COSTS)):
        return
    cells = [c for block in blocks for c in block.cells if c.method_info.origin != "external"]
    newest = max(_scored(cells), key=lambda record: (not record.shipped, record.time), default=None)

    def is_from_elsewhere(record: Record) -> bool:
        assert newest
        return record.machine != newest.machine or not costs <= record.scores.keys()

    if names := dict.fromkeys(c.method for c in cells if any(map(is_from_elsewhere, c.scored))):
        options = " ".join(f"--rerun {shlex.quote(name)}" for name in names)
        yield f"To measure all on this machine, run the config again with: {options}"


def _paper(blocks: list[Block], options: TableConfig) -> Iterator[str]:
    found = [
        (block, name, metric, paper)
        for block, name, cells in rows_of(blocks)
        for cell in cells
        for metric in metrics_of(cell, options)
        if (paper := compare(cell, metric))
    ]
    if names := listing(n for _, n, cells in rows_of(blocks) if any(map(has_other_ratios, cells))):
        yield f"The paper averages the ratios 0.1 to 0.9, so other means are not compared: {names}."
    if not found:
        yield "No paper prints a figure for these datasets, protocols, ratios and methods."
        return
    tables = group(sorted({(p.paper, p.table) for *_, p in found}), lambda source: source[0])
    sources = listing(
        f"the {paper} paper's {plural(len(alike), 'Table')} {listing(x for _, x in alike)}"
        for paper, alike in tables.items()
    )
    yield f"Δ is ours minus the published figure, which is from {sources}."
    if any(paper.metric != metric for *_, metric, paper in found):
        yield (
            "Where a paper probably normalised NMI in another way, ours is given in that way, "
            "which the parentheses name. Such a column is not ranked."
        )
    if any(metric in COSTS for *_, metric, _ in found):
        yield "The paper's seconds are from other hardware and software: they show no speed-up."
    for erratum, alike in group(found, lambda item: item[3].erratum).items():
        if erratum:
            where = listing(block.info.title for block, *_ in alike)
            names = listing(name for _, name, *_ in alike)
            yield f"{ERRATUM} Probably a mistake in the paper, for {names} on {where}: {erratum}."


def _tests(blocks: list[Block], options: TableConfig) -> Iterator[str]:
    tested = [
        (block, bool(comparisons(block, rivals, metric, options)))
        for block in blocks
        for rivals in contests(block)
        for metric in metrics_of(rivals[0], options)
        if sum(cell.n(metric) > 0 and cell.is_ranked for cell in rivals) > 1
    ]
    if not tested:
        yield "No significance test: no two methods have all their scores on the same masks."
    if short := [block for block, done in tested if not done]:
        partly = any(done and block in short for block, done in tested)
        one = f"{options.against}, if it is ranked," if options.against else "the best method"
        yield (
            f"Too few seeds for a significance test{' in some comparisons' if partly else ''}"
            f"{on_datasets(short, blocks)}, so no marks there: it takes {MIN_SEEDS} that {one} "
            "shares with another."
        )


def _ranks(blocks: list[Block], metrics: list[str]) -> Iterator[str]:
    orders = list(dict.fromkeys(cell.row_order for block in blocks for cell in block.cells))
    for metric in metrics:
        for order in orders:
            if ranking := rank_methods(blocks, metric, order):
                in_order = f" in {order} order" if len(orders) > 1 else ""
                ranks = ", ".join(f"{name} {rank:.2f}" for name, rank in ranking.ranks.items())
                test = (
                    f"Friedman's test needs {MIN_FRIEDMAN} datasets and {MIN_FRIEDMAN} methods"
                    if ranking.p_value is None
                    else f"Friedman's test: p = {ranking.p_value:.2g}"
                )
                yield (
                    f"Mean ranks by {METRICS[metric].title}{in_order} "
                    f"over {listing(ranking.datasets)}: {ranks}. {test}.{ranking.caveat}"
                )


def run_notes(blocks: list[Block]) -> Iterator[str]:
    for kind in (_unfinished, _warnings, _revisions, _provenance):
        yield from kind(blocks)


def left_out(blocks: list[Block]) -> list[str]:
    """Why cells have no score, or no place."""
    return [*_skipped(blocks), *_unranked(blocks)]


def _scored(cells: list[Cell]) -> list[Record]:
    return [r for cell in cells for part in cell.singles for r in part.records.values()]


def _skipped(blocks: list[Block]) -> Iterator[str]:
    parts = (part for block in blocks for cell in block.cells for part in cell.singles)
    return (f"Skipped: {part.skipped}." for part in parts if part.skipped)


def _unfinished(blocks: list[Block]) -> Iterator[str]:
    """Notes on runs without a score, including those at grid points that were not chosen."""
    pending = Counter[bool]()
    for block, name, cells in rows_of(blocks):
        runs, row = (
            [run for cell in cells for run in cell.runs],
            name + on_datasets([block], blocks),
        )
        by_status = group(runs, lambda run: run.status)
        pending[cells[0].method_info.origin == "external"] += len(by_status.get("pending", ()))
        for status in ("failed", "timeout"):
            if lost := by_status.get(status):
                yield (
                    f"{row}: {len(lost):,} of {count(len(runs), 'run')} {GAP_WORDS[status]} and "
                    f"gave no score ({_short(lost[0].record.error or 'no message')})."
                )
        if kept := [run.record for run in by_status.get("ok", ()) if run.record.error]:
            yield (
                f"{row}: --rerun failed in {count(len(kept), 'run')}, so the earlier scores "
                f"stand ({_short(kept[0].error)})."
            )
        if any("unselected" in cell.gaps.values() for cell in cells):
            select = next(c.select for c in cells if "unselected" in c.gaps.values())
            other = "dataset" if select == "other-datasets" else "seed"
            yield f"{name}: select: {select} needs another finished {other} to choose a point by."
    if pending[False]:
        yield f"{count(pending[False], 'run')} pending: run the same config again to continue."
    if pending[True]:
        yield f"{count(pending[True], 'run')} pending: save the external labels, and run again."


def _unranked(blocks: list[Block]) -> Iterator[str]:
    if names := named(blocks, lambda cell: cell.is_unfinished_grid):
        yield f"The grid is unfinished, so there is no score or rank yet: {names}."
    if names := named(blocks, lambda cell: cell.gaps and cell.records):
        yield f"A mean over only the seeds that finished is shown, but not ranked: {names}."
    for block, name, cells in rows_of(blocks):
        if wrong := [found for cell in cells for found in cell.wrong_counts]:
            yield (
                f"{name}{on_datasets([block], blocks)} found {cluster_counts(wrong)} for "
                f"{block.info.n_classes} classes in {len(wrong):,} of "
                f"{count(len(_scored(cells)), 'run')}. Such cells are not ranked."
            )


def _warnings(blocks: list[Block]) -> Iterator[str]:
    capped = []
    for name, rows in group(rows_of(blocks), lambda row: row[1]).items():
        records = _scored([cell for *_, cells in rows for cell in cells])
        if stopped := sum(not record.converged for record in records):
            capped.append(f"{name} ({stopped:,} of {count(len(records), 'run')})")
        warned = kinds_of_warning(records)
        for kind in warned[:_WARNINGS_SHOWN]:
            example = ", for example" if len(set(kind)) > 1 else ""
            runs = f"{len(kind):,} of {count(len(records), 'run')}"
            text = f"{name} warned in {runs}{example}: {_short(kind[0])}"
            yield text if 2 * len(kind) >= len(records) else Detail(text)
        if len(warned) > _WARNINGS_SHOWN:
            more = len(warned) - _WARNINGS_SHOWN
            yield Detail(f"{name} gave {more:,} more warnings; see its records.")
    if capped:
        yield Detail(f"Stopped before converging: {listing(capped)}.")


def kinds_of_warning(records: list[Record]) -> list[list[str]]:
    """Messages that differ only in their numbers, at most one from a run. The commonest first."""
    kinds: dict[str, list[str]] = {}
    for record in records:
        new = (text for text in record.warnings if not _SAID_ELSEWHERE.search(text))
        for kind, text in {_NUMBER.sub("0", text): text for text in new}.items():
            kinds.setdefault(kind, []).append(text)
    return sorted(kinds.values(), key=len, reverse=True)


def _revisions(blocks: list[Block]) -> Iterator[str]:
    cells = (c for block in blocks for c in block.cells if c.method_info.origin != "external")
    for of_method in group(cells, lambda cell: cell.method).values():
        records = _scored(of_method)
        revisions = sorted({record.revision for record in records})
        files = Counter(name for name, _ in {item for r in records for item in r.loaded.items()})
        if len(revisions) > 1 or (changed := [name for name in files if files[name] > 1]):
            what = f"revisions {listing(revisions)}"
            what = (
                what
                if len(revisions) > 1
                else f"versions of {listing(sorted(x.removeprefix('./') for x in changed))}"
            )
            yield (
                f"This table mixes {what} of {of_method[0].method_info.title}. Run the older "
                "experiments again before comparing them."
            )


def _provenance(blocks: list[Block]) -> Iterator[str]:
    if names := named(blocks, lambda cell: cell.unconfirmed):
        yield f"Nothing shows which masks these external labels saw; save `case_id`: {names}."
    records = _scored([cell for block in blocks for cell in block.cells])
    if shipped := sum(record.shipped for record in records):
        yield (
            f"{shipped:,} of {count(len(records), 'run')} were not computed here, but taken from "
            "mvclust's stored results."
        )


def _short(message: str, limit: int = 240) -> str:
    """One line that keeps its end, where the file and line number are."""
    text = " ".join(one_line(message).split())
    return text if len(text) <= limit else f"{text[: limit - 60]} ... {text[-55:]}"
