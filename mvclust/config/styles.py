"""The styles of tables. Configs, summaries and the command line all read them from here."""

from typing import NamedTuple


class Style(NamedTuple):
    """Where a table puts each score.

    `sections`, `rows` and each level of `columns` name an axis: Dataset, Method, Metric, Ratio,
    Row order, or Setting, which is the ratio and the row order together. `metrics` are shown
    unless the config names others. A style with `switches` has a column for each parameter in
    which its rows differ.
    """

    metrics: tuple[str, ...]
    sections: str
    rows: str
    columns: tuple[str, ...]
    in_percent: bool = True
    averages_ratios: bool = False
    switches: bool = False


_USUAL = ("acc", "nmi", "purity")
_BY_PAIRS = ("acc", "nmi", "ari", "f_score", "precision", "recall")

STYLES = {
    "mimb": Style(_USUAL, "Dataset", "Method", ("Metric", "Ratio")),
    "amkc": Style(_USUAL, "Metric", "Dataset", ("Method", "Row order"), averages_ratios=True),
    "elrta": Style(_BY_PAIRS, "Dataset", "Method", ("Metric", "Row order"), in_percent=False),
    "wide": Style(("acc", "nmi", "ari"), "Setting", "Method", ("Dataset", "Metric")),
    "ablation": Style(("acc", "nmi"), "Setting", "Method", ("Dataset", "Metric"), switches=True),
}
