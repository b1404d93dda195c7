import click

command = click.Command("table")
