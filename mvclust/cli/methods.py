"""`mvclust methods`."""

import click


@click.command("methods")
@click.argument("name", required=False)
def command(name: str | None) -> None:
    """List the methods, or describe one."""
    from tabulate import tabulate

    from mvclust.methods import pages

    if name:
        click.echo(pages.page(name), nl=False)
        return
    for family, rows in pages.families().items():
        click.echo(f"{family}\n{tabulate(rows, pages.COLUMNS, disable_numparse=True)}\n")
    click.echo("Time and memory: how they grow with the number of samples, n.")
