"""Dataset cards: where a public dataset is, how to read it, what shape it has, whose it is."""

from typing import Literal

import numpy as np
import yaml
from pydantic import BaseModel, ConfigDict

from mvclust import bundled
from mvclust.citation import Citation
from mvclust.data.downloads import RemoteFile, fetch
from mvclust.data.layout import Layout
from mvclust.data.readers.arrays.matfile import read_variables
from mvclust.errors import InputError, unknown
from mvclust.numerics.arrays import Array


class Shape(BaseModel):
    """What the data must be once read. `features` has one number per view, in any order."""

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
    authors: str
    credit: str
    licence: str
    shape: Shape
    paper: Citation | None = None
    stand_in: str | None = None
    untested: str | None = None
    published_as: str | None = None
    reader: Literal["files", "stacked", "cifar", "iris"] = "files"
    layout: Layout = Layout()
    kernels: tuple[str, ...] = ()
    kernels_stand_in: str | None = None
    files: tuple[RemoteFile, ...] = ()
    masks: dict[float, RemoteFile] = {}

    @property
    def needs_own_file(self) -> bool:
        return self.reader == "files" and not self.files

    def check_public(self) -> None:
        """Refuse a card whose data the user must supply, and say how to."""
        if self.needs_own_file:
            raise InputError(
                f"'{self.name}' has no public file. Save your own features or kernels of "
                f"{self.shape.samples:,} samples in {self.shape.classes} classes, with their "
                f"labels, and list them as `datasets: [{{card: {self.name}, path: my.mat}}]`, or "
                f"pass --set 'datasets=[{{card: {self.name}, path: /full/path/my.mat}}]'"
            )

    @property
    def bibtex(self) -> str:
        own = Citation(f"data-{self.name}", self.authors, self.title, "Data set", None)
        return (self.paper or own).bibtex


def card_names() -> list[str]:
    return sorted(path.stem for path in bundled.CARDS.glob("*.yaml"))


def get_card(name: str) -> Card:
    """The card of this name, in any letter case."""
    if name.lower() not in card_names():
        raise unknown("dataset", name, card_names())
    text = (bundled.CARDS / f"{name.lower()}.yaml").read_text(encoding="utf-8")
    return Card(name=name.lower(), **yaml.safe_load(text))


def published_masks(card_name: str, ratio: float) -> Array:
    """The card's fold file for this ratio: folds × n_samples × n_views, True where present."""
    card = get_card(card_name)
    if ratio not in card.masks:
        ratios = ", ".join(f"{r:g}" for r in card.masks)
        others = f"It has them for the ratios {ratios}. Use those, or" if ratios else "Use"
        raise InputError(
            f"'{card.name}' has no published masks for the ratio {ratio:g}. "
            f"{others} `masks: generated`"
        )
    return np.array(read_variables(fetch(card.masks[ratio]))["folds"], dtype=bool)
