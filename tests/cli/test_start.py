import subprocess
import sys

from click.testing import CliRunner

from mvclust.cli import main
from mvclust.methods import REGISTRY


def test_help_imports_nothing_heavy():
    code = "import sys, mvclust.cli; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "scipy", "pandas", "pydantic", "sklearn"} & set(modules)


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
