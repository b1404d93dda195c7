"""`mvclust bundle`: writing a bundle that has nothing private, and no path of this machine."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from mvclust import bundled
from mvclust._utils.files import write_atomically
from mvclust._utils.text import listing
from mvclust.bundles.files import Files, is_further_file, requirements
from mvclust.config.loading import load_config
from mvclust.config.schema import MethodEntry
from mvclust.errors import InputError, some, unknown
from mvclust.experiment.plan import Plan, make_plan
from mvclust.results.folder import CLASSES, MANIFEST, RECORDS, Results, write_manifest
from mvclust.results.manifest import Manifest, RecordedConfig
from mvclust.results.records import Record, pack_labels, run_key

CONFIG, SUBMISSION = "config.yaml", "submission.yaml"
_ROOTED = r"(?:/|~[/\\]|[A-Za-z]:[/\\])"
#: The folders of an absolute path, in a message or between quotes in code.
_FOLDERS = re.compile(rf"""(?<![\w./\\:]){_ROOTED}(?:[^/\\'"\n:,()]+[/\\]+)+""")
_IN_CODE = re.compile(rf"""['"]{_ROOTED}\w+[/\\]""".encode())

_README = """\
# {name}

This folder holds an experiment in multi-view clustering, made with mvclust {version}. It compares
{methods} on {datasets}.

```sh
pip install -r requirements.txt
mvclust table .        # prints the tables
mvclust check .        # scores the saved clusters again, and runs no code from this folder
mvclust check . --run  # fits the methods again, and compares
mvclust run config.yaml --out ../results
```

The last two commands run any code in this folder, so read that first.

| File | Content |
| --- | --- |
| `config.yaml` | The experiment's config |
| `experiment.yaml`, `runs.jsonl` | The records of the runs, with the clusters that each found |
| `classes.json` | The number of each sample's class, without any names or IDs |
| `requirements.txt` | The versions of the packages, under Python {python} |
"""


def bundle(results: Results, out: Path, methods: Collection[str], *, with_data: bool) -> list[str]:
    """Write the bundle, and give the lines that tell the user what is in it."""
    if out.exists() and any(out.iterdir()):
        raise InputError(f"{out} is not empty. Name a new folder, so that no other file is shared")
    plan = _plan(results, methods)
    records = [results.records[key] for key in plan.keys]
    files = Files.of(plan, records)
    packed = files.code | files.quoted | (files.data if with_data else {})
    absent = sorted(files.data.keys() - packed.keys())
    moved = {record.key: _moved(record, plan, files) for record in records}
    manifest = replace(_manifest(plan, files, moved), provenance=results.manifest.provenance)
    config = plan.config.model_dump(mode="json", exclude_defaults=True)
    config = files.rewritten(config | plan.config.model_dump(include={"preprocess", "repairs"}))
    _refuse_absolute_paths(config)
    classes = {name: pack_labels(x.labels) for name, x in plan.inputs.datasets.items()}
    texts = {
        "README.md": _readme(manifest, absent),
        CONFIG: yaml.safe_dump(
            config, sort_keys=False, allow_unicode=True, default_flow_style=None
        ),
        CLASSES: json.dumps(classes, indent=0) + "\n",
        "requirements.txt": "".join(f"{line}\n" for line in _requirements(plan, manifest)),
    }
    if _suite_rows(plan.name) is not None:
        texts[SUBMISSION] = _submission(manifest)
    contents = {name: text.encode() for name, text in texts.items()}
    contents[RECORDS] = b"".join(record.as_line() for record in moved.values())
    if taken := packed.keys() & {MANIFEST, *contents}:
        raise InputError(f"a bundle has its own {min(taken)}; rename {packed[min(taken)]}")
    contents |= {place: file.read_bytes() for place, file in packed.items()}
    for place, content in contents.items():
        write_atomically(out / place, content)
    write_manifest(out, replace(manifest, base=manifest.base and out))
    lines = [f"Packed in {out}:", *(f"  {place}" for place in sorted([MANIFEST, *contents]))]
    if absent:
        lines.append(f"Left out, since they may be private: {some(absent, 20)}. --data packs them.")
    if rooted := [place for place in files.code if _IN_CODE.search(contents[place])]:
        lines.append(f"Warning: your code names an absolute path in {listing(rooted)}.")
    return lines


def _plan(results: Results, methods: Collection[str]) -> Plan:
    """The plan of the rows to pack. It shows that the present code and data made their runs."""
    loaded = results.manifest.load_config(str(results.folder))
    entries, of_suite = loaded.config.methods, _suite_rows(results.name)

    def names(entry: MethodEntry) -> set[str]:
        facts = results.manifest.methods.get(entry.name)
        return {entry.row, entry.name, facts.title if facts else entry.row}

    known = {name for entry in entries for name in names(entry)}
    if lacking := set(methods) - known:
        raise unknown("method", min(lacking), known)
    kept = [entry for entry in entries if not methods or names(entry) & set(methods)]
    if not (kept := [entry for entry in kept if entry.row not in (of_suite or ())]):
        raise InputError(
            "these are the suite's own rows; enter a method with `mvclust leaderboard`"
        )
    changes: dict[str, Any] = {"methods": kept}
    if len(kept) < len(entries):
        changes |= {"tables": None, "figures": None, "latex": None}
    plan = make_plan(replace(loaded, config=loaded.config.model_copy(update=changes)))
    plan = plan.after_search(results.records)
    for run in plan.runs():
        record = results.records.get(run.key)
        method = plan.inputs.methods[run.description.method]
        if not record or record.status == "pending" or (record.ok and not method.made(record)):
            raise InputError(
                f"{run.description} has not been run with the present code and data. Run the "
                "experiment again first"
            )
    return plan


def _suite_rows(name: str) -> set[str] | None:
    """The rows that come with mvclust, if this is one of its suites."""
    if name.startswith(bundled.SUITE_PREFIX) and (file := bundled.configs().get(name)):
        return {entry.row for entry in load_config(file).config.methods}
    return None


def _moved(record: Record, plan: Plan, files: Files) -> Record:
    run = replace(record.run, method=files.names.get(record.run.method, record.run.method))
    code = plan.inputs.methods[record.run.method].code
    return replace(
        record,
        key=run_key(run, record.data, record.revision),
        run=run,
        error=_FOLDERS.sub("", record.error),
        traceback="",
        warnings=[_FOLDERS.sub("", text) for text in record.warnings],
        loaded={name: x for name, x in record.loaded.items() if is_further_file(code, name)},
        withdrawn=0,
    )


def _manifest(plan: Plan, files: Files, moved: dict[str, Record]) -> Manifest:
    manifest, cells = plan.manifest, []
    for cell in manifest.cells:
        name = files.names.get(cell.method, cell.method)
        is_named = cell.label == cell.method or cell.label.startswith(f"{cell.method} (")
        keys = (" ".join(moved[key].key for key in point.keys.split()) for point in cell.points)
        points = [replace(point, keys=x) for point, x in zip(cell.points, keys, strict=True)]
        label = cell.label.replace(cell.method, name, 1) if is_named else cell.label
        cells.append(replace(cell, method=name, label=label, points=points))
    methods = {}
    for name, facts in manifest.methods.items():
        defaults = {key: x for key, x in facts.defaults.items() if not re.match(_ROOTED, str(x))}
        methods[files.names.get(name, name)] = replace(facts, defaults=defaults)
    config = RecordedConfig(**files.rewritten(manifest.config.as_written()))
    return replace(manifest, config=config, methods=methods, cells=cells)


def _refuse_absolute_paths(value: Any, key: str = "") -> None:
    if isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            _refuse_absolute_paths(item, name if isinstance(name, str) else key)
    elif isinstance(value, str) and re.match(rf"{_ROOTED}\S", value):
        raise InputError(
            f"{key}: {value} is an absolute path, which a bundle must not hold. Write it relative "
            "to the current folder, and run again"
        )


def _requirements(plan: Plan, manifest: Manifest) -> Iterator[str]:
    versions = {name: x for name, x in manifest.provenance.versions.items() if name != "python"}
    if any(method.info.deep for method in plan.inputs.methods.values()):
        versions["mvclust[deep]"] = versions.pop("mvclust")
    yield from (f"{name}=={version}" for name, version in sorted(versions.items()))
    yield from (line for line in requirements(plan) if line.partition("==")[0] not in versions)


def _readme(manifest: Manifest, absent: list[str]) -> str:
    text = _README.format(
        name=manifest.name,
        version=manifest.provenance.versions.get("mvclust", ""),
        python=manifest.provenance.versions.get("python", ""),
        methods=listing(facts.title for facts in manifest.methods.values()),
        datasets=listing(facts.title for facts in manifest.datasets.values()),
    )
    if absent:
        text += (
            "\nTo fit the methods again, ask the authors for these files, and put them here:\n\n"
        )
        text += "".join(f"- `{place}`\n" for place in absent)
    return text


def _submission(manifest: Manifest) -> str:
    cards = sorted({card for facts in manifest.methods.values() for card in facts.chosen_on})
    return (
        "# The datasets whose labels you used to develop the method. Write [] for none.\n"
        f"development_datasets: {json.dumps(cards) if cards else ''}\n"
        "# True once somebody else has passed `mvclust check FOLDER --run`.\n"
        "rerun: false\n"
    )
