"""Reading a table of 20,000 × 300 numbers, beside release 0.2 and `pandas.read_csv`.

`python -m benchmarks.reading` reads each form of the file in a new process for each reader.
The time is the CPU time of the call, without imports, and the best of three except for the slow
release. The memory is the peak of the process.
"""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

ROWS, COLUMNS = 20_000, 300
#: For each form: how it differs from a plain CSV file with a header and six decimals.
FORMS: dict[str, dict[str, Any]] = {
    "Header": {},
    "No header": {"header": False},
    "IDs and text labels": {"names": True},
    "Empty cells (5%)": {"gap": ""},
    "NA (5%)": {"gap": "NA"},
    "Semicolons, decimal commas": {"sep": ";", "decimal": ","},
    "Tabs": {"sep": "\t"},
    "Title line": {"title": "Measured in May\n"},
    "All 17 digits, IDs and labels": {"float_format": None, "names": True},
}


def write(
    path: Path, names: bool = False, gap: str | None = None, title: str = "", **options: Any
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Write one form of the table. Return the options that mvclust and pandas need to read it."""
    rng, layout = np.random.default_rng(0), {}
    frame = pd.DataFrame(rng.normal(size=(ROWS, COLUMNS))).add_prefix("x")
    if gap is not None:
        frame, layout["fill"] = frame.mask(rng.random(frame.shape) < 0.05), "mean"
    if names:
        frame["label"], layout["id_column"] = rng.choice(["fox", "owl", "bee"], ROWS), "id"
        frame.insert(0, "id", [f"{i:06}" for i in range(ROWS)])
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(title)
        frame.to_csv(file, index=False, na_rep=gap or "", **{"float_format": "%.6f"} | options)
    for_pandas = {key: options[key] for key in ("sep", "decimal") if key in options}
    header = title.count("\n") if options.get("header", True) else None
    return layout, for_pandas | {"header": header}


def read(reader: str, path: str, options: str) -> None:
    """Print the CPU seconds of one reading and the peak memory of this process in MB."""
    keys = json.loads(options)
    if reader == "pandas":
        start = time.process_time()
        pd.read_csv(path, **keys)
    else:
        from mvclust.data.loading import DataSource, load

        start = time.process_time()
        assert load(DataSource(path=path, **keys)).views[0].shape == (ROWS, COLUMNS)
    seconds = time.process_time() - start
    # `getrusage` is not used, because it includes the peak of the parent process.
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    print(json.dumps([seconds, int(peak) / 1000]))


def in_new_process(root: Path, reader: str, path: Path, options: dict[str, Any]) -> list[float]:
    command = [sys.executable, "-P", __file__, "--read", reader, str(path), json.dumps(options)]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(root)}))


def main() -> None:
    from benchmarks.measure import show
    from benchmarks.release import both_sides

    rows = []
    with both_sides() as (release, now):
        path = now.folder / "table.csv"
        for form, differences in FORMS.items():
            layout, for_pandas = write(path, **differences)
            old = in_new_process(release.code, "mvclust", path, layout)
            readers = ("mvclust", path, layout), ("pandas", path, for_pandas)
            trials = [[in_new_process(now.code, *reader) for reader in readers] for _ in range(3)]
            new, peer = map(min, zip(*trials, strict=True))
            figures = (f"{seconds:.2f} s, {peak:,.0f} MB" for seconds, peak in (old, new, peer))
            ratios = (
                f"{a[0] / b[0]:.1f}×, {a[1] / b[1]:.1f}×" for a, b in [(old, new), (new, peer)]
            )
            rows.append([form, *figures, *ratios])
    show(["File", "0.2", "Now", "pandas", "0.2 / now", "Now / pandas"], rows)


if __name__ == "__main__":
    read(*sys.argv[2:]) if "--read" in sys.argv else main()
