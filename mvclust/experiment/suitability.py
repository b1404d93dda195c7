"""Whether a method can take a dataset as the protocol and its entry give it."""

from mvclust.config.schema import MethodEntry
from mvclust.data.realign import least_aligned, realigned
from mvclust.errors import InputError
from mvclust.experiment.datasets import MaskedDataset
from mvclust.experiment.grid import Grid
from mvclust.experiment.methods import Method
from mvclust.methods.suitability import DataTraits, Remedies, Unsuitable, check_suits


def check_entry(
    method: Method,
    entry: MethodEntry,
    grid: Grid,
    masked: MaskedDataset,
    ratio: float | None,
    seeds: range,
) -> None:
    name, kernels = f"'{masked.dataset.name}'", masked.gives_kernels
    remedies = Remedies(
        gaps="use zf-mkkm" if kernels else "add `impute: mean` to its entry",
        negative="add `preprocess: auto` to its entry",
    )
    if method.code:
        remedy = "give it an argument `kernel`, which is then set to 'precomputed'"
        remedies = remedies._replace(kernels=remedy)
    _check_realign(method, entry, masked, ratio)
    drops = entry.realign == "drop" and masked.count_aligned(ratio) < masked.size.n
    complete = bool(entry.impute) or (masked.is_complete(ratio) and not drops)
    negative = method.info.needs_non_negative and any(
        not scaling.suits_non_negative(has_negatives=masked.has_negatives)
        for scaling in grid.scalings(entry.preprocess)
    )
    view = max(grid.values("view", 0)) if method.info.single_view else 0
    traits = DataTraits(name, masked.n_views, kernels, complete, negative, None, masked.size.c)
    is_told = masked.protocol.tells_aligned and not entry.realign
    if method.info.needs_some_complete and (is_told or not complete):
        cases = (realigned(masked.case(ratio, seed), "drop") for seed in seeds)
        fewest = min(int(case.present.all(axis=1).sum()) for case in cases)
        at = f" at ratio {ratio:g}" if ratio else ""
        traits = traits._replace(name=name + at, n_complete=fewest)
    check_suits(method.info, traits, remedies, view)
    if kernels and entry.impute:
        raise InputError("impute fills features, not kernels; use zf-mkkm or mf-mkkm")
    if any(kernels != (kernel.value == "precomputed") for kernel in grid.axes.get("kernel", ())):
        given = "kernels" if kernels else "features"
        raise InputError(f"here {name} gives {given}; remove the parameter 'kernel'")


def _check_realign(
    method: Method, entry: MethodEntry, masked: MaskedDataset, ratio: float | None
) -> None:
    if not masked.protocol.tells_aligned:
        if entry.realign:
            raise InputError("realign belongs to the protocol unaligned; remove it")
    elif not entry.realign:
        if not method.info.takes_unaligned:
            own = ", or give it an argument `aligned`" if method.code else ""
            raise Unsuitable(
                f"{method.info.title} needs rows that correspond, but '{masked.dataset.name}' is "
                f"unaligned; add `realign: match` or `realign: drop` to its entry{own}"
            )
    elif (count := masked.count_aligned(ratio)) < masked.size.n:
        least = least_aligned(entry.realign, masked.case(ratio, 0).dataset.views)
        if count < least:
            raise Unsuitable(
                f"{method.info.title} with realign: {entry.realign} needs {least} aligned samples "
                f"or more, but '{masked.dataset.name}' at ratio {ratio:g} has {count}; give its "
                "entry smaller `ratios`"
            )
