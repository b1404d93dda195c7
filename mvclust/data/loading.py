"""Load a `Dataset` from a card's name, a path or an entry of a config."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Discriminator, Tag, model_validator

from mvclust.data.cards import Card, card_names, get_card
from mvclust.data.dataset import Dataset
from mvclust.data.downloads import find
from mvclust.data.kernels import check_recipe
from mvclust.data.layout import FileLayout, Layout, Names
from mvclust.data.readers.formats import stem_of
from mvclust.errors import InputError, some


def _as_list(path: Any) -> list[Any]:
    """The value of `path` as a list, with each Path replaced by its text."""

    def as_text(item: object) -> object:
        if isinstance(item, dict):
            return {key: as_text(value) for key, value in item.items()}
        return str(item) if isinstance(item, Path) else item

    return [as_text(item) for item in (path if isinstance(path, list | tuple) else [path])]


def _file_of(item: Any) -> Any:
    return item.get("path") if isinstance(item, dict) else getattr(item, "path", item)


_File = Annotated[
    Annotated[str, Tag("[name]")] | Annotated[FileLayout, Tag("[keys]")],
    Discriminator(lambda item: "[keys]" if isinstance(item, dict | FileLayout) else "[name]"),
]


class DataSource(Layout):
    """An item of a config's `datasets`: a card, the user's files, or the user's files for a card.

    A plain string is a card's name or a path. After validation, `name` is always set, and `card`
    is set if a card is used. `views` names variables of the user's files. Without such files, it
    gives the numbers of the card's views.
    """

    name: str = ""
    card: str | None = None
    path: Annotated[tuple[_File, ...], BeforeValidator(_as_list)] = ()
    samples: str | None = None
    kernels: Names = ()

    @model_validator(mode="before")
    @classmethod
    def _fill_in_names(cls, item: Any) -> Any:
        if isinstance(item, str | Path):
            item = {"path" if _is_path(item) else "name": item}
        if not isinstance(item, dict):
            return item
        name, card, path = item.get("name"), item.get("card"), item.get("path")
        if isinstance(card, str):
            return item | {"card": card.lower(), "name": name or card.lower()}
        if path and isinstance(first := _file_of(_as_list(path)[0]), str):
            return item | {"name": name or stem_of(Path(first))}
        if isinstance(name, str) and card is None:
            return item | {"card": name.lower(), "name": name.lower()}
        return item

    @model_validator(mode="after")
    def _check_card_or_path(self) -> Self:
        if not self.card and not self.path:
            raise ValueError("a dataset needs a card's `name`, or a `path`")
        return self


def load(source: DataSource | str | Path, base: Path = Path()) -> Dataset:
    """Read a dataset. A string is a card's name or a path; relative paths start at `base`.

    Examples
    --------
    >>> load("iris").views[0].shape
    (150, 4)
    """
    source = DataSource.model_validate(source)
    paths = [base / Path(_file_of(item)).expanduser() for item in source.path]
    pairs = zip(paths, source.path, strict=True)
    layouts = {path: item for path, item in pairs if isinstance(item, FileLayout)}
    if source.card:
        card = get_card(source.card)
        dataset = _read(paths, source, layouts, base) if paths else _read_card(card, source)
        _check_shape(dataset, card)
        dataset = _with_card_facts(dataset, card, source)
        if source.views and not paths:
            dataset = _with_views(dataset, source.views)
    else:
        dataset = replace(_read(paths, source, layouts, base), about={"title": source.name})
    if source.kernels and dataset.kind == "kernels":
        raise InputError(f"'{source.name}' consists of kernels already; remove `kernels`")
    check_recipe(source.kernels, min(X.shape[1] for X in dataset.views))
    files = paths or [file for remote in card.files if (file := find(remote))]
    files = [*files, base / Path(source.samples).expanduser()] if source.samples else files
    kernels = source.kernels or dataset.kernels
    return replace(
        dataset,
        name=source.name,
        kernels=kernels,
        files=tuple(files),
        zeros_are_data=any(layout.zero_rows == "data" for layout in (source, *layouts.values())),
    )


def _read(
    paths: list[Path], source: DataSource, layouts: Mapping[Path, Layout], base: Path
) -> Dataset:
    """The user's files, with the sample sheet. That is no view, even if it is among them."""
    from mvclust.data.readers.files import UnknownColumn, read_files  # slow to import
    from mvclust.data.samples import Sheet

    if not source.samples:
        return read_files(paths, source, layouts)
    file = base / Path(source.samples).expanduser()
    listed = [path for path in paths if path.resolve() == file.resolve()]
    if not (views := [path for path in paths if path not in listed]):
        raise InputError(f"{file} is the sample sheet, which is no view; name the views' files too")
    sheet = Sheet(file, source, layouts.get(listed[0], Layout()) if listed else Layout())
    for_views = source.with_keys(label_column=None) if sheet.find(source.label_column) else source
    try:
        return sheet.added_to(read_files(views, for_views, layouts), source)
    except UnknownColumn as error:
        raise InputError(f"{error}. Those of {file} are: {some(sheet.columns, 20)}") from None


def _is_path(text: str | Path) -> bool:
    if isinstance(text, Path):
        return True
    looks_like_path = bool(Path(text).suffix) or Path(text).name != text or Path(text).exists()
    return looks_like_path and text.lower() not in card_names()


def _read_card(card: Card, source: DataSource) -> Dataset:
    card.check_public()
    keys = (source.given_keys | source.model_dump(include={"samples"}, exclude_none=True)).items()
    if given := [
        key for key, value in keys if key != "views" and (key, value) != ("zero_rows", "data")
    ]:
        raise InputError(
            f"the card '{card.name}' says how its files are read, so `{given[0]}` does "
            "not apply. To read them another way, give their `path` in place of the card"
        )
    return card.read()


def _check_shape(dataset: Dataset, card: Card) -> None:
    shape = card.shape
    checks: list[tuple[str, object, object]] = [
        ("samples", dataset.n_samples, shape.samples),
        ("classes", dataset.n_classes or "no", shape.classes),
    ]
    if shape.features:
        widths = sorted(X.shape[1] for X in dataset.views)
        checks.append(("features per view", widths, sorted(shape.features)))
    for what, found, expected in checks:
        if found != expected:
            raise InputError(
                f"the data given for '{card.name}' have {found} {what}, but the card says "
                f"{expected}. To use other data, give their `path` without the card"
            )


def _with_card_facts(dataset: Dataset, card: Card, source: DataSource) -> Dataset:
    """Add what the card says. With other `kernels`, the data are no longer those of the paper."""
    uses_card_bank = dataset.kind == "features" and not source.kernels
    about = {
        "title": card.title if source.name.lower() == card.name else source.name,
        "card": card.name,
        "credit": card.credit,
        "bibtex": "\n\n".join(paper.bibtex for paper in card.papers),
        "stand_in": card.stand_in,
        "kernels_stand_in": card.kernels_stand_in if uses_card_bank else None,
        "published_as": None if source.kernels else card.published_as,
    }
    leak = card.labels_in_views and f"Labels in the views: {card.labels_in_views}"
    return replace(
        dataset,
        kernels=card.kernels if uses_card_bank else (),
        notes=(*dataset.notes, *filter(None, (card.untested, leak))),
        about={key: value for key, value in about.items() if value},
    )


def _with_views(dataset: Dataset, wanted: tuple[str, ...]) -> Dataset:
    """Keep only these views of a card. The data are then no longer those of the paper."""
    numbers = [str(v) for v in range(dataset.n_views)]
    for text in wanted:
        if text not in numbers or wanted.count(text) > 1:
            fault = "is listed twice" if text in numbers else "is not one of them"
            raise InputError(
                f"`views` takes the numbers of the card's views, 0 to {numbers[-1]}, and "
                f"'{text}' {fault}"
            )
    if [*wanted] == numbers:
        return dataset
    chosen = [int(text) for text in wanted]
    if lost := int((~dataset.present[:, chosen].any(axis=1)).sum()):
        raise InputError(f"{lost:,} samples are in none of these `views`; add a view that has them")
    about = {key: value for key, value in dataset.about.items() if key != "published_as"}
    return replace(
        dataset,
        views=[dataset.views[v] for v in chosen],
        present=dataset.present[:, chosen],
        view_names=tuple(dataset.view_names[v] for v in chosen if dataset.view_names),
        about=about | {"views": chosen},
        feature_names=(),
        filled=None,
    )
