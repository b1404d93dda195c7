"""The memory of the driver and two workers together, on Isolet's ten kernels of 311 MB."""

import subprocess
import sys
import time
from contextlib import suppress
from tempfile import TemporaryDirectory

import psutil

from benchmarks.measure import show


def proportional_size(root: psutil.Process) -> int:
    """Pages that several processes map, as they do the bank's, count once in this sum."""
    total = 0
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total


def main() -> None:
    # The highest ratios need the most memory. Further arguments go to `mvclust run`.
    sets = ["--set", "protocol.ratios=[0.8, 0.9]", *sys.argv[1:]]
    with TemporaryDirectory() as out:
        command = [sys.executable, "-m", "mvclust", "run", "isolet", "-j2", "--out", out, *sets]
        driver, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
        while driver.poll() is None:
            peak = max(peak, proportional_size(driver))
            time.sleep(0.2)
    assert driver.returncode == 0
    row = ["Six methods at the ratios 0.8 and 0.9", f"{peak / 1e9:.1f} GB", "under 10 GB"]
    show(["Work", "Peak", "Target"], [row])


if __name__ == "__main__":
    main()
