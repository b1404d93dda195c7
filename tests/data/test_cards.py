from pathlib import Path

import numpy as np
import pytest
from scipy import sparse

from mvclust.data.cards import card_names, get_card, published_masks
from mvclust.data.kernels import check_recipe
from mvclust.data.loading import DataSource, load
from mvclust.errors import InputError
from mvclust.numerics.arrays import stored_values
from tests.data.matlab import save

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
    if len(card.files) == 1 and card.files[0].name.endswith(".mat"):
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
