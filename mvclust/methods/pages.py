"""A method's reference page, in Markdown, made from its `info`, parameters and docstring."""

import inspect
import re
from collections.abc import Iterable, Sequence
from textwrap import TextWrapper

from mvclust.errors import InputError
from mvclust.methods.cost import growth
from mvclust.methods.info import Info
from mvclust.methods.parameters import defaults
from mvclust.methods.registry import FAMILIES, FLOORS, OURS, REGISTRY, get, plugins

#: The columns of the list of methods.
COLUMNS = ("Name", "Title", "Year", "Time", "Memory", "Takes", "Remarks")


def families() -> dict[str, list[list[str]]]:
    """The `built_in_families`, and then a family of the installed plug-ins if there are any."""
    rows = built_in_families()
    for name in sorted(plugins()):
        try:
            row = _row(name)
        except InputError:
            row = [name, "", "", "", "", "", f"cannot be loaded; see `mvclust methods {name}`"]
        rows.setdefault("From other packages", []).append(row)
    return rows


def built_in_families() -> dict[str, list[list[str]]]:
    """For each family, a row with the `COLUMNS` for each of its methods, oldest first."""
    rows: dict[str, list[list[str]]] = {title: [] for title in FAMILIES.values()}
    for name, target in REGISTRY.items():
        rows[FAMILIES[target.partition(".")[0]]].append(_row(name))
    return {title: sorted(family, key=lambda row: row[2]) for title, family in rows.items()}


def _row(name: str) -> list[str]:
    info = get(name).info
    year = str(info.citation.year or "") if info.citation else ""
    time, memory = growth(info.seconds), growth(info.floats)
    return [name, info.title, year, time, memory, _takes(info), _remarks(name, info)]


def _takes(info: Info) -> str:
    """The data that the method takes, in a few words."""
    words = "kernels or features" if info.takes == "kernels" else "features"
    if info.needs_non_negative:
        words = f"non-negative {words}"
    return f"complete {words}" if info.needs_complete else words


def _cost(info: Info) -> str:
    amounts = {"seconds": info.seconds, "numbers in memory": info.floats}
    declared = ", and ".join(f"{amount} {unit}" for unit, amount in amounts.items() if amount)
    return f"about {declared} ([how to read it](../methods.md#cost))" if declared else ""


def _remarks(name: str, info: Info) -> str:
    setting = " is ".join(info.order_dependent_if or ())
    facts = {
        "ours": name.lower() == OURS,
        "floor": name.lower() in FLOORS,
        "one view": info.single_view,
        "depends on row order": info.order_dependent,
        f"depends on row order if {setting}": setting,
        "needs some complete samples": info.needs_some_complete,
        "takes unaligned rows": info.takes_unaligned,
        "reconstructed": info.reconstructed,
    }
    return ", ".join(fact for fact, holds in facts.items() if holds)


def page(name: str) -> str:
    cls = get(name)
    info = cls.info
    summary, sections = described(cls)
    if explained := _parameters(cls):
        sections.pop("Parameters", None)
        sections = {"Parameters": explained, **sections}
    settings = ", ".join(f"`{key}={value!r}`" for key, value in defaults(cls).items())
    module = "mvclust.methods" if name.lower() in REGISTRY else cls.__module__
    published = {"preprocess": cls.paper_scaling, **cls.unrepaired}
    facts = {
        "Name": f"`{name.lower()}` in a config, `{module}.{cls.__name__}` in Python",
        "Paper": info.citation,
        "Takes": _takes(info),
        "Cost": _cost(info),
        "Remarks": _remarks(name, info),
        "Note": info.note,
        "Defaults": settings,
        "As published": ", ".join(f"`{key}={value!r}`" for key, value in published.items()),
        "Search space": ", ".join(f"`{key}` in {_values(x)}" for key, x in info.search.items()),
        "Chosen with the labels of": ", ".join(info.chosen_on),
        "Revision": info.revision,
    }
    listed = _bullets(f"**{key}:** {value}" for key, value in facts.items() if value)
    rest = (f"## {heading}\n\n{body}" for heading, body in sections.items())
    return "\n\n".join([f"# {info.title}", summary, listed, *rest]) + "\n"


def _parameters(cls: type) -> str:
    """The list of its own parameters, and then of those that it shares with similar methods."""
    from mvclust.methods.base import Clusterer  # slow to import

    items: dict[str, str] = {}
    for base in cls.__mro__[: cls.__mro__.index(Clusterer)]:
        for item in re.split(r"\n(?=- )", described(base)[1].get("Parameters", "")):
            items.setdefault(item.partition(":")[0], item)
    return "\n".join(filter(None, items.values()))


def described(thing: object) -> tuple[str, dict[str, str]]:
    """Its docstring in Markdown: the opening, and the text under each heading."""
    summary, *rest = re.split(r"\n(\w[\w ]*)\n-{3,}\n", inspect.getdoc(thing) or "")
    sections = zip(rest[::2], rest[1::2], strict=True)
    return summary.strip(), {name: _markdown(name, body.strip()) for name, body in sections}


def _bullets(items: Iterable[str]) -> str:
    wrapper = TextWrapper(200, "- ", "  ", break_long_words=False, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, items))


def _values(values: Sequence[object]) -> str:
    return "{" + ", ".join(f"{x:g}" if isinstance(x, float) else str(x) for x in values) + "}"


def _markdown(heading: str, body: str) -> str:
    if heading == "Examples":
        return f"```pycon\n{body}\n```"
    if heading not in ("Parameters", "Attributes"):
        return body
    items = (item.partition("\n") for item in re.split(r"\n+(?=\S)", body))
    return _bullets(f"`{term}`: {' '.join(text.split())}".rstrip(": ") for term, _, text in items)
