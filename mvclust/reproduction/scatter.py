"""Our ACC against print, as SVG text that is the same on every machine."""

from mvclust.reproduction.verdicts import MARGIN, Verdict

_SIZE, _EDGE = 200, 40
_COLOUR = "#0072B2"


def scatter(title: str, verdicts: list[Verdict]) -> str:
    """A ring at the defaults, joined to a dot at the tuned figure. The band is the margin."""

    def x(score: float) -> str:
        return f"{_EDGE + _SIZE * score:.1f}"

    def y(score: float) -> str:
        return f"{30 + _SIZE * (1 - score):.1f}"

    corners = [(0, 0), (0, MARGIN), (1 - MARGIN, 1), (1, 1), (1, 1 - MARGIN), (MARGIN, 0)]
    shapes = [
        '<rect width="260" height="270" fill="white"/>',
        f'<polygon points="{" ".join(f"{x(a)},{y(b)}" for a, b in corners)}" fill="#ddd"/>',
        f'<path d="M{x(0)} {y(1)}V{y(0)}H{x(1)}" fill="none" stroke="black"/>',
        f'<text x="{x(0.5)}" y="18" font-weight="bold">{title}</text>',
        f'<text x="{x(0.5)}" y="262">Published ACC (%)</text>',
        f'<text transform="translate(12 {y(0.5)}) rotate(-90)">Our ACC (%)</text>',
        f'<text x="{x(0.75)}" y="{y(0.06)}" fill="{_COLOUR}">○ defaults  ● tuned</text>',
    ]
    for tick in range(0, 101, 20):
        shapes.append(f'<text x="{x(tick / 100)}" y="244">{tick}</text>')
        shapes.append(f'<text x="36" y="{y(tick / 100)}" dy="4" text-anchor="end">{tick}</text>')
    for v in verdicts:
        if v.obstacle or v.default is None:
            continue
        at = f'cx="{x(v.printed)}" stroke="{_COLOUR}"'
        if v.tuned is not None:
            line = f"M{x(v.printed)} {y(v.default)}V{y(v.tuned)}"
            shapes.append(f'<path d="{line}" stroke="{_COLOUR}" opacity="0.3"/>')
            shapes.append(f'<circle {at} cy="{y(v.tuned)}" r="1.2" fill="{_COLOUR}"/>')
        shapes.append(f'<circle {at} cy="{y(v.default)}" r="2.6" fill="none" stroke-width="0.6"/>')
    head = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 260 270" width="260" '
        'font-family="sans-serif" font-size="10" text-anchor="middle">'
    )
    return "\n".join([head, *shapes, "</svg>\n"])
