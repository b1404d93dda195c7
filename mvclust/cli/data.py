"""`mvclust data`: list the dataset cards, fetch their files, look into a file."""

import json
from typing import Any

import click

from mvclust._utils.text import count
from mvclust.cli.data_options import layout_options, named_file, read
from mvclust.errors import InputError

_MOST_CLASSES_SHOWN = 30


@click.group("data")
def command() -> None:
    """List, fetch and inspect datasets."""


@command.command("list")
def list_cards() -> None:
    """Show the public datasets, and which of them are here."""
    from tabulate import tabulate

    from mvclust.data.cards import card_names, get_card
    from mvclust.data.downloads import find

    rows = []
    for card in map(get_card, card_names()):
        found = "here" if all(map(find, card.files)) else "to fetch"
        status = "your own" if card.needs_own_file else found if card.files else "built in"
        facts = {
            "stand-in": card.stand_in,
            "labels in views": card.labels_in_views,
            "untested": card.untested,
            "masks": card.masks,
        }
        notes = ", ".join(word for word, holds in facts.items() if holds)
        shape = card.shape
        views = len(shape.features) or None
        rows.append((card.name, shape.samples, views, shape.classes, status, notes, card.title))
    headers = ("name", "samples", "views", "classes", "files", "notes", "title")
    click.echo(tabulate(rows, headers, intfmt=","))


@command.command("fetch", short_help="Download public datasets.")
@click.argument("names", metavar="NAME...", nargs=-1)
@click.option("--all", "every", is_flag=True, help="Every dataset that has a public file.")
def fetch_cards(names: tuple[str, ...], every: bool) -> None:
    """Download the files and published masks of datasets, check them, and print their paths."""
    from mvclust.data.cards import card_names, get_card
    from mvclust.data.downloads import fetch

    if bool(names) == every:
        raise InputError("name the datasets to fetch, or pass --all")
    cards = [card for card in map(get_card, names or card_names()) if names or card.files]
    for card in cards:
        card.check_public()
    for card in cards:
        if not card.files:
            click.echo(f"{card.name} is built in; there is nothing to fetch.", err=True)
        if card.untested:
            click.echo(f"Note: {card.untested}", err=True)
        for file in (*card.files, *card.masks.values()):
            click.echo(fetch(file))


@command.command("inspect", short_help="Show what is read from files, and how.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--each", is_flag=True, help="Each FILE is a dataset; with --json, a line each.")
@layout_options
def inspect(files: tuple[str, ...], as_json: bool, each: bool, **layout: Any) -> None:
    """Show what is read from the files of one dataset, or from a card, and how.

    FILE is CSV or TSV, which may be compressed, or .mat, .npz, .npy, .mtx, .xlsx, .arff, .h5ad or
    .h5mu. The options are needed only where a message asks for one.
    """
    from mvclust.data.summary import summarise

    refused = 0
    for group in [[file] for file in files] if each else [list(files)]:
        try:
            for_group = [pair for pair in layout["per_file"] if named_file(pair[0], files) in group]
            summary = summarise(read(group, layout | {"per_file": for_group}))
        except InputError as error:
            if each:
                click.echo(f"Error: {error}\n", err=True)
                refused += 1
                continue
            if sum(file.lower().endswith((".mat", ".npz")) for file in files) > 1:
                raise InputError(f"{error}\nIf each file is a dataset, add --each") from None
            raise
        click.echo(json.dumps(summary) if as_json else _describe(summary))
        if each and not as_json:
            click.echo()
    if refused:
        raise InputError(f"{refused} of {len(files)} files could not be read")


def _describe(summary: dict[str, Any]) -> str:
    from tabulate import tabulate

    columns = {
        "view": summary["view_names"],
        "features": [f"{n:,}" for n in summary["n_features"]],
        "present": [f"{n:,}" for n in summary["n_present"]],
        "missing": [f"{rate:.1%}" for rate in summary["missing_rate"]],
        "zeros": [f"{share:.1%}" for share in summary["sparsity"]],
        "zero rows": [f"{n:,}" for n in summary["n_zero_rows"]],
        "storage": ["sparse" if is_sparse else "dense" for is_sparse in summary["sparse"]],
    }
    alignment = ("left", *["right"] * 5, "left")
    n_views, noun = summary["n_views"], "kernel" if summary["kind"] == "kernels" else "view"
    lines = [
        f"{summary['name']}: {summary['n_samples']:,} samples, {count(n_views, noun)}, "
        f"{summary['n_complete']:,} samples complete",
        "",
        tabulate(columns, "keys", disable_numparse=True, colalign=alignment),
        "",
    ]
    if sizes := summary["class_sizes"]:
        shown = ", ".join(map(str, sizes))
        if len(sizes) > _MOST_CLASSES_SHOWN:
            shown = f"{min(sizes)} to {max(sizes)}" if min(sizes) < max(sizes) else str(sizes[0])
        order = "sorted" if summary["sorted_by_class"] else "not sorted"
        lines.append(f"{len(sizes)} classes of {shown} samples. The rows are {order} by class.")
    return "\n".join(lines + [f"- {note}" for note in summary["notes"]])
