"""Putting figures and reports on disk. Each function returns its files, and notes for the user."""

from pathlib import Path
from typing import Any

from mvclust.errors import InputError, unknown
from mvclust.report.figures.gallery import images, plan
from mvclust.report.manuscript import write_manuscript
from mvclust.report.page import page
from mvclust.report.parts import Parts
from mvclust.results.summary import Cell
from mvclust.tex import one_line


def write_figures(cells: list[Cell], folder: Path, **options: Any) -> tuple[list[Path], list[str]]:
    gallery = plan(cells, **options)
    drawn = gallery.make(lambda chart: images(chart, ("pdf", "png")))
    gallery.insist_on(drawn)
    files = {folder / f"{name}.{end}": x for name, own in drawn.items() for end, x in own.items()}
    for file, content in files.items():
        folder.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    if drawn:
        # Earlier figures in the folder keep their captions.
        file = folder / "captions.txt"
        earlier = file.read_text("utf-8").splitlines() if file.exists() else []
        lines = [line for line in earlier if line.partition(":")[0] not in drawn]
        lines += [f"{name}: {one_line(gallery.charts[name].caption)}" for name in drawn]
        file.write_text("\n".join(lines) + "\n", "utf-8")
    return list(files), gallery.notes


def write_report(
    cells: list[Cell], out: Path | None, format: str, **options: Any
) -> tuple[list[Path], list[str]]:
    if format not in ("html", "latex"):
        raise unknown("format", format, ("html", "latex"))
    if format == "latex":
        out = out or Path("paper")
        if out.is_file() or out.suffix.lower() in (".tex", ".pdf", ".html"):
            raise InputError(f"--out {out}: LaTeX takes several files, so name a folder")
        return write_manuscript(Parts(cells, options, for_paper=True), out)
    out = out or Path("report.html")
    if out.suffix.lower() not in (".html", ".htm"):  # nor can it then overwrite a result
        raise InputError(
            f"--out {out}: the report is a web page, so end its name with .html, or ask for "
            "--format latex"
        )
    parts = Parts(cells, options)
    text = page(parts)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(text, encoding="utf-8")
    return [out], parts.gallery.skipped
