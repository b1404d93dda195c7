"""Results folders with chosen scores, written in format 1, which is the simpler to write."""

import itertools
import json

import numpy as np
import yaml

from mvclust.results.folder import read_experiment

HOSTILE = "a_b & 50% <script>x</script>"
SCORES = ("acc", "nmi", "purity", "ari", "f_score", "precision", "recall")


def noisy(mean, seeds=5, spread=0.02, seed=0):
    return (mean + spread * np.random.default_rng(seed).standard_normal(seeds)).tolist()


def point(scores, grid=None, view=None):
    """Each seed's score is its ACC, a dict of scores, "failed", "timeout" or "pending"."""
    return {"scores": scores, "grid": grid or {}, "view": view}


def cell(method, scores=None, *, points=None, record=None, run=None, **fields):
    """`record` and `run` add fields to each of its records and their descriptions."""
    return {
        "label": method,
        "method": method,
        "dataset": "toy",
        "ratio": None,
        "row_order": "shuffled",
        "params": {},
        "select": "best",
        "points": points or [point(scores)],
        "record": record or {},
        "run": run or {},
    } | fields


def write(
    root, cells, name="toy", protocol=None, datasets=None, methods=None, entries=(), **config
):
    """Write the experiment `root/name` and read it back. `datasets` and `methods` add facts."""
    if protocol is None:
        protocol = "as-is" if cells[0]["ratio"] is None else "random-missing"
    protocol = {"masks": "generated"} | (
        {"name": protocol} if isinstance(protocol, str) else protocol
    )
    keys, records, items = itertools.count(), [], []
    for item in cells:
        points = []
        for own in item["points"]:
            made = [
                _record(f"{next(keys):016x}", item, own, seed, score, protocol)
                for seed, score in enumerate(own["scores"])
            ]
            records += [record for record in made if record["status"] != "pending"]
            own_keys = " ".join(record["key"] for record in made)
            points.append({"grid": own["grid"], "view": own["view"], "keys": own_keys})
        fields = {key: value for key, value in item.items() if key not in ("record", "run")}
        items.append(fields | {"points": points})
    shape = {"n_samples": 100, "n_views": 3, "n_classes": 4, "sorted_by_class": True, "hash": "0a"}
    manifest = {
        "format": 1,
        "name": name,
        "config": {"protocol": protocol, "seeds": 5, "repeats": 1, "metrics": None, "table": "mimb"}
        | {"methods": list(entries)}
        | config,
        "provenance": {"versions": {"python": "3.11.0", "numpy": "2.0.0"}, "platform": "Linux"},
        "datasets": {
            d: {"title": d.title(), "published_as": d} | shape | (datasets or {}).get(d, {})
            for d in (item["dataset"] for item in cells)
        },
        "methods": {
            m: {"title": m.upper(), "origin": "paper"} | (methods or {}).get(m, {})
            for m in (item["method"] for item in cells)
        },
        "cells": items,
    }
    folder = root / name
    folder.mkdir(parents=True)
    (folder / "experiment.yaml").write_text(yaml.safe_dump(manifest, sort_keys=False))
    (folder / "runs.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    return read_experiment(folder)


def _record(key, item, own, seed, score, protocol):
    view = {} if own["view"] is None else {"view": own["view"]}
    run = {name: item[name] for name in ("dataset", "ratio", "row_order", "method")} | {
        "protocol": protocol["name"],
        "masks": protocol["masks"],
        "seed": seed,
        "params": item["params"] | own["grid"] | view,
        "repeats": 1,
        "impute": None,
        "preprocess": None,
        "shared_draw": False,
    }
    record = {"format": 1, "key": key, "run": run | item["run"], "version": "0.1.0", "cpu": "CPU A"}
    if isinstance(score, str):
        return record | {"status": score, "error": f"ValueError: {score} here"} | item["record"]
    given = score if isinstance(score, dict) else {"acc": score}
    acc = given.get("acc", 0.5)
    scores = dict.fromkeys(SCORES, acc) | {"nmi_max": acc - 0.05, "nmi_geometric": acc + 0.01}
    scores |= {"seconds": 1.0, "cpu_seconds": 1.0} | given
    return record | {"status": "ok", "scores": scores, "repeats": 1} | item["record"]
