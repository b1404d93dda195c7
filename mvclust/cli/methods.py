import click

command = click.Command("methods")
