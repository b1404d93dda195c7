import subprocess
import sys

import pytest
from click.testing import CliRunner

from mvclust.cli import main
from mvclust.methods import REGISTRY
from tests.lab import Lab


def test_help_imports_nothing_heavy():
    code = "import sys, mvclust.cli; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "scipy", "pandas", "pydantic", "sklearn"} & set(modules)


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "methods",
        "run cofuse.yaml",
        "run study.yaml",
        "leaderboard",
        "table stored/iris",
    ],
)
def test_a_command_that_fits_nothing_imports_no_slow_package(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lab, arguments = Lab(tmp_path), command.split()
    if arguments[0] == "run":
        lab.config(["cofuse"], "cofuse.yaml", seeds=1)
        lab.config(["concat", "daimc"], seeds=1)
        lab.cli(*arguments, "--jobs", "1")
    code = (
        "import atexit, sys, mvclust.cli\n"
        "atexit.register(lambda: print(*sys.modules))\n"
        "mvclust.cli.main()"
    )
    output = subprocess.check_output([sys.executable, "-c", code, *arguments], encoding="utf-8")
    modules = set(output.splitlines()[-1].split())
    assert "mvclust.cli" in modules
    slow = {"sklearn", "numba", "scipy.stats", "scipy.optimize", "pandas", "matplotlib", "torch"}
    assert not slow & modules


def test_methods_describes_one():
    def methods(*arguments):
        return CliRunner().invoke(main, ["methods", *arguments])

    assert "`lambda1=0.01`" in methods("MIMB").stdout
    assert "## Departures" in methods("MIMB").stdout
    assert (methods("mimbb").exit_code, "'mimb'" in methods("mimbb").stderr) == (2, True)


def test_methods_are_listed_by_family_with_their_year_and_growth():
    families = CliRunner().invoke(main, ["methods"]).stdout.split("\n\n")[:-1]
    rows = {
        line.split()[0]: (text.splitlines()[0], *line.split()[2:5])
        for text in families
        for line in text.splitlines()[3:]
    }
    assert rows.keys() == REGISTRY.keys()
    assert rows["rise"] == ("Anchors, for large data", "2025", "n", "n")
    assert rows["hcp-imsc"] == ("Incomplete views", "2022", "n³", "n²")
