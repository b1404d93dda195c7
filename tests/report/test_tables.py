"""What tables say: layouts, places, shortfalls, notes and the comparison with print."""

import csv
import io

import pytest

from mvclust.errors import InputError
from mvclust.experiment.methods import find_method
from mvclust.report.tables.rendering import render, render_cells
from mvclust.results.cells import summarise
from tests.report.folders import cell, point, write


def grid(results, **options):
    """The one Markdown table, as {(section, row): {column: field}}."""
    lines = [line for line in render(results, "markdown", **options).splitlines() if "| " in line]
    header, *rows = ([field.strip() for field in line.split("|")[1:-1]] for line in lines)
    assert len({tuple(row[:2]) for row in rows}) == len(rows)
    return {tuple(row[:2]): dict(zip(header[2:], row[2:], strict=True)) for row in rows}


def prose(results, **options):
    return " ".join(render(results, **options).split())


def test_mimb_has_methods_by_metric_and_ratio(tmp_path):
    means = {"a": (0.5, 0.4), "b": (0.7, 0.2), "c": (0.6, 0.3)}
    cells = [
        cell(name, [mean - 0.01, mean + 0.01], ratio=ratio)
        for name, own in means.items()
        for ratio, mean in zip((0.5, 0.1), own, strict=True)
    ]
    table = grid([write(tmp_path, cells)])
    columns = [f"{metric} {ratio}" for metric in ("ACC", "NMI", "Purity") for ratio in (0.1, 0.5)]
    assert list(table["Toy", "A"]) == columns
    assert [row["ACC 0.5"] for row in table.values()] == [
        "50.00±1.41",
        "**70.00±1.41**",
        "<ins>60.00±1.41</ins>",
    ]
    assert table["Toy", "A"]["ACC 0.1"] == "**40.00±1.41**"


def test_amkc_has_datasets_by_method_averaged_over_ratios(tmp_path):
    results = [
        write(
            tmp_path,
            [
                cell(method, [score - ratio / 10], dataset=dataset, ratio=ratio)
                for method, score in zip("ab", scores, strict=True)
                for ratio in (0.1, 0.9)
            ],
            dataset,
            table="amkc",
            metrics=["acc"],
        )
        for dataset, scores in {"x": (0.9, 0.8), "y": (0.3, 0.4)}.items()
    ]
    assert grid(results) == {
        ("ACC", "X"): {"A": "**85.00**", "B": "<ins>75.00</ins>"},
        ("ACC", "Y"): {"A": "<ins>25.00</ins>", "B": "**35.00**"},
    }
    assert grid(results, style="mimb")["X", "A"] == {"ACC 0.1": "**89.00**", "ACC 0.9": "**81.00**"}


def test_a_mean_over_easier_ratios_is_not_ranked(tmp_path):
    cells = [cell(m, [s], ratio=r) for m, s in [("a", 0.5), ("b", 0.6)] for r in (0.1, 0.9)]
    results = [write(tmp_path, [*cells, cell("c", [0.9], ratio=0.1)], table="amkc")]
    assert grid(results)["ACC", "Toy"] == {"A": "<ins>50.00</ins>", "B": "**60.00**", "C": "90.00"}
    assert "C averages only 0.1" in prose(results)


def test_elrta_has_six_metrics_and_row_orders_side_by_side(tmp_path):
    scores = {"stored": (0.6, 0.3), "shuffled": (0.2, 0.3)}
    cells = [
        cell(method, [score], row_order=order)
        for order, own in scores.items()
        for method, score in zip("ab", own, strict=True)
    ]
    results = [write(tmp_path, cells, table="elrta", methods={"a": {"order_dependent": True}})]
    row = grid(results)["Toy", "A"]
    assert len(row) == 12
    assert (row["F-score shuffled"], row["F-score stored"]) == ("<ins>0.200</ins>", "**0.600**")
    assert "sorted by class in Toy" in prose(results)
    assert "reveal the labels to these methods: A." in prose(results)


def test_mimb_gives_a_second_row_order_its_own_section(tmp_path):
    cells = [cell("a", [0.2], ratio=0.1), cell("b", [0.3], ratio=0.1)]
    cells.append(cell("a", [0.6], ratio=0.1, row_order="stored"))
    rows = grid([write(tmp_path, cells, table="mimb")])
    assert {name: row["ACC 0.1"] for name, row in rows.items()} == {
        ("Toy", "A"): "<ins>20.00</ins>",
        ("Toy", "B"): "**30.00**",
        ("Toy (stored order)", "A"): "60.00",
    }


@pytest.mark.parametrize("style", ["mimb", "amkc", "elrta"])
def test_experiments_on_one_dataset_are_kept_apart(tmp_path, style):
    settings = {
        "one": ("random-missing", 0.11, {}),
        "two": ({"name": "random-missing", "masks": "published"}, 0.22, {}),
        "three": ("paired-preserve", 0.33, {}),
        "four": ("random-missing", 0.44, {"lam": 2}),
    }
    results = [
        write(tmp_path, [cell("a", [acc], ratio=0.5, params=params)], name, protocol, table=style)
        for name, (protocol, acc, params) in settings.items()
    ]
    table = grid(results, metrics=["acc"], digits=2)
    assert len(table) == 4
    for (name, (_, acc, _)), (stubs, row) in zip(settings.items(), table.items(), strict=True):
        assert f"[{name}\\]" in " ".join(stubs)
        assert list(row.values()) == [f"{acc if style == 'elrta' else 100 * acc:.2f}"]


def test_a_label_that_is_another_rows_title_gets_its_own_row(tmp_path):
    results = [write(tmp_path, [cell("a", [0.1]), cell("b", [0.2], label="A")], metrics=["acc"])]
    assert grid(results) == {
        ("Toy", "A"): {"ACC": "<ins>10.00</ins>"},
        ("Toy", "A (b)"): {"ACC": "**20.00**"},
    }


def test_two_methods_with_one_title_stay_apart_across_experiments(tmp_path):
    mine = {"m.py:A": {"title": "A", "origin": "user"}}
    results = [
        write(tmp_path, [cell("a", [0.1], dataset="x")], "first"),
        write(tmp_path, [cell("m.py:A", [0.2], dataset="y")], "second", methods=mine),
    ]
    rows = render(results, "markdown", style="wide", metrics=["acc"], notes=False).splitlines()[4:]
    assert [[x.strip() for x in row.split("|")[1:-1]] for row in rows] == [
        ["A", "10.00", ""],
        ["A (m.py:A)", "", "20.00"],
    ]


@pytest.mark.parametrize("form", ["text", "markdown", "latex", "html", "yaml", "csv"])
@pytest.mark.parametrize("select", ["best", "other-seeds", "silhouette", "other-datasets"])
def test_an_unfinished_grid_has_no_score_in_any_format(tmp_path, form, select):
    def grid_on(dataset, last):
        points = [point([0.875] * 2, {"k": 1}), point([0.2, last], {"k": 2})]
        return cell("a", points=points, dataset=dataset, select=select)

    # Under other-datasets the choice for y waits for x, though its own grid is whole.
    cells = [grid_on("x", "pending"), *[grid_on("y", 0.2)] * (select == "other-datasets")]
    text = render([write(tmp_path, cells, metrics=["acc"])], form)
    assert "87.5" not in text and "0.875" not in text and "params" not in text
    assert ("acc,,,0,0" if form == "csv" else "grid is unfinished") in text


def test_lower_is_better_for_errors_and_times(tmp_path):
    cells = [cell(m, [{"are": x, "seconds": 10 * x}]) for m, x in [("a", 0.1), ("b", 0.2)]]
    table = grid([write(tmp_path, [*cells, cell("c", [{"seconds": 3}])])], metrics=["are,seconds"])
    assert table["Toy", "A"] == {"ARE": "**0.100**", "Seconds": "**1.00**"}
    assert table["Toy", "C"] == {"ARE": "n/a", "Seconds": "3.00"}


def test_means_that_print_alike_share_a_place(tmp_path):
    results = [write(tmp_path, [cell("a", [0.701]), cell("b", [0.702]), cell("c", [0.6])])]
    fields = [row["ACC"] for row in grid(results, digits=0).values()]
    assert fields == ["**70**", "**70**", "<ins>60</ins>"]


def test_runs_without_a_score_are_shown_as_such(tmp_path):
    scores = {
        "whole": [0.9] * 3,
        "part": [0.5, "failed", "timeout"],
        "fewer": [0.8] * 2,
        "broken": ["failed"] * 3,
        "slow": ["timeout"] * 3,
        "waiting": ["pending"] * 3,
    }
    results = [write(tmp_path, [cell(name, own) for name, own in scores.items()])]
    assert [row["ACC"] for row in grid(results).values()] == [
        "**90.00±0.00**",
        "50.00 (n=1, 1 failed, 1 timed out)",
        "<ins>80.00±0.00</ins> (n=2)",
        "failed",
        "timed out",
        "pending",
    ]
    text = prose(results)
    assert "BROKEN: 3 of 3 runs failed and gave no score (ValueError: failed here)" in text
    assert "3 runs pending" in text


def test_another_number_of_seeds_is_named_beside_its_dataset(tmp_path):
    results = [
        write(tmp_path, [cell("a", [0.5] * seeds, dataset=name)], name)
        for name, seeds in {"x": 5, "y": 5, "z": 2}.items()
    ]
    assert [section for section, _ in grid(results)] == ["X", "Y", "Z (n=2)"]


def test_choices_by_label_are_marked_and_named(tmp_path):
    def tuned(ratio, first, **more):
        points = [point(first, {"lam": 0.01}), point([0.5] * 3, {"lam": 10})]
        return cell("a", points=points, ratio=ratio, **more)

    views = [point([0.1, 0.9, 0.9], view=0), point([0.5] * 3, view=1)]
    cells = [
        tuned(0.1, [0.9] * 3),
        tuned(0.5, [0.1, "failed", 0.1]),
        tuned(0.1, [0.9, 0.4, 0.4], label="held out", select="other-seeds"),
        cell("bsv", points=views, ratio=0.1),
    ]
    results = [write(tmp_path, cells)]
    assert [name for _, name in grid(results)] == ["A†", "held out†", "BSV†"]
    text = prose(results, notes=True)
    assert "by mean ACC): lam=0.01 at ratio 0.1; lam=10 at ratio 0.5." in text
    assert "on the other seeds): lam=0.01 (2 seeds) or lam=10 (1 seed)." in text
    assert "view=0 (2 runs) or view=1 (1 run)." in text
    assert "A: 1 of 12 runs failed" in text  # at a point that was not chosen


def test_notes_name_what_is_not_as_in_the_papers(tmp_path):
    methods = {
        "a": {"origin": "ours"},
        "b": {"origin": "user"},
        "c": {"origin": "external"},
        "d": {"reconstructed": True, "note": "Labelled by MKKM."},
    }
    cells = [cell(name, [0.5]) for name in "abc"] + [cell("d", [0.5], run={"impute": "mean"})]
    datasets = {"toy": {"stand_in": "Raw pixels.", "kernels_stand_in": "Our bank."}}
    text = prose([write(tmp_path, cells, "x", "absent-kernel", datasets, methods)], notes=True)
    expected = [
        *("from no paper: A.", "own code: B.", "mvclust cannot check: C.", "or equations: D."),
        *(
            "D: Labelled by MKKM.",
            "mean imputation: D.",
            "Toy is a stand-in for the paper's data. Raw pixels.",
            "Toy are a stand-in. Our bank.",
        ),
    ]
    assert [note for note in expected if note not in text] == []
    assert render([write(tmp_path, cells[:1])]).splitlines()[-1].split()[0] == "A"  # no notes


def test_a_mark_that_holds_for_a_whole_row_stands_once_on_its_name(tmp_path):
    cells = [cell("a", [0.5], dataset=name) for name in "xy"]
    facts = {"datasets": {"x": {"card": "x"}}, "methods": {"a": {"chosen_on": ["x"]}}}
    results = [write(tmp_path, cells, metrics=["acc", "seconds"], **facts)]
    by_dataset = grid(results)
    assert list(by_dataset) == [("X", "A§"), ("Y", "A")]
    assert by_dataset["X", "A§"] == {"ACC": "50.00", "Seconds": "1.00"}
    assert "§ The method's defaults" in prose(results)
    across = render(results, "markdown", style="wide", metrics=["acc"]).splitlines()[4]
    assert [field.strip() for field in across.split("|")[1:-1]] == ["A", "50.00§", "50.00"]


def test_by_default_only_notes_that_change_the_reading_are_printed(tmp_path):
    cells = [
        cell("a", [0.5, "failed"], ratio=0.1, record={"converged": False}),
        cell("b", [0.5, 0.5], ratio=0.1, record={"warnings": ["one large cluster"]}),
    ]
    results = [write(tmp_path, cells, protocol={"name": "random-missing", "masks": "published"})]
    few, every = prose(results), prose(results, notes=True)
    for note in ("1 of 2 runs failed", "B warned in 2 of 2 runs", "the ratio is the share"):
        assert note in few
        assert note in every
    for note in ("The masks are the published ones", "Stopped before converging"):
        assert note not in few
        assert note in every
        assert f"\n% {note}" in render(results, "latex")
    assert few.endswith("For 2 more notes, use `mvclust table --notes`.")
    assert "more note" not in every + prose(results, notes=False)


def test_warnings_that_differ_only_in_numbers_share_a_note(tmp_path):
    warnings = {
        0.1: ["odd", "view 1 has 9 rows"],
        0.3: ["view 0 has 1,200 rows", "view 2 has 8 rows"],
    }
    cells = [cell("a", [0.5], ratio=x, record={"warnings": own}) for x, own in warnings.items()]
    assert (
        "A warned in 2 of 2 runs, for example: view 1 has 9 rows A warned in 1 of 2 runs: odd"
    ) in (text := prose([write(tmp_path, cells)]))
    assert text.count("warned") == 2


def test_mixed_cpus_are_noted_under_times_only(tmp_path):
    results = [write(tmp_path, [cell("a", [0.5]), cell("b", [0.5], record={"cpu": "CPU B"})])]
    assert "mixed CPUs and are not comparable: CPU A; CPU B" in prose(results, metrics=["seconds"])
    assert "CPU" not in prose(results)


def test_vs_paper_gives_the_figure_the_difference_and_errata(tmp_path):
    cells = [
        cell(method, [{"acc": 0.6, "nmi": 0.5, "nmi_max": 0.45}], dataset="bbcsport", ratio=0.1)
        for method in ("bsv", "opimc", "cofuse")
    ]
    table = grid([write(tmp_path, cells)], vs_paper=True)
    bsv, ours = table["Bbcsport", "BSV"], table["Bbcsport", "COFUSE"]
    figures = ("ours", "paper", "Δ")
    assert [bsv[f"ACC 0.1 {x}"] for x in figures] == ["**60.00**", "58.62", "+1.38"]
    assert [bsv[f"NMI 0.1 {x}"] for x in figures] == ["45.00 (max)", "43.73", "+1.27"]
    assert [ours[f"NMI 0.1 {x}"] for x in figures] == ["50.00", "", ""]
    assert table["Bbcsport", "OPIMC‡"]["ACC 0.1 paper"] == "54.14"


def test_both_bbcsport_files_meet_the_same_table_and_seconds_get_no_difference(tmp_path):
    facts = {"title": "BBCSport", "published_as": "bbcsport-544"}
    cells = [cell("dimsc", [{"seconds": 2.0}], dataset=name) for name in ("weighted", "counts")]
    results = [write(tmp_path, cells, datasets={"weighted": facts, "counts": facts}, table="elrta")]
    assert grid(results, vs_paper=True, metrics=["seconds"]) == {
        (f"BBCSport {name}", "DIMSC"): {"Seconds ours": "2.00", "Seconds paper": "38.15"}
        for name in ("weighted", "counts")
    }
    assert "no speed-up" in prose(results, vs_paper=True, metrics=["seconds"])


def test_csv_is_tidy_and_unrounded(tmp_path):
    cells = [cell("a", [1 / 3, "failed"], ratio=ratio, label="=A1") for ratio in (0.1, 0.2)]
    results = [write(tmp_path, cells, table="amkc", metrics=["acc"])]
    assert render(results, "csv", digits=1).splitlines() == [
        "experiment,dataset,protocol,ratio,row_order,method,metric,mean,std,n,failed",
        *(f"toy,toy,random-missing,{r},shuffled,'=A1,acc,{1 / 3},,1,1" for r in (0.1, 0.2, "mean")),
    ]


def test_csv_vs_paper_adds_columns(tmp_path):
    results = [write(tmp_path, [cell("bsv", [0.6], dataset="bbcsport", ratio=0.1)])]
    _, nmi, _ = csv.DictReader(io.StringIO(render(results, "csv", True)))
    assert (nmi["published"], nmi["paper_metric"]) == ("0.4373", "nmi_max")
    assert float(nmi["difference"]) == pytest.approx(0.55 - 0.4373)


@pytest.mark.parametrize(
    ("methods", "rows"),
    [(["c, A"], ["C", "A"]), (["x, y", "a"], ["x, y", "A"]), (["b,"], ["x, y"])],
)
def test_methods_are_chosen_and_ordered(tmp_path, methods, rows):
    cells = [cell("a", [0.1]), cell("b", [0.2], label="x, y"), cell("c", [0.3])]
    assert [name for _, name in grid([write(tmp_path, cells)], methods=methods)] == rows


@pytest.mark.parametrize(
    ("option", "hint"), [({"methods": ["mimd"]}, "'mimb'"), ({"metrics": ["ACC,nim"]}, "'nmi'")]
)
def test_a_mistyped_name_gets_the_nearest(tmp_path, option, hint):
    with pytest.raises(InputError, match=f"Did you mean {hint}"):
        render([write(tmp_path, [cell("mimb", [0.5])])], **option)


def test_chosen_cells_of_an_averaged_table_keep_their_ratio(tmp_path):
    cells = [cell("a", [ratio], ratio=ratio) for ratio in (0.1, 0.9)]
    [_, hard, _] = summarise([write(tmp_path, cells, table="amkc")])
    assert "| Toy (ratio 0.9) | 90.00 |" in render_cells([hard], "markdown", metrics=["acc"])


@pytest.mark.parametrize(("form", "flagged"), [("tubal", True), ("tucker", False)])
def test_a_parameter_can_make_a_method_order_dependent(tmp_path, form, flagged):
    facts = {"order_dependent_if": find_method("glta").facts.order_dependent_if}
    row = cell("glta", [0.5], row_order="stored", params={"form": form})
    text = render([write(tmp_path, [row], methods={"glta": facts})])
    assert ("can reveal the labels" in text) == flagged
