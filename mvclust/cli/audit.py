import click

command = click.Command("audit")
