"""PyTorch in a method's hands: seeded and on one thread, without importing it for the others."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any


class Watch:
    """Seeds PyTorch now or, as an import hook, as soon as the method has imported it."""

    def __init__(self, seed: int) -> None:
        self.seed, self.threads = seed, 0
        if "torch" in sys.modules:
            self._start(sys.modules["torch"])

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name) if name == "torch" else None
        if spec:
            load = spec.loader.exec_module

            def load_and_start(torch: Any) -> None:
                load(torch)
                self._start(torch)

            spec.loader.exec_module = load_and_start
        return spec

    def facts(self, device: str, *, is_deep: bool) -> dict[str, str]:
        """For the record. A fit that has drawn from PyTorch's generator has trained a network."""
        facts, torch = {"device": device}, sys.modules.get("torch")
        if torch and self.threads:
            on_gpu = device.startswith("cuda") and torch.cuda.is_initialized()
            if is_deep or on_gpu or not torch.get_rng_state().equal(self._state):
                facts["torch"] = str(torch.__version__)
            if on_gpu:
                facts["gpu"] = torch.cuda.get_device_name(device)
        return facts

    def _start(self, torch: Any) -> None:
        torch.manual_seed(self.seed)
        self.threads, self._state = torch.get_num_threads(), torch.get_rng_state()
        torch.set_num_threads(1)


@contextmanager
def watching_pytorch(seed: int) -> Iterator[Watch]:
    watch: Any = Watch(seed)
    sys.meta_path.insert(0, watch)
    try:
        yield watch
    finally:
        sys.meta_path.remove(watch)
        if watch.threads:
            sys.modules["torch"].set_num_threads(watch.threads)


def untensored(value: Any) -> Any:
    """A tensor on any device as an array, and so each item of a list. The rest stays as it is."""
    if isinstance(value, list | tuple):
        return [untensored(item) for item in value]
    if not hasattr(value, "detach"):
        return value
    plain = value.detach().cpu()
    return (plain.double() if plain.is_floating_point() else plain).numpy()
