"""Writing cases and their data for an outside program."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from mvclust._utils import memory
from mvclust._utils.files import Content, Output
from mvclust._utils.progress import note
from mvclust._utils.text import as_csv
from mvclust.config.loading import LoadedConfig
from mvclust.data.kernels import build_bank
from mvclust.errors import InputError, error_context
from mvclust.experiment.datasets import MaskedDataset, load_datasets
from mvclust.experiment.external.cases import CaseFile, Exports, stem_of
from mvclust.experiment.fit import plain_inputs
from mvclust.experiment.user_code.matlab import cell_array
from mvclust.numerics.arrays import Array

_MAT_BYTES = 2**31


def check_export(masked: MaskedDataset, *, as_cases: bool) -> None:
    """Refuse views that a .mat file or this machine's memory cannot hold, before building them."""
    n = masked.size.n
    if masked.gives_kernels:
        size = 8 * n**2 * masked.n_views
    else:
        size = 8 * n * masked.size.d if as_cases else masked.bytes
    needed, free = size * (3 if as_cases else 2), memory.available()
    remedy = "export with --no-data, and without --masked" if as_cases else "export with --no-data"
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
    loaded: LoadedConfig, out: Path, *, data: bool, masked: bool, force: bool
) -> dict[str, int]:
    """Write the config's cases, and its views either whole (`data`) or `masked` in each case.

    Returns each case's ID. If any file may not be written, none is.
    """
    config = loaded.config
    with error_context(loaded.origin):
        datasets = load_datasets(loaded)
        if any(dataset.changes_values for dataset in datasets.values()):
            data, masked = False, True  # The unchanged views would give the answer away.
        for name, dataset in datasets.items():
            for ratio in config.protocol.levels:
                dataset.check_seeds(ratio, config.seeds_of())
            with error_context(name):
                if data or masked:
                    check_export(dataset, as_cases=masked)
    places = list(product(config.protocol.levels, config.row_order, config.seeds_of()))
    names = [CaseFile(dataset, *place).name for dataset in datasets.values() for place in places]
    views = {x: out / "data" / f"{stem_of(x)}.mat" for x in datasets.values() if data}
    cases = [out / "cases" / f"{name}.{suffix}" for name in names for suffix in ("csv", "mat")]
    output = Output(_files_read(loaded, datasets.values()), force=force)
    output.check([*views.values(), out / "cases.csv", *cases])
    ids = {}
    for dataset in datasets.values():
        kernels_of = lru_cache(maxsize=1)(build_bank) if dataset.has_bank else lambda _: None
        if data:
            whole = kernels_of(dataset.dataset) or dataset.dataset.views
            output.write(views[dataset], _mat({"X": cell_array(whole)}))
        for place in places:
            case = CaseFile(dataset, *place)
            ids[case.name] = case.id
            variables = _case_variables(case)
            if masked:
                observed = replace(case.observed, bank=kernels_of(case.observed.dataset))
                variables["X"] = cell_array(plain_inputs(observed))
            output.write(out / "cases" / f"{case.name}.csv", _case_csv(case))
            output.write(out / "cases" / f"{case.name}.mat", _mat(variables))
    output.write(out / "cases.csv", f"{as_csv([('case', 'case_id'), *ids.items()])}\n".encode())
    try:
        Exports(loaded.base, config.name).add(ids)
    except OSError as error:
        note(f"Note: save `case_id` with the labels, since {error}")
    return ids


def _files_read(loaded: LoadedConfig, datasets: Iterable[MaskedDataset]) -> list[Path]:
    files = [file for masked in datasets for file in masked.dataset.files]
    files += [loaded.base / path for path in loaded.config.protocol.path or ()]
    return [*files, loaded.file] if loaded.file else files


def _case_csv(case: CaseFile) -> bytes:
    seen = case.observed
    views = {f"view{v}": present for v, present in enumerate(seen.present.T, 1)}
    columns = {"row": seen.order + 1, **views, **_told(case)}
    header, rows = [*columns], np.column_stack([*columns.values()]).tolist()
    return f"{as_csv([header, *rows])}\n".encode()


def _case_variables(case: CaseFile) -> dict[str, Any]:
    """MATLAB expects numbers to be floats."""
    return {
        "row": case.observed.order[:, None] + 1.0,
        "present": case.observed.present,
        **_told(case),
        "data_file": f"{stem_of(case.masked)}.mat",
        "seed": float(case.seed),
        "n_clusters": float(case.masked.size.c),
        "case_id": float(case.id),
    }


def _told(case: CaseFile) -> dict[str, Array]:
    aligned = case.observed.aligned
    return {} if aligned is None else {"aligned": aligned[:, None]}


def _mat(variables: dict[str, Any]) -> Content:
    from scipy.io import savemat

    return lambda stream: savemat(stream, variables)
