import numpy as np
import pytest

from mvclust.data.protocols import draw_mask, order_rows
from mvclust.errors import InputError


def test_random_missing_removes_exact_counts_up_to_the_limit():
    rng = np.random.RandomState(0)
    for seed in range(200):
        n, n_views = rng.randint(4, 120), rng.randint(2, 6)
        largest = 100 * (n_views - 1) // n_views
        percent = largest if seed % 2 else rng.randint(largest)
        mask = draw_mask("random-missing", percent / 100, seed, n, n_views)
        assert (~mask).sum(axis=0).tolist() == [percent * n // 100] * n_views
        assert mask.any(axis=1).all()


@pytest.mark.parametrize(
    ("protocol", "ratio", "incomplete"),
    [
        ("paired-preserve", 0.3, 105),
        ("paired-preserve", 1.0, 0),
        ("incomplete-samples", 0.35, 53),
        ("incomplete-samples", 1.0, 150),
        ("absent-kernel", 0.9, 135),
        ("absent-kernel", 0.0, 0),
    ],
)
@pytest.mark.parametrize("n_views", [2, 8])
def test_chosen_samples_keep_a_view_and_lose_one(protocol, ratio, incomplete, n_views):
    mask = draw_mask(protocol, ratio, 3, 150, n_views)
    assert (~mask.all(axis=1)).sum() == incomplete
    assert mask.any(axis=1).all()


def test_incomplete_samples_counts_the_masks_of_paired_preserve_the_other_way():
    np.testing.assert_array_equal(
        draw_mask("incomplete-samples", 0.7, 1, 200, 3),
        draw_mask("paired-preserve", 0.3, 1, 200, 3),
    )


def test_a_shared_draw_gives_all_chosen_samples_one_pattern():
    mask = draw_mask("absent-kernel", 0.5, 0, 40, 6, shared_draw=True)
    assert sorted(np.unique(mask, axis=0, return_counts=True)[1]) == [20, 20]


def test_an_impossible_ratio_names_the_largest_and_the_other_protocol():
    with pytest.raises(InputError, match=r"largest possible ratio is 0\.5\b.*incomplete-samples"):
        draw_mask("random-missing", 0.6, 0, 100, 2)
    with pytest.raises(InputError, match="two views"):
        draw_mask("paired-preserve", 0.5, 0, 100, 1)


def test_row_orders_are_permutations_that_follow_the_seed():
    labels = np.arange(30) % 3
    assert order_rows("stored", 4, labels).tolist() == list(range(30))
    shuffled, by_class = order_rows("shuffled", 4, labels), order_rows("sorted", 4, labels)
    assert sorted(shuffled) == sorted(by_class) == list(range(30))
    assert shuffled.tolist() != order_rows("shuffled", 5, labels).tolist()
    assert labels[by_class].tolist() == [0] * 10 + [1] * 10 + [2] * 10
