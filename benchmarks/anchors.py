"""Linear methods on 10,000 and 100,000 samples: `python -m benchmarks.anchors [NAME...]`."""

import sys

from benchmarks.large import fit
from benchmarks.measure import show
from mvclust.methods import REGISTRY


def main() -> None:
    rows = []
    linear = [*(name for name in REGISTRY if REGISTRY[name].startswith("anchor.")), "opmc"]
    for name in sys.argv[1:] or linear:
        small, large = fit(name, 10_000), fit(name, 100_000)
        seconds = f"{small.seconds:.2f} / {large.seconds:.1f}"
        growth, acc = f"{large.seconds / small.seconds:.1f}×", f"{small.acc:.3f} / {large.acc:.3f}"
        rows.append([name, seconds, growth, f"{large.gigabytes:.2f}", acc])
    show(["Method", "Seconds at 10,000 / 100,000", "Ratio", "Peak GB", "ACC"], rows)


if __name__ == "__main__":
    main()
