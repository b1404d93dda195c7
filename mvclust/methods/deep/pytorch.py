"""PyTorch, imported on first use, so that the deep methods can be listed without it."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, TypeAlias

from mvclust.errors import InputError, need

Tensor: TypeAlias = Any
Network: TypeAlias = Any


class _Lazy:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # doctest and pickle probe for these
            raise AttributeError(name)
        return getattr(import_module(self._module), name)


torch, nn, F = _Lazy("torch"), _Lazy("torch.nn"), _Lazy("torch.nn.functional")


@contextmanager
def seeded(title: str, seed: int, device: str) -> Iterator[None]:
    """Seed PyTorch for one fit, and leave its generators as they were.

    Numbers too small for float32's normal form become 0 meanwhile. A saturated softmax and Adam's
    moments make many of them, and a CPU takes far longer over each.
    """
    need("torch", "deep", title)
    gpus = _gpus(device)
    with torch.random.fork_rng(gpus, device_type="cuda"):
        for generator in (
            torch.default_generator,
            *(torch.cuda.default_generators[i] for i in gpus),
        ):
            generator.manual_seed(seed)
        torch.set_flush_denormal(True)
        try:
            with torch.enable_grad():
                yield
        finally:
            torch.set_flush_denormal(False)


def _gpus(device: str) -> list[int]:
    if device == "cpu":
        return []
    index, count = torch.device(device).index, torch.cuda.device_count()
    if (index or 0) >= count:
        raise InputError(
            f"the device is {device}, but PyTorch finds {count} GPUs here. Use "
            "cpu, or install a CUDA build of PyTorch"
        )
    return [torch.cuda.current_device() if index is None else index]
