"""What each paper prints, and the bundled configs that reproduce it."""

from dataclasses import dataclass, field
from typing import Any

from mvclust.errors import unknown


@dataclass(frozen=True)
class Exhibit:
    """A table or a figure. Its `options` are those of a config's `tables` or `figures`."""

    number: str
    configs: tuple[str, ...]
    options: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Paper:
    """`name` is that in `published.csv`, and `runs` the number behind each printed mean.

    The configs of a table are named after their datasets. Those of `tuned` and `best_start` are
    only for the verdicts.
    """

    name: str
    runs: int
    tables: tuple[Exhibit, ...]
    figures: tuple[Exhibit, ...]
    tuned: tuple[str, ...]
    best_start: tuple[str, ...]


def configs_of(exhibits: tuple[Exhibit, ...]) -> list[str]:
    return list(dict.fromkeys(name for exhibit in exhibits for name in exhibit.configs))


def _sweep(number: str, parameter: str) -> Exhibit:
    options = {"kind": "sweep", "methods": f"MIMB {parameter}"}
    return Exhibit(number, ("mimb-sweeps", "mimb-sweeps-images"), options)


_MIMB_FIGURES = ("bbcsport", "3sources", "bdgp", "caltech101-7")
_AMKC = ("iris", "libras", "seeds", "isolet", "cifar", "caltech256")
_ELRTA = ("bbc4view", "bbcsport-544", "still-db")
_TIMED = "dimsc,lt-msc,ecmsc,t-svd-msc,glsr,lmsc,glta,etlmsc,elrta"

PAPERS = {
    "mimb": Paper(
        name="MIMB",
        runs=5,
        tables=(
            Exhibit("II", ("bbcsport", "3sources", "orl")),
            Exhibit("III", ("bdgp", "caltech101-7", "caltech101-20")),
        ),
        figures=(
            Exhibit("2", _MIMB_FIGURES, {"kind": "tsne", "methods": "mimb", "ratio": 0.3}),
            _sweep("3", "lambda1"),
            _sweep("4", "beta"),
            _sweep("5", "r"),
            _sweep("6", "lambda2 and lambda3"),
            Exhibit("7", _MIMB_FIGURES, {"kind": "convergence", "methods": "mimb"}),
        ),
        tuned=("mimb-tuned", "bdgp-tuned"),
        best_start=("bbcsport-best-start", "3sources-best-start", "bdgp-best-start"),
    ),
    "amkc": Paper(
        name="AMKC",
        runs=10,
        tables=(
            Exhibit("2", _AMKC, {"metrics": "acc"}),
            Exhibit("3", _AMKC, {"metrics": "nmi"}),
            Exhibit("4", _AMKC, {"metrics": "purity"}),
        ),
        figures=(
            Exhibit("2", ("iris-recovery",), {"kind": "ratio", "metrics": "are"}),
            Exhibit("3", _AMKC, {"kind": "ratio", "metrics": "acc"}),
            Exhibit("4", _AMKC, {"kind": "ratio", "metrics": "nmi"}),
            Exhibit("5", _AMKC, {"kind": "ratio", "metrics": "purity"}),
            Exhibit("6", ("amkc-fillings",), {"kind": "ratio", "metrics": "acc"}),
            Exhibit("7", _AMKC, {"kind": "convergence", "methods": "amkc"}),
        ),
        tuned=("amkc-tuned",),
        best_start=("amkc-best-start",),
    ),
    "elrta": Paper(
        name="ELRTA",
        runs=10,
        tables=(
            Exhibit("1", ("bbc4view",)),
            Exhibit("2", ("bbcsport-544",)),
            Exhibit("3", ("still-db",)),
            Exhibit("4", _ELRTA, {"metrics": "seconds", "style": "amkc", "methods": _TIMED}),
        ),
        figures=(
            Exhibit("2", _ELRTA, {"kind": "convergence", "methods": "elrta"}),
            Exhibit("3", ("elrta-sweep",), {"kind": "sweep"}),
        ),
        tuned=("elrta-tuned",),
        best_start=("elrta-best-start",),
    ),
}


def get_paper(name: str) -> Paper:
    if name.lower() not in PAPERS:
        raise unknown("paper", name, PAPERS)
    return PAPERS[name.lower()]
