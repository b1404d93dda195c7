"""Dataset cards. A card gives a public dataset's files, layout, shape and authors."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np
import yaml
from pydantic import BaseModel, ConfigDict
from scipy import sparse

from mvclust import bundled
from mvclust.citation import Citation
from mvclust.data.dataset import Dataset
from mvclust.data.downloads import RemoteFile, fetch
from mvclust.data.kernels import build_bank
from mvclust.data.layout import Layout
from mvclust.errors import InputError, unknown
from mvclust.numerics.arrays import Array


class Shape(BaseModel):
    """The shape that the data must have. `features` has one number per view, in any order."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    samples: int
    classes: int
    features: tuple[int, ...] = ()


class Card(BaseModel):
    """One file of `datasets/`; `docs/datasets.md` describes the keys."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    title: str
    description: str
    credit: str
    licence: str
    shape: Shape
    domain: Literal["text", "images", "biology", "other"] = "other"
    papers: tuple[Citation, ...] = ()
    stand_in: str | None = None
    labels_in_views: str | None = None
    untested: str | None = None
    published_as: str | None = None
    reader: Literal["files", "stacked", "cifar", "iris"] = "files"
    layout: Layout = Layout()
    log_views: tuple[int, ...] = ()
    centre_kernels: bool = False
    sparse: bool = False
    kernels: tuple[str, ...] = ()
    kernels_stand_in: str | None = None
    files: tuple[RemoteFile, ...] = ()
    masks: dict[float, RemoteFile] = {}

    @property
    def needs_own_file(self) -> bool:
        return self.reader == "files" and not self.files

    def check_public(self) -> None:
        """Refuse a card whose data the user must supply, and explain how to supply them."""
        if self.needs_own_file:
            raise InputError(
                f"'{self.name}' has no public file. Save your own features or kernels of "
                f"{self.shape.samples:,} samples in {self.shape.classes} classes, with their "
                f"labels, and list them as `datasets: [{{card: {self.name}, path: my.mat}}]`, or "
                f"pass --set 'datasets=[{{card: {self.name}, path: /full/path/my.mat}}]'"
            )

    def read(self) -> Dataset:
        """Read the card's public files, and download them first if necessary."""
        from mvclust.data.readers.files import read_files  # slow to import
        from mvclust.data.readers.matrix_files import read_variables

        paths = [fetch(file) for file in self.files]
        match self.reader:
            case "files":
                return self._prepared(read_files(paths, self.layout))
            case "iris":
                from sklearn.datasets import load_iris

                X, labels = load_iris(return_X_y=True)
            case "cifar":
                X, labels = _read_cifar(paths)
            case "stacked":  # Each MATLAB file holds some rows of the view, and their labels.
                parts = [read_variables(path) for path in paths]
                X = np.vstack([part[self.layout.views[0]] for part in parts])
                labels = np.concatenate([part[str(self.layout.labels)] for part in parts])
        views, present = [np.ascontiguousarray(X, float)], np.ones((len(X), 1), dtype=bool)
        classes = np.unique(labels, return_inverse=True)[1]
        return Dataset("", views, present, classes, view_names=("features",))

    def _prepared(self, dataset: Dataset) -> Dataset:
        """Apply the steps that the card asks for, and note those that change values."""
        views, notes = list(dataset.views), list(dataset.notes)
        for v in self.log_views:
            # The last bit of a logarithm depends on the processor, and would change the hash
            # by which stored runs are found. Rounding to single precision removes it.
            views[v] = np.log1p(views[v]).astype(np.float32).astype(float)
            notes.append(f"Each value x of {dataset.view_names[v]} is read as ln(1 + x).")
        if self.centre_kernels:
            views = build_bank(dataset)
            notes.append("The kernels are centred and scaled to a unit diagonal.")
        if self.sparse:
            views = [sparse.csr_array(X) for X in views]
        return replace(dataset, views=views, notes=tuple(notes))


def _read_cifar(paths: list[Path]) -> tuple[Array, Array]:
    """The paths are PNG files with one image per row, and then a script that lists the labels.

    The file ..._B.png holds the images 1000·B to 1000·B + 999 of that list.
    """
    from PIL import Image

    *batches, script = paths
    listed = json.loads(script.read_text(encoding="ascii").partition("=")[2].strip().rstrip(";"))
    pixels, labels = [], []
    for path in batches:
        with Image.open(path) as image:
            rows = np.asarray(image.convert("RGB")).reshape(image.height, -1)
        start = len(rows) * int(path.stem.rpartition("_")[2])
        pixels.append(rows)
        labels += listed[start : start + len(rows)]
    return np.vstack(pixels) / 255, np.array(labels)


def card_names() -> list[str]:
    return sorted(path.stem for path in bundled.CARDS.glob("*.yaml"))


def get_card(name: str) -> Card:
    """The card of this name, in any letter case."""
    if name.lower() not in card_names():
        raise unknown("dataset", name, card_names())
    text = (bundled.CARDS / f"{name.lower()}.yaml").read_text(encoding="utf-8")
    return Card(name=name.lower(), **yaml.safe_load(text))


def find_card(name: str) -> Card | None:
    """The card that some results name, if this release has it."""
    return get_card(name) if name in card_names() else None


def published_masks(card_name: str, ratio: float) -> Array:
    """The card's fold file for this ratio: folds × n_samples × n_views, True where present."""
    from mvclust.data.readers.matrix_files import read_variables  # slow to import

    card = get_card(card_name)
    if ratio not in card.masks:
        ratios = ", ".join(f"{r:g}" for r in card.masks)
        others = f"It has them for the ratios {ratios}. Use those, or" if ratios else "Use"
        raise InputError(
            f"'{card.name}' has no published masks for the ratio {ratio:g}. "
            f"{others} `masks: generated`"
        )
    return np.array(read_variables(fetch(card.masks[ratio]))["folds"], dtype=bool)
