"""`mvclust methods`."""

import click


@click.command("methods")
@click.argument("name", required=False)
def command(name: str | None) -> None:
    """List the methods, or describe one."""
    from tabulate import tabulate

    from mvclust.methods import REGISTRY, get, pages

    if name:
        click.echo(pages.page(name), nl=False)
        return
    rows = [(n, get(n).info.title, pages.needs(n), pages.remarks(n)) for n in REGISTRY]
    click.echo(tabulate(rows, ["name", "title", "takes", "remarks"]))
