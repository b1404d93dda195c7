"""`mvclust init`."""

import os
import shlex
from importlib.util import find_spec
from pathlib import Path
from typing import BinaryIO

import click

from mvclust._utils.files import Content, write_atomically
from mvclust.errors import InputError

_STARTER = Path(__file__).parent.parent / "starter"
_CONFIG, _METHOD, _DATA = "experiment.yaml", "my_method.py", "example.npz"


@click.command("init")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
@click.option("--torch", "deep", is_flag=True, help="Start from a small PyTorch autoencoder.")
@click.option("--matlab", is_flag=True, help="Start from a small function for MATLAB or Octave.")
def command(folder: Path, deep: bool, matlab: bool) -> None:
    """Write a commented config, a small method and example data.

    Prints the command that runs them. Nothing is overwritten.
    """
    if deep and matlab:
        raise InputError("give --torch or --matlab, but not both")
    config, method = (_STARTER / _CONFIG).read_bytes(), "my_method.m" if matlab else _METHOD
    if matlab:
        config = config.replace(b"my_method.py:MyMethod", b"my_method.m")
    contents: dict[str, Content] = {
        _CONFIG: config,
        method: (_STARTER / ("autoencoder.py" if deep else method)).read_bytes(),
        _DATA: _write_example,
    }
    for name in contents:
        if os.path.lexists(folder / name):
            raise InputError(f"{folder / name} exists already; use `mvclust init NEW_FOLDER`")
    for name, content in contents.items():
        write_atomically(folder / name, content)
    if deep and not find_spec("torch"):
        click.echo("Note: the method needs PyTorch: pip install 'mvclust[deep]'", err=True)
    click.echo(f"Wrote {_CONFIG}, {method} and {_DATA}. Run them with:", err=True)
    click.echo(f"mvclust run {shlex.quote(str(folder / _CONFIG))}")


def _write_example(file: BinaryIO) -> None:
    """Three noisy views of 200 synthetic samples in four classes."""
    import numpy as np

    rng = np.random.RandomState(0)
    labels = np.arange(200) % 4
    first, second, third = (rng.randn(4, d)[labels] + 2 * rng.randn(200, d) for d in (20, 30, 12))
    np.savez(file, view1=first, view2=second, view3=third, labels=labels)
