"""The value of `--device`."""

import re

from mvclust.errors import InputError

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
