"""The command line. A command parses, calls and prints, and imports only when it runs."""

import atexit
import gc
import io
import sys
from typing import Any

import click

from mvclust._version import __version__
from mvclust.cli import cluster, data, experiments, init, methods, reports
from mvclust.errors import InputError


class _BadInput(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly on `mvclust table ... | head`
        except (InputError, OSError) as error:
            raise _BadInput(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="mvclust")
def main() -> None:
    """Fair, fast comparison tables for multi-view clustering.

    Start with `mvclust run iris`, which needs no download.

    The exit code is 0 if all went well, 1 if a run failed or a check found a difference, and 2 if
    the input was wrong.
    """
    for stream in (sys.stdout, sys.stderr):  # redirected, they are cp1252 on Windows: no λ or †
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    # Imports, plans and records make many objects and no cycles. Python's usual search for cycles
    # adds half to their time, and the one at exit a third of a second.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


for _command in (*experiments.COMMANDS, *reports.COMMANDS):
    main.add_command(_command)
for _module in (cluster, data, methods, init):
    main.add_command(_module.command)
