"""What a table's marks mean. It stays with the table even where the notes do not."""

from mvclust.config.outputs import TableConfig
from mvclust.report.model import CHOSEN, ERRATUM, HOME, OUTCOMES, QUOTED
from mvclust.report.naming import named
from mvclust.report.placing import Placed
from mvclust.results.blocks import Block
from mvclust.results.choosing import rows_named
from mvclust.results.significance import ALPHA, TIE
from mvclust.results.summary import Cell


def legend(placed: list[Placed], blocks: list[Block], options: TableConfig, full: str) -> list[str]:
    cells = [cell for block in blocks for cell in block.cells]
    marks = {mark for item in placed for mark in item.entry.mark}
    meanings = {
        f"In parentheses: the difference from {full}.": full,
        f"{CHOSEN} Parameters or a view chosen with the labels.": any(c.used_labels for c in cells),
        f"{HOME} The method's defaults or departures were chosen with this dataset's labels, "
        "which flatters the score.": HOME in marks,
        f"{QUOTED} Quoted from the cited work: not run here, and neither ranked nor tested.": any(
            cell.quoted for cell in cells
        ),
        f"{ERRATUM} Probable erratum in print.": ERRATUM in marks,
        _tests(blocks, cells, options): any(item.entry.outcome for item in placed),
    }
    return [meaning for meaning, is_used in meanings.items() if is_used]


def _tests(blocks: list[Block], cells: list[Cell], options: TableConfig) -> str:
    win, tie, loss = (OUTCOMES[outcome] for outcome in ("win", "tie", "loss"))
    close = f"{tie} Within {100 * TIE:g} points ({TIE:g}) of it. Unmarked: these seeds cannot tell."
    rule = f"Paired t-tests over seeds at level {ALPHA}, with Holm's correction"
    if options.against:
        one = named(blocks, set(rows_named(cells, options.against)).__contains__)
        return (
            f"{win} Worse than {one}, which wins. {loss} Better. {close} {rule}; a tie takes "
            "evidence too."
        )
    return f"{win} Worse than the best. {close} {rule} and one for picking the best afterwards."
