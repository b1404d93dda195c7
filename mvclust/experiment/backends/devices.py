"""The value of `--device`."""

import re
from collections.abc import Iterable, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from mvclust.errors import InputError

if TYPE_CHECKING:
    from mvclust.experiment.methods import Method

_DEVICE = re.compile(r"cpu|(cuda|mps|xpu)(:\d+)?")


def parse_devices(text: str | None) -> list[str]:
    """
    >>> parse_devices("CUDA:0, cuda:1")
    ['cuda:0', 'cuda:1']
    """
    devices = [] if text is None else [name.strip() for name in text.lower().split(",")]
    mixed = len(devices) > 1 and not all(":" in name for name in devices)
    if mixed or len(set(devices)) < len(devices) or not all(map(_DEVICE.fullmatch, devices)):
        raise InputError(
            f"--device takes cpu, cuda, or different GPUs such as cuda:0,cuda:1, not '{text}'"
        )
    return devices


def jobs_for(devices: list[str], jobs: int | None) -> int | None:
    """One worker for each GPU, unless the user has said how many."""
    return jobs or (len(devices) if devices and devices != ["cpu"] else None)


def check_devices(devices: Sequence[str], methods: "Iterable[Method]") -> None:
    """Refuse a kind of device that one of the built-in methods cannot use."""
    for method in methods:
        for device in devices if "device" in method.defaults else ():
            if not device.startswith(("cpu", "cuda")):
                raise InputError(
                    f"--device {device}: {method.info.title} runs only on cpu or cuda. Use one of "
                    "those, or run that method apart"
                )


def check_present(devices: Sequence[str]) -> None:
    """Refuse an Apple or Intel GPU that PyTorch does not find on this machine."""
    for device in devices:
        if device.startswith(("mps", "xpu")) and not is_present(device):
            raise InputError(f"--device {device}: PyTorch finds no such device here. Use cpu")


def is_present(device: str) -> bool:
    """Whether PyTorch can use this GPU on this machine."""
    if not find_spec("torch"):
        return False
    kind, _, index = device.partition(":")
    backend = getattr(import_module("torch"), kind, None)
    return backend is not None and int(index or 0) < backend.device_count()
