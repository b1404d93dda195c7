"""Our methods against iMML's, which run as any user's class does: same masks, same scoring."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import mvclust
from benchmarks.measure import show
from mvclust.results.reading import read_records

BBCSPORT = {"name": "random-missing", "ratios": 0.3, "masks": "published"}
HALF = {"name": "random-missing", "ratios": 0.5}
#: Our method, the peer's class, its scaling, the data, the protocol, the seeds and the target.
#: iMML leaves scaling to its user. Both sides get the same, except that CoFuse has its own.
MATCHES = [
    ("daimc", "DAIMC", "unit", "bbcsport", BBCSPORT, 1, 50),
    ("opimc", "OPIMC", "unit", "handwritten", HALF, 10, 2),
    ("opimc", "OPIMC", "zscore", "handwritten", HALF, 10, 2),
    ("cofuse", "NEMO", "zscore", "handwritten", HALF, 3, 10),
]
#: A peer's fit is stopped after this many seconds, and the ratio is then a lower bound.
PATIENCE = 45


def main() -> None:
    rows = []
    for ours, theirs, scaling, dataset, protocol, seeds, target in MATCHES:
        peer = {"name": f"imml.cluster:{theirs}", "label": "peer", "preprocess": scaling}
        own = {"name": ours} | ({} if ours == "cofuse" else {"preprocess": scaling})
        config = {"datasets": dataset, "protocol": protocol, "seeds": seeds}
        config |= {"methods": [own, peer | {"timeout": PATIENCE}], "metrics": ["acc", "seconds"]}
        with TemporaryDirectory() as out:
            frame = mvclust.run(config, out=out, jobs=1)
            statuses = {r.status for r in read_records(Path(out, "experiment")).values()}
        assert "failed" not in statuses
        means = frame.pivot(index="method", columns="metric", values="mean").dropna()
        seconds = means["seconds"]
        if "peer" in seconds:
            result = [_figures(means.loc["peer"]), f"{seconds['peer'] / seconds[ours]:.1f}×"]
        else:
            result = [f"stopped at {PATIENCE} s", f"over {PATIENCE / seconds[ours]:.0f}×"]
        work = f"{ours} on {dataset}, {protocol['ratios']:.0%} missing, n = {seeds}"
        rows.append(
            [work, f"{theirs} ({scaling})", _figures(means.loc[ours]), *result, f"{target}×"]
        )
    show(["Work", "iMML's", "Ours", "Theirs", "Ratio", "Target"], rows)


def _figures(means: Any) -> str:
    return f"{means['seconds']:.3g} s, ACC {means['acc']:.3f}"


if __name__ == "__main__":
    main()
