import click

command = click.Command("cluster")
