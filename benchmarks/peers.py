"""Our methods against iMML's, which run as any user's class does: same masks, same scoring."""

from tempfile import TemporaryDirectory

import mvclust
from benchmarks.measure import show

BBCSPORT = {"name": "random-missing", "ratios": 0.3, "masks": "published"}
HALF = {"name": "random-missing", "ratios": 0.5}
#: Our method, the peer's class, the data, the protocol, the seeds and the target ratio.
MATCHES = [
    ("daimc", "DAIMC", "bbcsport", BBCSPORT, 1, 50),
    ("opimc", "OPIMC", "handwritten", HALF, 5, 2),
    ("cofuse", "NEMO", "handwritten", HALF, 3, 10),
]
#: iMML leaves scaling to its user, so each of its methods gets the better of these.
SCALINGS = {"DAIMC": ["unit"], "OPIMC": ["unit", "zscore"], "NEMO": ["zscore"]}


def main() -> None:
    rows = []
    for ours, theirs, dataset, protocol, seeds, target in MATCHES:
        peers = [
            {"name": f"imml.cluster:{theirs}", "label": scaling, "preprocess": scaling}
            for scaling in SCALINGS[theirs]
        ]
        config = {"datasets": dataset, "protocol": protocol, "seeds": seeds}
        config |= {"methods": [ours, *peers], "metrics": ["acc", "seconds"]}
        with TemporaryDirectory() as out:
            frame = mvclust.run(config, out=out, jobs=1)
        assert not frame["failed"].any()
        means = frame.pivot(index="method", columns="metric", values="mean")
        peer = means.loc[means.drop(ours)["acc"].idxmax()]
        pair = (means.loc[ours], peer)
        figures = [f"{side['seconds']:.3g} s, ACC {side['acc']:.3f}" for side in pair]
        ratio = peer["seconds"] / means.loc[ours, "seconds"]
        work = f"{ours} on {dataset}, {protocol['ratios']:.0%} missing, n = {seeds}"
        rows.append([work, f"{theirs} ({peer.name})", *figures, f"{ratio:.1f}×", f"{target}×"])
    show(["Work", "iMML's", "Ours", "Theirs", "Ratio", "Target"], rows)


if __name__ == "__main__":
    main()
