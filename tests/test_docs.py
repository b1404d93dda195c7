"""The manual's examples work, in the page's order.

Blocks marked `sh` and `python` are run, and so is a `console` block of the README or a tutorial
that shows output or uses the leaderboard. A block after "Save this as `FILE`" is saved.
"""

import re
import shlex
from pathlib import Path

import pytest

from mvclust import __version__
from mvclust.cli import main
from mvclust.config.loading import load_config
from mvclust.config.schema import Config, MethodEntry
from mvclust.config.yaml_text import parse_yaml
from tests.lab import Lab

ROOT = Path(__file__).parent.parent
EVERY = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
PAGES = [page for page in EVERY if page.parent.name != "methods"]
TUTORIALS = [ROOT / "README.md", *ROOT.glob("docs/tutorials/*")]
_BLOCK = r"(?:Save this as `([^`]+)`[^\n]*\n\n)?^```(\w+)\n(.*?)^```"


def named(page):
    needs_data = [pytest.mark.data] * (page.name in ("README.md", "rank.md"))
    return pytest.param(page, id=str(page.relative_to(ROOT)), marks=needs_data)


def blocks(page):
    return re.findall(_BLOCK, page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def words(text):
    return " ".join(text.split())


def commands(text):
    lines = (line.removeprefix("$ ") for line in text.splitlines())
    lines = (line.partition(" > ")[0] for line in lines if line.startswith("mvclust "))
    return [shlex.split(line, comments=True)[1:] for line in lines]


@pytest.mark.slow
@pytest.mark.parametrize("page", [named(page) for page in PAGES if blocks(page)])
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lab = Lab(tmp_path)
    for file, language, text in blocks(page):
        shown = [line for line in text.splitlines() if not line.startswith(("$", "..."))]
        if file:
            Path(file).write_text(text)
        if language == "python":
            exec(text, {})
        elif language == "yaml" and {"datasets", "methods"} <= parse_yaml(text).keys():
            assert load_config(parse_yaml(text)).config.methods
        elif language == "sh":
            for arguments in commands(text):
                lab.cli(*arguments)
        elif language == "console" and (shown or "leaderboard" in text) and page in TUTORIALS:
            printed = words(" ".join(lab.cli(*arguments).output for arguments in commands(text)))
            assert [line for line in shown if words(line) not in printed] == []
        elif language == "console":  # these need files, a cluster or hours: check their options
            for name, *arguments in commands(text):
                command = main.commands[name]
                command = command.commands[arguments[0]] if name == "data" else command
                known = {option for p in command.params for option in p.opts + p.secondary_opts}
                assert {word.split()[0] for word in arguments if word.startswith("-")} <= known


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        file = page.parent / target if target else page
        assert file.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_pages_and_lines_are_short():
    for page in EVERY:
        assert page.stat().st_size <= 25_000, page
        assert max(map(len, page.read_text("utf-8").splitlines())) <= 300, page


def test_the_version_is_the_same_everywhere():
    assert parse_yaml((ROOT / "CITATION.cff").read_text())["version"] == __version__
    assert re.findall(r"## (\d.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"))[0] == __version__


def test_every_config_key_is_documented():
    text = (ROOT / "docs/configs.md").read_text("utf-8")
    assert {*Config.model_fields, *MethodEntry.model_fields} <= set(re.findall(r"`(\w+)`", text))
