"""The manual's examples work. Blocks marked `sh` and `python` are run, in the page's order."""

import re
import shlex
from pathlib import Path

import pytest

from mvclust.cli import main
from mvclust.config.loading import load_config
from mvclust.config.schema import Config, MethodEntry
from mvclust.config.yaml_text import parse_yaml
from tests.lab import Lab

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("docs/reproduction/*")])
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def commands(text):
    lines = (line.removeprefix("$ ") for line in text.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("mvclust ")]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda p: p.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lab = Lab(tmp_path)
    (tmp_path / "results").mkdir()
    (tmp_path / "results/stored").symlink_to(ROOT / "results/stored")
    for language, text in blocks(page):
        if language == "python":
            exec(text, {})
        elif language == "yaml" and {"datasets", "methods"} <= parse_yaml(text).keys():
            assert load_config(parse_yaml(text)).config.methods
        elif language == "sh":
            for arguments in commands(text):
                lab.cli(*arguments)
        elif language == "console":  # these need files, a cluster or hours: check their options
            for name, *arguments in commands(text):
                command = main.commands[name]
                command = command.commands[arguments[0]] if name == "data" else command
                known = {option for p in command.params for option in p.opts + p.secondary_opts}
                assert {word.split()[0] for word in arguments if word.startswith("-")} <= known


@every_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        file = page.parent / target if target else page
        assert file.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_every_config_key_is_documented():
    text = (ROOT / "docs/configs.md").read_text("utf-8")
    assert {*Config.model_fields, *MethodEntry.model_fields} <= set(re.findall(r"`(\w+)`", text))
