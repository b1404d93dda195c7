"""What the deep methods must do besides the conformance suite."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from mvclust import methods
from mvclust._utils import progress
from mvclust.errors import InputError
from mvclust.metrics import score
from tests.methods.deep.small import SMALL
from tests.planted import planted, some_missing

FOR_GAPS = [name for name in SMALL if not methods.get(name).info.needs_complete]


def small(name, **parameters):
    return methods.get(name)(3, random_state=0, **SMALL[name] | parameters)


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(SMALL.keys() - {"dcp"}))
def test_learns_two_views_and_leaves_pytorch_as_it_was(name):
    (Xs, truth), state = planted(dims=(24, 30)), torch.get_rng_state()
    present = some_missing(n_views=2, share=0.5) if name in FOR_GAPS else None
    with torch.no_grad():
        model = small(name).fit(Xs, present=present)
    assert score(truth, model.labels_)["acc"] >= 0.9
    assert model.n_iter_ >= model.epochs
    assert torch.get_rng_state().equal(state)
    assert np.float32(1e-40) * 2 > 0


@pytest.mark.parametrize("name", FOR_GAPS)
def test_too_few_complete_samples_are_refused_only_where_they_are_needed(name):
    present = some_missing(share=58 / 60)
    if methods.get(name).info.needs_some_complete:
        with pytest.raises(InputError, match=r"needs 3 samples that have every view.* has 2; use"):
            small(name).fit(planted()[0], present=present)
    else:
        assert len(set(small(name).fit_predict(planted()[0], present=present))) == 3


def test_a_device_that_is_not_there_is_named():
    with pytest.raises(InputError, match="cuda:99, but PyTorch"):
        small("divide", device="cuda:99").fit(planted()[0])
    with pytest.raises(InputError, match="device"):
        small("divide", device="gpu").fit(planted()[0])


@pytest.mark.slow
def test_without_pytorch_they_are_listed_and_say_what_to_install(tmp_path):
    (tmp_path / "torch.py").write_text("raise ModuleNotFoundError")
    code = (
        "import sys; sys.path.insert(0, sys.argv[1])\n"
        "from mvclust.methods import DIVIDE, pages\n"
        "print(pages.families(), pages.page('dvimc'))\n"
        "DIVIDE(2).fit([[[1], [2]], [[3], [4]]])"
    )
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", code, tmp_path], capture_output=True, text=True
    )
    assert "ProImp" in done.stdout
    assert done.stderr.endswith("DIVIDE needs torch: pip install 'mvclust[deep]'\n")


def test_a_long_fit_says_how_far_it_is(monkeypatch, capsys):
    small("divide", epochs=3).fit(planted()[0])
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "_FIRST", 0)
    with progress.about("this run"):
        small("divide", epochs=3).fit(planted()[0])
    assert capsys.readouterr().err.startswith("this run: training 1/3, about 0:00:")
