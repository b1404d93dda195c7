import click

command = click.Command("data")
