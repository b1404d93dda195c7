import hashlib
from pathlib import Path

import numpy as np
import pytest
from scipy import sparse

from mvclust.data.cards import card_names, get_card, published_masks
from mvclust.data.downloads import RemoteFile
from mvclust.data.kernels import check_recipe
from mvclust.data.loading import DataSource, load
from mvclust.errors import InputError
from mvclust.numerics.arrays import stored_values
from tests.data.matlab import Column, save

CARDS = [get_card(name) for name in card_names()]
AVAILABLE = [card for card in CARDS if card.files and not card.untested]


def test_every_file_is_pinned_and_has_a_name_of_its_own():
    files = [file for card in CARDS for file in (*card.files, *card.masks.values())]
    assert len({file.name.lower() for file in files}) == len(files)
    for file in files:
        assert len(file.sha256 or "") == 64 or len(file.git_blob_id) == 40
        assert all(url.startswith("https://") for url in file.urls)
    for card in CARDS:
        check_recipe(card.kernels, min(card.shape.features, default=1))


@pytest.mark.data
@pytest.mark.parametrize("card", AVAILABLE, ids=lambda card: card.name)
def test_a_card_loads_and_its_mat_file_needs_no_card(card, data_dir):
    dataset = load(card.name)
    assert (dataset.n_samples, dataset.n_classes) == (card.shape.samples, card.shape.classes)
    assert dataset.present.all() == (card.name not in ("3sources-416", "bbc-2225"))
    is_one_mat_file = len(card.files) == 1 and card.files[0].name.endswith(".mat")
    if is_one_mat_file and card.name not in ("acm", "wisconsin"):  # These cards change the views.
        bare = load(data_dir / card.files[0].name)
        assert bare.kind == dataset.kind
        assert np.array_equal(bare.labels, dataset.labels)
        assert np.array_equal(bare.present, dataset.present)
        for X, Z in zip(bare.views, dataset.views, strict=True):
            assert (X.shape, sparse.issparse(X)) == (Z.shape, sparse.issparse(Z))
            assert np.array_equal(stored_values(X), stored_values(Z), equal_nan=True)


@pytest.mark.data
@pytest.mark.parametrize(
    ("name", "shape", "missing"),
    [("bbcsport", (30, 116, 4), [11, 34, 58]), ("3sources", (10, 169, 3), [16, 50, 84])],
)
def test_published_masks(name, shape, missing):
    for ratio, count in zip((0.1, 0.3, 0.5), missing, strict=True):
        folds = published_masks(name, ratio)
        assert folds.shape == shape
        assert ((~folds).sum(axis=1) == count).all()


@pytest.mark.data
@pytest.mark.parametrize(
    ("name", "widths", "class_sizes"),
    [
        ("pie", [484, 256, 279], [10] * 68),
        ("webkb-1051", [2949, 334], [230, 821]),
        ("dermatology", [12, 22], [111, 60, 71, 48, 48, 20]),
        ("tcga-lgg", [333, 209], [134, 84, 49]),
        ("citeseer", [3312, 3703], [596, 668, 701, 249, 508, 590]),
        ("synthetic3d", [3, 3, 3], [200, 200, 200]),
    ],
)
def test_views_and_classes_are_those_of_the_source(name, widths, class_sizes):
    dataset = load(name)
    assert dataset.kind == "features"
    assert [X.shape[1] for X in dataset.views] == widths
    assert np.bincount(dataset.labels).tolist() == class_sizes


@pytest.mark.data
def test_acm_is_its_first_three_views_and_is_sparse():
    dataset = load("acm")
    assert (dataset.kind, dataset.view_names) == ("features", ("X{1}", "X{2}", "X{3}"))
    assert [X.nnz for X in dataset.views] == [253_300, 29_281, 2_210_761]
    assert np.bincount(dataset.labels).tolist() == [1061, 965, 999]


@pytest.mark.data
def test_only_the_counts_of_tcga_lgg_become_logarithms(data_dir):
    dataset = load("tcga-lgg")
    counts, levels = (
        np.loadtxt(data_dir / file, skiprows=1, usecols=range(1, width + 1))
        for file, width in [("lgg_miRNA267.txt", 333), ("lgg_RPPA267.txt", 209)]
    )
    assert np.allclose(dataset.views[0], np.log(1 + counts))
    assert np.allclose(dataset.views[1], levels)
    assert (dataset.ids[4], dataset.labels[:5].tolist()) == ("TCGA-CS-5390", [0, 0, 0, 0, 1])


@pytest.mark.data
@pytest.mark.parametrize("towards", [0, np.inf])
def test_the_data_do_not_depend_on_the_last_bit_of_a_logarithm(data_dir, monkeypatch, towards):
    """NumPy's logarithm with AVX-512 differs in that bit from the one without."""
    card, log1p = get_card("tcga-lgg"), np.log1p
    here = card.read().views[0]
    monkeypatch.setattr(np, "log1p", lambda X: np.nextafter(log1p(X), towards))
    assert np.array_equal(card.read().views[0], here)


@pytest.mark.data
def test_the_kernels_of_wisconsin_are_centred_and_scaled(data_dir):
    dataset, centring = load("wisconsin"), np.eye(265) - 1 / 265
    assert dataset.kind == "kernels"
    assert np.bincount(dataset.labels).tolist() == [22, 35, 76, 122, 10]
    for K, raw in zip(dataset.views, load(data_dir / "wisconsin_Kmatrix.mat").views, strict=True):
        centred = centring @ raw @ centring
        assert np.allclose(K, centred / np.sqrt(np.outer(centred.diagonal(), centred.diagonal())))


@pytest.mark.data
def test_the_text_of_bdgp_gives_away_the_label_as_its_card_says():
    dataset = load("bdgp-2view")
    classes_per_term = sum(dataset.views[1][dataset.labels == c].any(axis=0) for c in range(5))
    sentence = f"{(classes_per_term == 1).sum()} of its 79 terms occur in only one class."
    assert dataset.notes[-1].startswith("Labels in the views: ")
    assert dataset.notes[-1].endswith(sentence)


@pytest.fixture
def load_mock(tmp_path, monkeypatch):
    """Load a card whose file is a mock in `tmp_path`. Only the pinned id is replaced."""
    monkeypatch.setenv("MVCLUST_DATA", str(tmp_path))
    monkeypatch.setenv("MVCLUST_OFFLINE", "1")

    def load_card(card):
        with pytest.raises(InputError, match="does not have the pinned hash"):
            load(card.name)
        content = (tmp_path / card.files[0].name).read_bytes()
        blob_id = hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
        file = RemoteFile(name=card.files[0].name, urls=(), git_blob_id=blob_id)
        mock = card.model_copy(update={"files": (file,)})
        monkeypatch.setattr("mvclust.data.loading.get_card", lambda name: mock)
        return load(card.name)

    return load_card


def mock_data(n, widths, n_classes):
    """Views in which the first feature of each sample is its class, and the classes."""
    labels = np.arange(n) % n_classes
    views = [sparse.random_array((n, d - 1), density=10 / d, rng=d) for d in widths]
    return [sparse.hstack([labels[:, None], X], format="csc") for X in views], labels


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "n", "widths", "n_classes", "version"),
    [
        ("aloi-100", 10800, [77, 13, 64, 125], 100, "5"),
        ("nus-wide-2400", 2400, [64, 144, 75, 128, 225], 12, "5"),
        ("outdoorscene", 2688, [512, 432, 256, 48], 8, "7.3"),
        ("reuters-1500", 1500, [20000, 25000, 34279, 15000, 11547], 6, "5"),
        ("yale", 165, [4096, 3304, 6750], 15, "5"),
    ],
)
@pytest.mark.parametrize("as_rows", [True, False])
def test_an_unopened_mat_file(load_mock, tmp_path, name, n, widths, n_classes, version, as_rows):
    card, (views, labels) = get_card(name), mock_data(n, widths, n_classes)
    views = [X if name == "reuters-1500" else X.toarray() for X in views]
    variables = {
        "X": Column([X if as_rows else X.T for X in views]),
        "y": labels[:, None] + 1.0,
        "view_meaning": Column([f"view {v}" for v in range(len(views))]),
    }
    save(tmp_path / card.files[0].name, variables, version)
    dataset = load_mock(card)
    assert [X.shape for X in dataset.views] == [(n, d) for d in widths]
    assert all(np.array_equal(X[:, :1].sum(axis=1), labels) for X in dataset.views)
    assert np.array_equal(dataset.labels, labels)
    assert card.untested in dataset.notes


@pytest.mark.slow
@pytest.mark.parametrize(
    ("view_name", "label_name", "others"),
    [("view_{}", "labels", {"n_views": 5}), ("X{}", "Y", {}), ("arr_{}", "arr_5", {})],
)
def test_caltech_5v_needs_no_names_of_variables(load_mock, tmp_path, view_name, label_name, others):
    widths = [40, 254, 928, 512, 1984]
    views, labels = mock_data(1400, widths, 7)
    named = {view_name.format(v): X.toarray().astype("float32") for v, X in enumerate(views)}
    np.savez(tmp_path / "caltech_5m.npz", **others, **named, **{label_name: labels[:, None]})
    dataset = load_mock(get_card("caltech-5v"))
    assert [X.shape for X in dataset.views] == [(1400, d) for d in widths]
    assert np.array_equal(dataset.labels, labels)


def test_a_key_names_one_paper_and_every_paper_has_a_year():
    papers = {paper for card in CARDS for paper in card.papers}
    assert len({paper.key for paper in papers}) == len(papers)
    assert all(paper.year for paper in papers)
    for name in "orl", "reuters-1200":  # a workshop, and a conference without that word
        assert get_card(name).papers[0].bibtex.startswith("@inproceedings")


def test_mistakes_name_their_remedy():
    with pytest.raises(InputError, match="Did you mean 'bbcsport'"):
        load("bbcsprot")
    with pytest.raises(InputError, match=r"ratios 0\.1, 0\.3, 0\.5"):
        published_masks("bbcsport", 0.2)
    with pytest.raises(InputError, match=r"card: caltech256, path: my\.mat"):
        load("caltech256")
    with pytest.raises(InputError, match="`fill` does not apply"):
        load(DataSource(name="iris", fill="mean"))


def test_the_users_file_for_a_card_must_have_its_shape(tmp_path):
    card = get_card("caltech101-7")
    views = [np.full((1474, d), 2, "uint8") for d in card.shape.features[::-1]]
    labels = np.arange(1474) % 7
    dataset = load(
        DataSource(card=card.name, path=save(tmp_path / "c.mat", {"X": views, "Y": labels}))
    )
    assert card.untested in dataset.notes
    assert dataset.about["published_as"] == "caltech101-7"
    with pytest.raises(InputError, match="1474 samples, but the card says 2560"):
        load(DataSource(card="caltech256", path=tmp_path / "c.mat"))


def test_the_docs_list_every_card_with_its_shape():
    page = (Path(__file__).parents[2] / "docs" / "datasets.md").read_text(encoding="utf-8")
    for card in CARDS:
        assert f"| `{card.name}` | {card.shape.samples:,} |" in page
    uncited = page.partition("We have confirmed no paper for")[2].partition(".")[0]
    assert uncited.split("`")[1::2] == [card.name for card in CARDS if not card.papers]
