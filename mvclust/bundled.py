"""Where the configs, cards, published figures and stored results of the package are."""

from pathlib import Path

from mvclust.errors import InputError, unknown

PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; an editable install reads them from the checkout.
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent

CONFIGS = _ROOT / "configs"
CARDS = _ROOT / "datasets"
PUBLISHED = _ROOT / "results" / "published.csv"
STORED = _ROOT / "results" / "stored"
#: What a user calls that folder.
SHIPPED = "stored"
#: Other people's methods on the leaderboard, as one bundle each.
SUBMISSIONS = _ROOT / "results" / "submissions"
#: The file that makes a folder an experiment.
MANIFEST = "experiment.yaml"
#: The config `leaderboard-NAME` is the leaderboard's suite NAME.
SUITE_PREFIX = "leaderboard-"


def configs() -> dict[str, Path]:
    """The bundled configs by name, whichever subfolder holds them."""
    return {file.stem: file for file in CONFIGS.rglob("*.yaml")}


def results_at(path: str | Path) -> Path:
    """A user's folder of results or, if there is none, ours for `stored` and `stored/NAME`.

    A folder with no experiments but those under its `stored`, as in a fresh clone, means those.
    """
    if (path := Path(path)).exists():
        is_empty = not any(path.glob(MANIFEST)) and not any(path.glob(f"*/{MANIFEST}"))
        return path / SHIPPED if is_empty and (path / SHIPPED).is_dir() else path
    names = {folder.name: folder for folder in STORED.iterdir()}
    match [part.lower() for part in path.parts]:
        case [first] if first == SHIPPED:
            return STORED
        case [first, name] if first == SHIPPED:
            if name not in names:
                raise unknown("stored experiment", name, names)
            return names[name]
    hint = f", or {SHIPPED}/{path.name} for mvclust's own results" if path.name in names else ""
    raise InputError(f"{path} does not exist. Give a folder that `mvclust run` wrote{hint}")
