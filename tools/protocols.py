"""The picture of what each protocol does to a small table. The protocols themselves draw it."""

from collections.abc import Iterator

import numpy as np

from mvclust.data.dataset import Dataset
from mvclust.data.protocols import Case, get_protocol

SAMPLES, _VIEWS, _SEED = "ABCDEFGH", 3, 1
PANELS = {
    "as-is": None,
    "random-missing": 0.25,
    "uneven-missing": 0.4,
    "incomplete-samples": 0.25,
    "paired-preserve": 0.25,
    "absent-kernel": 0.25,
    "unaligned": 0.5,
    "noisy-pairs": 0.5,
    "noisy-samples": 0.4,
    "noise-view": 1,
}
_WIDTH, _HEIGHT, _CELL, _COLUMNS = 150, 230, 22, 5
_OWN, _MOVED, _NOISE = "#DCEAF5", "#F5C271", "#BBBBBB"


def picture() -> str:
    values = np.random.RandomState(0).rand(_VIEWS, len(SAMPLES), 20)
    present = np.ones((len(SAMPLES), _VIEWS), dtype=bool)
    dataset = Dataset("table", list(values), present, kernels=("linear",))
    width, height = _COLUMNS * _WIDTH, 2 * _HEIGHT
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="sans-serif" font-size="13" text-anchor="middle">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
    ]
    for i, (name, ratio) in enumerate(PANELS.items()):
        left, top = (i % _COLUMNS + 0.5) * _WIDTH, i // _COLUMNS * _HEIGHT
        lines += [
            f'<g transform="translate({left:g} {top})">',
            f'<text y="18" font-weight="bold">{name}</text>',
            f'<text y="35">{f"ratio {ratio:g}" if ratio else "no ratio"}</text>',
            *_cells(dataset, get_protocol(name)().apply(dataset, ratio, _SEED)),
            "</g>",
        ]
    return "\n".join([*lines, "</svg>\n"])


def _cells(dataset: Dataset, case: Case) -> Iterator[str]:
    clean, n_views = np.vstack(dataset.views), case.present.shape[1]
    for (i, v), is_present in np.ndenumerate(case.present):
        equal = np.flatnonzero((clean == case.dataset.views[v][i]).all(axis=1)) % len(SAMPLES)
        if not is_present:
            text, colour = "", "white"
        elif len(equal):
            text, colour = SAMPLES[equal[0]], _OWN if equal[0] == i else _MOVED
        else:
            text, colour = "~", _NOISE
        x, y = (v - n_views / 2) * _CELL, 44 + i * _CELL
        size = f'width="{_CELL}" height="{_CELL}"'
        yield f'<rect x="{x:g}" y="{y}" {size} fill="{colour}" stroke="#888"/>'
        yield f'<text x="{x + _CELL / 2:g}" y="{y + 16}">{text}</text>'
    for i in () if case.aligned is None else np.flatnonzero(~case.aligned):
        yield f'<text x="{(n_views + 1) / 2 * _CELL:g}" y="{60 + i * _CELL}">!</text>'
