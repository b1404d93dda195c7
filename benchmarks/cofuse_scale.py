"""CoFuse's time, peak memory and ACC as the number of samples grows, beside exact neighbours.

Exact neighbours take quadratic time, so that fit is most of the wait.
"""

import argparse

from benchmarks import large
from benchmarks.measure import show


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--exact-up-to", type=int, default=100_000, metavar="N")
    parser.add_argument("--data", choices=large.DATA, default="gaussian")
    options = parser.parse_args()
    rows, seconds = [], {}
    for n in sorted(options.sizes):
        fit = large.fit("cofuse", n, options.data)
        seconds[n] = fit.seconds
        growth = f"{fit.seconds / seconds[n // 10]:.1f}×" if n / 10 in seconds else ""
        row = [f"{n:,}", f"{fit.seconds:.1f}", growth, f"{fit.gigabytes:.2f}", f"{fit.acc:.4f}"]
        if n <= options.exact_up_to:
            exact = large.fit("cofuse", n, options.data, search="exact")
            rows.append([*row, f"{exact.acc:.4f}", f"{exact.seconds:.1f}"])
        else:
            rows.append([*row, "", ""])
    headers = ["Samples", "Seconds", "Against n/10", "Peak GB", "ACC", "Exact ACC", "Exact seconds"]
    show(headers, rows)


if __name__ == "__main__":
    main()
