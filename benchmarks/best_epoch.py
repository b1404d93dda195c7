"""What GCFAgg and SCMVC would gain on Prokaryotic if the labels chose their epoch."""

from typing import Any

import numpy as np
import torch

import mvclust
from benchmarks.measure import show
from mvclust.methods import SCMVC, GCFAgg
from mvclust.methods.deep.gcfagg import fuse
from mvclust.methods.deep.networks import unit
from mvclust.metrics import score
from mvclust.numerics.kmeans import kmeans

_EPOCHS = 100


def acc_by_epoch(cls: Any, Xs: list[Any], truth: Any, seed: int) -> list[float]:
    """The ACC of k-means on the fused features, after 0, 1, … epochs of the contrast."""
    found, steps = [], iter(range(10**9))

    class Watched(cls):
        def _train(self, data: Any, rng: Any) -> Any:
            self.data = data
            return super()._train(data, rng)

        def _contrast(self, net: Any, Z: Any) -> Any:
            if next(steps) % (len(truth) // self.batch_size) == 0:
                with torch.no_grad():
                    codes = torch.cat(self.data.encode(net.eval().encoders), dim=1)
                    parts = codes.split(self.batch_size)
                    H = [unit(net.fusion(x)) if cls is SCMVC else fuse(net, x)[0] for x in parts]
                points, rng = torch.cat(H).double().numpy(), np.random.RandomState(0)
                found.append(score(truth, kmeans(points, self.n_clusters, rng, n_init=10))["acc"])
            return super()._contrast(net.train(), Z)

    model = Watched(len(set(truth)), epochs=_EPOCHS + 1, preprocess="paper", random_state=seed)
    model.fit(Xs)
    return found


def main() -> None:
    data, rows = mvclust.load("prokaryotic"), []
    for cls, seed in [(SCMVC, 0), (SCMVC, 1), (SCMVC, 2), (GCFAgg, 0), (GCFAgg, 1)]:
        order = np.random.RandomState(seed).permutation(data.n_samples)
        acc = 100 * np.array(
            acc_by_epoch(cls, [X[order] for X in data.views], data.labels[order], seed)
        )
        best = 1 + acc[1:].argmax()
        rows.append([cls.info.title, seed, *(f"{acc[i]:.1f}" for i in (10, 50, 100, best)), best])
    show(["Method", "Seed", "Epoch 10", "Epoch 50", "Epoch 100", "Best ACC", "At epoch"], rows)


if __name__ == "__main__":
    main()
