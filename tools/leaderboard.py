"""The leaderboard's blocks and figure in the docs."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean

import numpy as np
from scipy.stats import rankdata

from mvclust.config.loading import load_config
from mvclust.data.preprocess import PAPER
from mvclust.leaderboard import rendering, suites
from mvclust.leaderboard.entries import DEFAULT, Entrant
from mvclust.leaderboard.figure import front_image
from mvclust.leaderboard.ranking import RANKED
from mvclust.leaderboard.uncertainty import share_interval
from mvclust.methods.registry import OURS
from mvclust.report.tables.markdown import markdown
from mvclust.report.tables.model import TUNED_ON
from mvclust.reproduction.summary import points
from tools.markdown import table

stored_board = cache(suites.stored_board)


def suite_table() -> str:
    rows = []
    for name, file in suites.bundled_suites().items():
        config = load_config(file).config
        protocol = f"`{config.protocol.name}`"
        if config.protocol.ratios:
            protocol += f" at {', '.join(map(str, config.protocol.ratios))}"
        if config.realign:
            protocol += f", with `realign: {config.realign}`"
        sizes = (config.seeds, len(config.methods), f"{config.max_seconds or np.inf:g}")
        datasets = ", ".join(source.name for source in config.datasets)
        terms = (f"`{config.preprocess}`", "yes" if config.tune else "no")
        rows.append([f"`{name}`", protocol, *(str(x).replace("inf", "") for x in sizes), *terms])
        rows[-1].append(datasets)
    headers = ["Suite", "Protocol", "Seeds", "Methods", "Limit (s)", "Scaling", "Tuned", "Datasets"]
    return table(headers, rows)


def leaders() -> str:
    """The first rows of each suite, and where our method and the simplest baseline stand."""
    rows = []
    for name in suites.bundled_suites():
        ranked = stored_board(name).parts[RANKED]
        by_label = {row.entrant.label: row for row in ranked}
        ours, simplest = by_label[OURS], by_label["knn-spectral"]
        first = ", ".join(row.entrant.name for row in ranked[:3])
        sizes = (len(ranked), sum(row.tier == 1 for row in ranked))
        n_new = len(ours.entrant.new_datasets)
        on_new = f"{ours.place_elsewhere}, on {n_new} datasets" if n_new else "no new data"
        rows.append([f"`{name}`", first, *sizes, simplest.place, ours.place, on_new])
    headers = ["Suite", "The first three", "Ranked methods", "In tier 1", "Rank of kNN-spectral"]
    return table([*headers, "Rank of CoFuse", "Its rank on new data"], rows)


def ranking(suite: str) -> str:
    """At the defaults. The page's prose has the legend, and the command the notes."""
    bare = replace(rendering.ranking(stored_board(suite)), legend=[], notes=[], remarks=[])
    return re.sub(r"([ -])\1+", r"\1", markdown(bare))


def standing(method: str) -> str:
    """On each dataset, its ACC beside that of the best other method that uses no labels."""
    rows = []
    for board in map(stored_board, ("standard", "large")):
        own = next(entrant for entrant in board.entrants if entrant.label == method)
        fair = (x for x in board.entrants if not (x.used_labels or x.any_cell.is_floor))
        rivals = [entrant for entrant in fair if entrant is not own]
        for name, cell in own.cells.items():
            scores = {e.name: e.cells[name].mean("acc") or 0 for e in rivals if name in e.cells}
            best, acc = max(scores, key=scores.__getitem__), cell.mean("acc") or 0
            figures = (points(acc), best, points(scores[best]))
            title = board.title(name) + TUNED_ON * cell.is_tuned_on_dataset
            rows.append([title, *figures, f"{100 * (acc - scores[best]):+z.1f}"])
    return table(["Dataset", own.name, "Best other", "Its ACC", "Lead"], rows)


def paired_acc(first: Entrant, second: Entrant) -> np.ndarray:
    """Their ACC as two columns, on the datasets where both have a score of their own setting."""
    names = first.cells.keys() & second.cells.keys() - {*first.untuned, *second.untuned}
    pairs = [[x.cells[name].mean("acc") for x in (first, second)] for name in sorted(names)]
    return np.array(pairs, dtype=float).reshape(-1, 2)


def beside_defaults(setting: str) -> dict[str, np.ndarray]:
    """By method of `standard`, `paired_acc` of this setting and of its defaults."""
    every = [x for x in stored_board("standard").every if not x.any_cell.is_floor]
    defaults = {x.label: x for x in every if x.setting == DEFAULT}
    pairs = {x.name: paired_acc(x, defaults[x.label]) for x in every if x.setting == setting}
    return {name: scores for name, scores in pairs.items() if len(scores)}


def scalings() -> str:
    rows = [(name, len(x), *x.mean(axis=0)) for name, x in beside_defaults(PAPER).items()]
    rows = sorted((row for row in rows if row[2] != row[3]), key=lambda row: row[2] - row[3])
    mean = (f"**Mean of {len(rows)} methods**", "", *(fmean(x[i] for x in rows) for i in (2, 3)))
    return table(
        ["Method", "Datasets", "As published", "Default", "Change"],
        [
            [name, str(count), points(old), points(new), f"{100 * (new - old):+z.1f}"]
            for name, count, old, new in (*rows, mean)
        ],
    )


def whole_scores() -> tuple[list[Entrant], np.ndarray]:
    """The ranked methods of `standard` that have every dataset, and their ACC on each."""
    board = stored_board("standard")
    ranked = (row.entrant for row in board.parts[RANKED])
    rows = [entrant for entrant in ranked if len(entrant.cells) == len(board.datasets)]
    return rows, np.array([[x.cells[name].mean("acc") for name in board.datasets] for x in rows])


def coverage(n_draws: int = 400) -> str:
    """How often an interval from a few datasets holds the mean rank on all of them."""
    rng = np.random.RandomState(0)
    worlds = {
        "The scores of `standard`": whole_scores()[1],
        "30 equal methods": rng.randn(30, 5000),
        "30 methods whose means span four deviations": np.linspace(0, 4, 30)[:, None]
        + rng.randn(30, 5000),
    }
    rows = []
    for name, scores in worlds.items():
        n_rivals, found = len(scores) - 1, []
        shares = (rankdata(-scores.round(12), axis=0) - 1) / n_rivals
        for size in (6, 16):
            covered = []
            for row, truth in zip(shares, shares.mean(axis=1), strict=True):
                samples = rng.choice(row, (n_draws, size))
                ends = (share_interval(x.mean(), x, n_rivals) for x in samples)
                covered.append(fmean(low <= truth <= high for _, low, high in ends))
            found.append(f"{fmean(covered):.1%} (at least {min(covered):.0%})")
        rows.append([name, *found])
    return table(["Datasets drawn from", "6 datasets", "16 datasets"], rows)


def draw(file: Path) -> None:
    file.write_bytes(front_image(stored_board("standard"), "png", dpi=130))
