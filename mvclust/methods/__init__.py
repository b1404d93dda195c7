"""The methods, by class (``from mvclust.methods import MIMB``) or by name (``get("mimb")``).

A method's module is imported when it is first asked for.
"""

from typing import Any

from mvclust.methods.registry import OURS, REGISTRY, get

__all__ = ["OURS", "REGISTRY", "get"]
_NAME_OF_CLASS = {target.partition(":")[2]: name for name, target in REGISTRY.items()}


def __getattr__(name: str) -> Any:
    if name not in _NAME_OF_CLASS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return get(_NAME_OF_CLASS[name])


def __dir__() -> list[str]:
    return [*__all__, *_NAME_OF_CLASS]
