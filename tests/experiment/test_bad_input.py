"""Bad input exits with 2 before any run, with one message that names the cause."""

import numpy as np
import pytest

from mvclust.config.loading import load_config

KERNELS = "protocol={name: absent-kernel, ratios: 0.3}"
MANY = str(list(range(1, 102)))


@pytest.mark.parametrize(
    ("sets", "message"),
    [
        (["seed=3"], "unknown key 'seed'. Did you mean 'seeds'?"),
        (["seeds=0"], "seeds: must be greater than or equal to 1"),
        (["seeds=yes"], "seeds: must be a number"),
        (["seeds"], "write KEY=VALUE"),
        (["name=../up"], "cannot name a folder"),
        (["methods=[mimbb]"], "Did you mean 'mimb'?"),
        (["methods=[{name: mimb, parms: {}}]"], "Did you mean 'params'?"),
        (["methods=[{name: mimb, params: {lamda1: 1}}]"], "Did you mean 'lambda1'?"),
        (["methods=[{name: mimb, grid: {r: [2, 0.5]}}]"], "'r' should be greater than 1"),
        (["methods=[{name: mimb, params: {n_clusters: 2}}]"], "mvclust sets 'n_clusters'"),
        (["methods=[{name: bsv, params: {view: 3}}]"], "numbered 0 to 2"),
        (
            ["methods=[{name: mimb, grid: papre}]"],
            "grid: unknown value 'papre'. Did you mean 'paper'?",
        ),
        (["methods=[{name: mimb, grid: {r: [2, 2]}}]"], "methods.0.grid.r: 2 is listed twice"),
        (["methods=[{name: mimb, trials: 3}]"], "needs a grid, such as `grid: paper`"),
        (["methods=[{name: own.py:Nearest, grid: paper}]"], "declares no search space"),
        (["methods=[{name: pic, grid: paper, select: other-datasets}]"], "two different datasets"),
        (["methods=[{name: mimb, grid: paper, seeds: 200}]"], "the limit is"),
        (["methods=[concat, concat]"], "already fills the row 'concat'"),
        (["methods=[{name: concat, ratios: 0.4}]"], "not in protocol.ratios"),
        (["methods=[{name: concat, datasets: tyo}]"], "Did you mean 'toy'?"),
        (["methods=[elrta]"], "add `impute: mean`"),
        (["methods=[{name: gpmvc, preprocess: zscore}]"], "needs non-negative data"),
        (["methods=[nowhere.py:A]"], "no file"),
        (["methods=[own.py:Nearst]"], "Did you mean 'Nearest'?"),
        (["methods=[own.py:Faulty]"], "'fault' has no default"),
        (["methods=[{name: own.py:Nearest, params: {paus: 1}}]"], "Did you mean 'pause'?"),
        (["methods=[no_such_package:A]"], "no module 'no_such_package'"),
        (["methods=[__main__:A]"], "a file of its own"),
        (["methods=[fractions:Fraction]"], "no method fit_predict"),
        ([f"methods=[{{name: mimb, grid: {{a: {MANY}, b: {MANY}, c: {MANY}}}}}]"], "the limit is"),
        (["datasets=[bbcsprot]"], "Did you mean 'bbcsport'?"),
        (["datasets=[absent.mat]"], "absent.mat"),
        (["datasets=[toy.npz, toy.npz]"], "two datasets are called 'toy'"),
        (["metrics=[accc]"], "Did you mean 'acc'?"),
        (["protocol.name=random_missing"], "Did you mean 'random-missing'?"),
        (["protocol.ratios=[30]"], "go from 0 to 1, but one is 30"),
        (["protocol.ratios=[0.7]"], "largest possible ratio is 0.666"),
        (["protocol.masks=published"], "only cards have published masks"),
        ([KERNELS], "Concat needs features"),
        ([KERNELS, "methods=[mkkm]"], "use zf-mkkm"),
    ],
)
def test_is_refused_before_anything_is_written(lab, sets, message):
    lab.config()
    result = lab.run(*(f"--set={assignment}" for assignment in sets), code=2)
    assert message in result.stderr
    assert "study.yaml" in result.stderr
    assert not result.stdout
    assert not (lab.folder / "results").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "a config is a mapping"),
        ("methods: [concat\n", "is not valid YAML"),
        ("seeds: 1\nseeds: 2\n", "line 2 repeats the key 'seeds'"),
        ("a: &a [*a]\n", "nested 20 deep"),
        (
            "k0: &k0 [0]\n" + "".join(f"k{i + 1}: &k{i + 1} [{f'*k{i},' * 9}]\n" for i in range(9)),
            "aliases",
        ),
        ("a: !!python/object/apply:os.getcwd []\n", "is not valid YAML"),
        ("#" * 1_000_001, "at most 1,000,000 bytes"),
    ],
    ids=range(7),
)
def test_a_broken_or_oversized_file_is_refused(lab, text, message):
    (lab.folder / "study.yaml").write_text(text)
    assert message in lab.run(code=2).stderr


def test_a_config_that_is_not_there(lab):
    assert "Did you mean 'iris'?" in lab.cli("run", "irsi", code=2).stderr
    assert "is a folder" in lab.cli("run", ".", code=2).stderr


def test_data_with_gaps_cannot_be_masked_again(lab):
    lab.Xs[0][3] = np.nan
    lab.save_data(lab.Xs, lab.labels)
    lab.config()
    assert "already lacks samples" in lab.run(code=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_config_means_what_was_typed(tmp_path, encoding):
    text = (
        "Datasets: IRIS\r\nSEEDS: 010\r\nprotocol: {Name: Absent-Kernel, ratios: .5}\r\n"
        "repeats:\r\nmethods:\r\n- {name: AMKC, label: no, params: {C: 1e-2}}\r\n"
        "- {name: amkc, label: 1.10, grid: {delta: [1E-3, 1]}}\r\n"
    )
    (tmp_path / "typed.yaml").write_bytes(text.encode(encoding))
    config = load_config(tmp_path / "typed.yaml").config
    assert (config.name, config.seeds, config.repeats) == ("typed", 10, 1)
    assert (config.datasets[0].card, config.protocol.ratios) == ("iris", [0.5])
    first, second = config.methods
    assert (first.name, first.label, first.params) == ("amkc", "no", {"C": 0.01})
    assert (second.label, second.grid) == ("1.10", {"delta": [0.001, 1]})
