"""Putting figures and reports on disk. Each function returns its files, and notes for the user."""

from pathlib import Path
from typing import Any

from mvclust._utils.files import Output
from mvclust._utils.tex import one_line
from mvclust.errors import InputError, unknown
from mvclust.report.contents import Parts
from mvclust.report.figures.gallery import images, plan
from mvclust.report.html_report import page
from mvclust.report.latex_report import manuscript
from mvclust.results.cells import Cell


def write_figures(
    cells: list[Cell], folder: Path, *, force: bool = False, **options: Any
) -> tuple[list[Path], list[str]]:
    gallery = plan(cells, **options)
    drawn = gallery.make(lambda chart: images(chart, ("pdf", "png")))
    gallery.insist_on(drawn)
    files = {
        folder / f"{name}.{end}": x
        for name, by_format in drawn.items()
        for end, x in by_format.items()
    }
    captions = folder / "captions.txt"
    if drawn:  # Earlier figures in the folder keep their captions.
        earlier = captions.read_text("utf-8", "replace").splitlines() if captions.is_file() else []
        lines = [line for line in earlier if line.partition(":")[0] not in drawn]
        lines += [f"{name}: {one_line(gallery.charts[name].caption)}" for name in drawn]
        files[captions] = ("\n".join(lines) + "\n").encode()
    written, kept = Output(_files_of(cells), force=force).refresh(files)
    return [file for file in written if file != captions], gallery.notes + kept


def write_report(
    cells: list[Cell], out: Path | None, format: str, *, force: bool = False, **options: Any
) -> tuple[list[Path], list[str]]:
    if format not in ("html", "latex"):
        raise unknown("format", format, ("html", "latex"))
    output = Output(_files_of(cells), force=force, named=out)
    if format == "latex":
        out = out or Path("paper")
        if out.is_file() or out.suffix.lower() in (".tex", ".pdf", ".html"):
            raise InputError(f"--out {out}: LaTeX takes several files, so name a folder")
        parts = Parts(cells, options, for_paper=True)
        files, notes = manuscript(parts, parts.tables, parts.gallery)
        written, kept = output.refresh({out / name: files[name] for name in sorted(files)})
        return written, notes + kept
    out = out or Path("report.html")
    if out.suffix.lower() not in (".html", ".htm"):
        raise InputError(
            f"--out {out}: the report is a web page, so end its name with .html, or ask for "
            "--format latex"
        )
    output.check([out])
    parts = Parts(cells, options)
    output.write(out, page(parts).encode())
    return [out], parts.gallery.skipped


def _files_of(cells: list[Cell]) -> list[Path]:
    experiments = {cell.results.folder: cell.results for cell in cells}
    return [file for results in experiments.values() for file in results.files]
