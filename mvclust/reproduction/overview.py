"""What `mvclust table` prints for a folder. For the stored results, it is the papers' tables."""

from pathlib import Path
from typing import Any

from mvclust.bundled import MANIFEST, SHIPPED
from mvclust.report.requests import given
from mvclust.report.tables.rendering import as_remark, in_format, render
from mvclust.report.tables.text import wrap
from mvclust.reproduction.exhibits import paper_tables
from mvclust.reproduction.papers import PAPERS, configs_of
from mvclust.results.cells import summarise
from mvclust.results.folder import read_experiment, read_results

#: These options only change how tables look. Any other asks for a choice among all the results.
_LOOKS = {"digits", "std", "notes", "significance", "vs_paper", "bare"}


def tables_at(path: Path, format: str = "text", *, terminal: bool = False, **options: Any) -> str:
    """The tables of the experiment in this folder, or of those under it."""
    names = sorted(file.parent.name for file in path.glob(f"*/{MANIFEST}"))
    shown = {key: [x for x in configs_of(PAPERS[key].tables) if x in names] for key in PAPERS}
    is_stored = path.resolve().name == SHIPPED and all(shown.values())
    is_drawn = format in ("text", "markdown", "latex", "html")
    if not (is_stored and is_drawn and given(options).keys() <= _LOOKS):
        return render(read_results(path, details=False), format, terminal=terminal, **options)
    parts = []
    for key, paper in PAPERS.items():
        cells = summarise([read_experiment(path / name) for name in shown[key]])
        heading = (
            f"The {paper.name} paper. `mvclust reproduce {key} --reuse stored` adds a verdict."
        )
        tables = paper_tables(paper, cells, **options)
        parts += [as_remark(heading, format), in_format(tables, format, terminal) + "\n"]
    others = [name for name in names if not any(name in own for own in shown.values())]
    listed = f"Other stored experiments, for `mvclust table stored/NAME`: {', '.join(others)}."
    return "\n\n".join([*parts, as_remark(wrap(listed, 100), format)])
