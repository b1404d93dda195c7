"""Write the generated pages, and the generated blocks of the others. `--check` only compares.

A block is the text between ``<!-- generated: NAME -->`` and ``<!-- end -->``.
"""

import re
import sys
from pathlib import Path

from mvclust.methods import REGISTRY, pages
from mvclust.report.tables.rendering import render_cells
from mvclust.results.cells import Cell, summarise
from mvclust.results.folder import read_results
from tools import datasets, findings, leaderboard, programs, protocols, reference, reproduction
from tools.markdown import table

ROOT = Path(__file__).parent.parent
_BLOCK = re.compile(r"(<!-- generated: (.*?) -->\n).*?(<!-- end -->)", re.DOTALL)


def block(name: str, cells: list[Cell]) -> str:
    """Its name is one of the cases below. ``acc EXPERIMENT,... [LABEL,...]`` is stored ACC."""
    match name.split(maxsplit=2):
        case ["reproduced"]:
            return reproduction.summary(cells)
        case ["findings"]:
            return findings.summaries()
        case ["printed", experiment]:
            own = [cell for cell in cells if cell.experiment == experiment]
            return f"```text\n{render_cells(own, 'text').rstrip()}\n```"
        case ["scalings"]:
            return leaderboard.scalings()
        case ["cards"]:
            return datasets.cards()
        case ["labels-in-views"]:
            return datasets.labels_in_views()
        case ["deep"]:
            return programs.deep(cells)
        case ["ranking", suite]:
            return leaderboard.ranking(suite)
        case ["leaders"]:
            return leaderboard.leaders()
        case ["suites"]:
            return leaderboard.suite_table()
        case ["coverage"]:
            return leaderboard.coverage()
        case ["standing", method]:
            return leaderboard.standing(method)
        case ["methods"]:
            return "\n\n".join(
                f"### {family}\n\n"
                + table(pages.COLUMNS, [[f"[`{n}`](methods/{n}.md)", *rest] for n, *rest in rows])
                for family, rows in pages.built_in_families().items()
            )
        case ["means", experiment]:
            own = [cell for cell in cells if cell.experiment == experiment]
            return render_cells(own, "markdown", style="wide", std=False, notes=False)
        case ["acc", experiments, *labels]:
            own = [c for name in experiments.split(",") for c in cells if c.experiment == name]
            own = [c for c in own if not labels or c.label in labels[0].split(",")]
            return render_cells(own, "markdown", metrics=["acc"], notes=False)
    raise ValueError(f"no generated block is called '{name}'")


def generate() -> dict[Path, str]:
    cells = summarise(read_results(ROOT / "results/stored"))
    texts = {
        file: _BLOCK.sub(lambda m: f"{m[1]}{block(m[2], cells)}\n{m[3]}", file.read_text("utf-8"))
        for file in (ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("docs/tutorials/*.md"))
    }
    for name in REGISTRY:
        texts[ROOT / f"docs/methods/{name}.md"] = pages.page(name) + programs.section(name, cells)
    texts[ROOT / "docs/findings.md"] = findings.page()
    texts[ROOT / "docs/commands.md"] = reference.commands()
    texts[ROOT / "docs/images/protocols.svg"] = protocols.picture()
    texts[ROOT / "docs/api.md"] = reference.api()
    return texts | {ROOT / path: text for path, text in reproduction.files(cells).items()}


def main() -> None:
    texts = generate()
    stale = [f for f, text in texts.items() if not f.exists() or f.read_text("utf-8") != text]
    if "--check" in sys.argv and stale:
        sys.exit(f"Stale: {', '.join(str(f.relative_to(ROOT)) for f in stale)}. Run `make docs`.")
    for file in stale:
        file.parent.mkdir(exist_ok=True)
        file.write_text(texts[file], "utf-8")
    if ROOT / "docs/leaderboard.md" in stale:
        leaderboard.draw(ROOT / "docs/images/leaderboard.png")
    if ROOT / "docs/findings.md" in stale:
        findings.draw(ROOT / "docs/images")


if __name__ == "__main__":
    main()
