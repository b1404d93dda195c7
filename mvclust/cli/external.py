import click

command = click.Command("external")
