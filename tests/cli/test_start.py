import subprocess
import sys

from click.testing import CliRunner

from mvclust.cli import main
from mvclust.methods import REGISTRY


def test_help_imports_nothing_heavy():
    code = "import sys, mvclust.cli; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "scipy", "pandas", "pydantic", "sklearn"} & set(modules)


def test_methods_lists_all_and_describes_one():
    def methods(*arguments):
        return CliRunner().invoke(main, ["methods", *arguments])

    assert [line.split()[0] for line in methods().stdout.splitlines()[2:]] == list(REGISTRY)
    assert "`lambda1=0.01`" in methods("MIMB").stdout
    assert "## Departures" in methods("MIMB").stdout
    assert (methods("mimbb").exit_code, "'mimb'" in methods("mimbb").stderr) == (2, True)
