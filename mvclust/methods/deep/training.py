"""The training loop of every deep method."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from mvclust._utils.progress import track
from mvclust.methods.deep.pytorch import Tensor, torch


def adam(parameters: Iterable[Any], rate: float, beta2: float = 0.999) -> Any:
    return torch.optim.Adam(parameters, rate, (0.9, beta2), fused=True)


def batches(rows: Tensor, size: int, *, drop_short: bool = False) -> list[Tensor]:
    """The rows in a new order, cut into batches. Batch normalisation cannot take a single row."""
    first, *rest = rows[torch.randperm(len(rows)).to(rows.device)].split(size)
    return [first, *(batch for batch in rest if len(batch) >= (size if drop_short else 2))]


def train(
    stage: str,
    loss: Callable[[Tensor, float], Tensor],
    optimiser: Any,
    rows: Tensor,
    epochs: int,
    batch_size: int,
    *,
    drop_short: bool = False,
    schedule: Callable[[float], float] = lambda time: 1.0,
    clip: float | None = None,
    after_step: Callable[[], object] = lambda: None,
) -> list[float]:
    """Take a step on `loss(batch, time)` for each batch of `rows`; give each epoch's mean loss.

    `time` counts the epochs, the present step included, so it lies in (e − 1, e] during epoch e.
    `schedule(time)` scales the learning rates, and `clip` caps the norm of the whole gradient.
    """
    groups, curve = optimiser.param_groups, []
    for epoch in track(range(epochs), stage):
        steps, total = batches(rows, batch_size, drop_short=drop_short), 0.0
        for done, batch in enumerate(steps, 1):
            time = epoch + done / len(steps)
            for group in groups:
                group["lr"] = group.setdefault("initial_lr", group["lr"]) * schedule(time)
            optimiser.zero_grad()
            (value := loss(batch, time)).backward()
            if clip:
                parameters = [parameter for group in groups for parameter in group["params"]]
                torch.nn.utils.clip_grad_norm_(parameters, clip, foreach=True)
            optimiser.step()
            after_step()
            total += value.detach()
        curve.append(finite(float(total) / len(steps), stage))
    return curve


def finite(loss: float, stage: str) -> float:
    if not math.isfinite(loss):
        raise FloatingPointError(f"{stage} diverged; scale the data, or lower learning_rate")
    return loss
