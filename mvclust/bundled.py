"""Where the configs, cards, published figures and stored results of the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; an editable install reads them from the checkout.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

CONFIGS = _ROOT / "configs"
CARDS = _ROOT / "datasets"
PUBLISHED = _ROOT / "results" / "published.csv"
STORED = _ROOT / "results" / "stored"
