"""`mvclust init`."""

import shlex
import shutil
from pathlib import Path

import click

from mvclust.errors import InputError

_STARTER = Path(__file__).parent.parent / "starter"
_CONFIG, _METHOD, _DATA = "experiment.yaml", "my_method.py", "example.npz"


@click.command("init")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
def command(folder: Path) -> None:
    """Write a commented config, a small method and example data.

    Prints the command that runs them. Nothing is overwritten.
    """
    for name in (_CONFIG, _METHOD, _DATA):
        if (folder / name).exists():
            raise InputError(f"{folder / name} exists already; use `mvclust init NEW_FOLDER`")
    folder.mkdir(parents=True, exist_ok=True)
    for name in (_CONFIG, _METHOD):
        shutil.copyfile(_STARTER / name, folder / name)
    _write_example(folder / _DATA)
    click.echo(f"Wrote {_CONFIG}, {_METHOD} and {_DATA}. Run them with:", err=True)
    click.echo(f"mvclust run {shlex.quote(str(folder / _CONFIG))}")


def _write_example(file: Path) -> None:
    """Three noisy views of 200 synthetic samples in four classes."""
    import numpy as np

    rng = np.random.RandomState(0)
    labels = np.arange(200) % 4
    first, second, third = (rng.randn(4, d)[labels] + 2 * rng.randn(200, d) for d in (20, 30, 12))
    np.savez(file, view1=first, view2=second, view3=third, labels=labels)
