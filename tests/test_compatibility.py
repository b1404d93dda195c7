"""The two promises: released programs work, and released results open.

The fixtures were written by the release, and are never regenerated.
"""

import inspect
import json
import shutil
from pathlib import Path
from pkgutil import resolve_name

import pytest

import mvclust
from mvclust.cli import main
from mvclust.config.schema import Config, MethodEntry, ProtocolConfig
from mvclust.results.folder import read_experiment, write_manifest
from mvclust.results.records import run_key
from tests.lab import Lab

FIXTURE = Path(__file__).parent / "fixtures/format-1"


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FIXTURE, tmp_path / "results/format-1")
    return Lab(tmp_path)


def saved_labels(folder):
    return [
        f"{run.method} {run.seed} {run.params} {''.join(map(str, run.labels))}"
        for run in mvclust.read_labels(folder).itertuples()
    ]


def test_gives_the_same_table_and_a_report(lab):
    assert lab.table() == sorted(FIXTURE.with_suffix(".csv").read_text().splitlines())
    lab.cli("report", "results", "--out", "report.html")
    assert "timed out" in Path("report.html").read_text("utf-8")


def test_its_runs_keep_their_keys():
    records = read_experiment(FIXTURE).records
    assert len(records) == 12
    for key, r in records.items():
        assert run_key(r.run, r.data, r.revision) == key


def test_a_users_class_from_the_first_release_still_shows_its_scores(lab):
    assert {
        row["n"] for row in lab.cells(FIXTURE.with_name("project-0.1") / "results").values()
    } == {"2"}


@pytest.mark.slow
@pytest.mark.parametrize("migrated", [False, True])
def test_a_project_of_the_second_release_opens_whole_and_is_not_computed_again(lab, migrated):
    project = shutil.copytree(FIXTURE.with_name("project-0.2"), Path("copied"))
    folder = project / "results/study"
    old = read_experiment(folder)
    if migrated:
        write_manifest(folder, old.manifest)
        assert json.loads((folder / "experiment.yaml").read_bytes())["format"] == 2
        assert read_experiment(folder) == old
    assert lab.table(folder) == sorted((project / "table.csv").read_text().splitlines())
    assert "Theirs¶" in lab.cli("table", folder).stdout
    assert saved_labels(folder) == (project / "labels.txt").read_text().splitlines()
    run = ["run", project / "study.yaml", "--out", folder.parent, "-j1"]
    result = lab.cli(*run, "--set", "preprocess=paper", code=1)
    assert "2 to run, 8 already" in result.stderr  # Only the two that timed out.
    assert lab.table(folder) == sorted((project / "table.csv").read_text().splitlines())
    assert "6 to run, 4 already" in lab.cli(*run, code=1).stderr  # BSV's four, now under `auto`.


@pytest.mark.slow
def test_a_project_of_the_third_release_opens_whole_and_is_not_computed_again(lab):
    project = shutil.copytree(FIXTURE.with_name("project-0.3"), Path("copied"))
    folder, suite = project / "results/leaderboard-study", project / "kept/leaderboard-study"
    assert saved_labels(folder) == (project / "labels.txt").read_text().splitlines()
    for results in folder, suite:
        assert lab.table(results) == sorted((project / "table.csv").read_text().splitlines())
        assert "Theirs¶" in lab.cli("table", results).stdout
    run = ["run", project / "study.yaml", "-j1"]
    assert lab.cli(*run, "--out", folder.parent).stderr.count(": 0 to run") == 2  # Both stages.
    assert lab.cli(*run, "--out", "new", "--reuse", suite).stderr.count(": 0 to run") == 2


@pytest.mark.parametrize("damage", ['"points": [99, ', '"dots": [0, ', '"points": ["a", '])
def test_a_damaged_manifest_is_refused(lab, damage):
    lab.config()
    lab.run()
    file = Path("results/study/experiment.yaml")
    file.write_text(file.read_text("utf-8").replace('"points": [0, ', damage), "utf-8")
    assert "damaged" in lab.cli("table", "results/study", code=2).stderr


def test_the_commands_and_names_that_the_docs_showed_are_still_there():
    for line in (FIXTURE.parent / "documented-0.3.txt").read_text().splitlines():
        name, _, listed = line.partition(":")
        wanted = listed.split()
        if "." in name:
            value = resolve_name(name) if name.count(".") > 1 else getattr(mvclust, name[8:])
            found = inspect.signature(value).parameters.values() if wanted else ()
            ordered = [
                x.name for x in found if x.kind == x.POSITIONAL_OR_KEYWORD and x.name in wanted
            ]
            assert set(wanted) <= {x.name for x in found}, name
            assert ordered == wanted[: len(ordered)], name
        else:
            command = main
            for word in name.split()[1:]:
                command = command.commands[word]
            assert set(wanted) <= {x for p in command.params for x in p.opts + p.secondary_opts}, (
                name
            )


@pytest.mark.parametrize(
    ("model", "keys"),
    [
        (Config, "name datasets protocol seeds repeats row_order preprocess repairs realign"),
        (Config, "methods tune paper_rows skip_unsuitable max_seconds"),
        (Config, "metrics table tables figures latex"),
        (ProtocolConfig, "name ratios masks shared_draw path reference noise multipliers"),
        (MethodEntry, "name label params grid trials select search_seeds best_start select_per"),
        (MethodEntry, "datasets ratios row_order seeds preprocess repairs impute realign"),
        (MethodEntry, "timeout max_seconds path cite"),
    ],
)
def test_every_released_config_key_is_still_one(model, keys):
    assert {*keys.split()} <= {*model.model_fields}
