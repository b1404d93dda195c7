"""Our methods against iMML's, which run as any user's class does: same masks, same scoring."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import mvclust
from benchmarks.measure import show
from mvclust.results.folder import read_records

BBCSPORT = {"name": "random-missing", "ratios": 0.3, "masks": "published"}
HALF = {"name": "random-missing", "ratios": 0.5}
OPIMC = {"name": "opimc", "params": {"chunk_size": 250}}  # iMML's default
#: Our entry, the peer's class, its scaling, the data, the protocol and the seeds.
#: iMML leaves scaling to its user. Both sides get the same.
MATCHES = [
    ({"name": "daimc", "preprocess": "unit"}, "DAIMC", "unit", "bbcsport", BBCSPORT, 1),
    (OPIMC | {"preprocess": "unit"}, "OPIMC", "unit", "handwritten", HALF, 20),
    (OPIMC | {"preprocess": "zscore"}, "OPIMC", "zscore", "handwritten", HALF, 20),
    ({"name": "nemo", "preprocess": "zscore"}, "NEMO", "zscore", "handwritten", HALF, 5),
]
#: A peer's fit is stopped after this many seconds, and the ratio is then a lower bound.
PATIENCE = 45


def main() -> None:
    rows = []
    for entry, theirs, scaling, dataset, protocol, seeds in MATCHES:
        peer = {"name": f"imml.cluster:{theirs}", "label": "peer", "preprocess": scaling}
        ours = entry["name"]
        config = {"datasets": dataset, "protocol": protocol, "seeds": seeds, "repairs": False}
        config |= {"methods": [entry, peer | {"timeout": PATIENCE}], "metrics": ["acc", "seconds"]}
        with TemporaryDirectory() as out:
            frame = mvclust.run(config, out=out, jobs=1)
            statuses = {r.status for r in read_records(Path(out, "experiment")).values()}
        assert "failed" not in statuses and ("timeout" not in statuses or seeds == 1)
        means = frame.pivot(index="method", columns="metric", values="mean").dropna()
        seconds = means["seconds"]
        if "peer" in seconds:
            result = [_figures(means.loc["peer"]), f"{seconds['peer'] / seconds[ours]:.1f}×"]
        else:
            result = [f"stopped at {PATIENCE} s", f"over {PATIENCE / seconds[ours]:.0f}×"]
        work = f"{ours} on {dataset}, {protocol['ratios']:.0%} missing, n = {seeds}"
        rows.append([work, f"{theirs} ({scaling})", _figures(means.loc[ours]), *result])
    show(["Work", "iMML's", "Ours", "Theirs", "Ratio"], rows)


def _figures(means: Any) -> str:
    return f"{means['seconds']:.3g} s, ACC {means['acc']:.3f}"


if __name__ == "__main__":
    main()
