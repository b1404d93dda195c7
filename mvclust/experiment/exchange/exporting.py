"""Writing cases and their data."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from mvclust import memory
from mvclust.data.kernels import build_bank
from mvclust.errors import InputError
from mvclust.experiment.datasets import MaskedDataset
from mvclust.experiment.exchange.cases import CaseFile, stem_of
from mvclust.experiment.fitting import Case, plain_inputs
from mvclust.numerics.arrays import Array, Matrix
from mvclust.spreadsheet import as_text

_MAT_BYTES = 2**31


def check_export(masked: MaskedDataset, *, as_cases: bool) -> None:
    """Refuse views that a .mat file or this machine's memory cannot hold, before building them."""
    n = masked.size.n
    if masked.gives_kernels:
        size = 8 * n**2 * masked.n_views
    else:
        size = 8 * n * masked.size.d if as_cases else masked.bytes
    needed, free = size * (3 if as_cases else 2), memory.available()
    remedy = "export with --no-data" + ", and without --masked" * as_cases
    if size >= _MAT_BYTES:
        raise InputError(
            f"its views take {memory.gigabytes(size)}, over the 2 GB of a .mat variable; {remedy}"
        )
    if needed > free:
        raise InputError(
            f"writing its views needs about {memory.gigabytes(needed)} of memory, and "
            f"{memory.gigabytes(free)} are available; {remedy}"
        )


def export(
    masked: MaskedDataset, cases: Iterable[CaseFile], out: Path, *, data: bool, as_cases: bool
) -> dict[str, int]:
    """Write a dataset's cases, and its views whole or masked in each. Gives the cases' IDs."""
    from scipy.io import savemat

    bank = build_bank(masked.dataset) if masked.has_bank and (data or as_cases) else None
    if data:
        (out / "data").mkdir(parents=True, exist_ok=True)
        savemat(out / "data" / f"{stem_of(masked)}.mat", {"X": _cell(bank or masked.dataset.views)})
    (out / "cases").mkdir(parents=True, exist_ok=True)
    header = ",".join(["row", *(f"view{v + 1}" for v in range(masked.n_views))])
    ids = {}
    for case in cases:
        ids[case.name] = case.id
        row, stem = case.order[:, None] + 1, out / "cases" / case.name
        table = np.hstack([row, case.present])
        np.savetxt(f"{stem}.csv", table, "%d", ",", header=header, comments="")
        numbers = {"seed": case.seed, "n_clusters": masked.size.c, "case_id": ids[case.name]}
        variables = {
            "row": row * 1.0,
            "present": case.present,
            "data_file": f"{stem_of(masked)}.mat",
        }
        if as_cases:
            variables["X"] = _cell(
                plain_inputs(Case(masked.dataset, case.order, case.present, bank))
            )
        savemat(f"{stem}.mat", variables | {name: float(x) for name, x in numbers.items()})
    return ids


def write_index(ids: dict[str, int], out: Path) -> None:
    """Each case's ID, for programs that read no .mat files."""
    lines = ["case,case_id", *(f"{as_text(name)},{case_id}" for name, case_id in ids.items())]
    (out / "cases.csv").write_text("\n".join(lines) + "\n", "utf-8")


def _cell(views: list[Matrix]) -> Array:
    cell = np.empty(len(views), dtype=object)
    for v, X in enumerate(views):
        cell[v] = X
    return cell
