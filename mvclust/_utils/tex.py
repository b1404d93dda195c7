"""Text for LaTeX: escaped, except for names that bring a LaTeX form of their own.

Such a name travels through tables, notes and captions inside ordinary strings, with both its forms
between noncharacters. Each output takes its own form last: `escape` or `plain`.
"""

import re
import unicodedata

_NAMED = re.compile("\ufdd0(.*?)\ufdd1(.*?)\ufdd2", re.DOTALL)

_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
    "upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
)
_MATH = dict(zip("αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ", _GREEK.split(), strict=True)) | {
    **{"±": "pm", "×": "times", "≤": "leq", "≥": "geq", "≈": "approx", "→": "to", "ℓ": "ell"},
}
_RAISED = {
    "†": "dagger",
    "‡": "ddagger",
    "§": "S",
    "¶": "P",
    "•": "bullet",
    "◦": "circ",
    "∼": "sim",
}
_CHARACTERS = {
    **{char: f"\\{char}" for char in "&%$#_{}"},
    # After \\, a bracket or a star would be read as its argument.
    **{char: f"{{{char}}}" for char in "[]*"},
    **{char: f"$\\{name}$" for char, name in _MATH.items()},
    **{char: f"$^\\{name}$" for char, name in _RAISED.items()},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", '"': "''", "`": "{`}"},
    **{"−": "$-$", "–": "--", "—": "---", "✓": r"\ifdefined\checkmark\checkmark\else$\surd$\fi{}"},
    **{"‘": "{`}", "’": "'", "“": "``", "”": "''", "ß": r"\ss{}", "ø": r"\o{}", "ł": r"\l{}"},
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", "`'^~\"rvc", strict=True))


def named(text: str, latex: str) -> str:
    r"""
    >>> note = named("alpha", r"$\alpha$") + " is 5%"
    >>> print(plain(note), escape(note), sep="\n")
    alpha is 5%
    {$\alpha$} is 5\%
    """
    return f"\ufdd0{text}\ufdd1{latex}\ufdd2" if latex else text


def cite(key: str, *, silent: bool = False) -> str:
    """A citation to follow a name. Outside LaTeX it is the key in brackets, unless `silent`."""
    return named("" if silent else f" [{key}]", rf"~\cite{{{key}}}")


def pieces(text: str) -> list[tuple[str, str]]:
    """The text in pieces, each with its LaTeX form, or with an empty one if it has none."""
    parts = _NAMED.split(text)
    found = [(parts[0], "")]
    for start in range(1, len(parts), 3):
        found += [(parts[start], parts[start + 1]), (parts[start + 2], "")]
    return found


def plain(text: str) -> str:
    return _NAMED.sub(r"\1", text)


def one_line(text: str) -> str:
    """Plain, without line breaks or control characters, which a terminal or a format would obey."""
    return "".join(char if char.isprintable() else " " for char in plain(text))


def escape(text: str) -> str:
    return "".join(f"{{{latex}}}" if latex else _literal(words) for words, latex in pieces(text))


def _literal(text: str) -> str:
    apart = re.split(r"(?<=-)(?=-)", unicodedata.normalize("NFC", one_line(text)))  # -- is a dash
    return "{}".join("".join(map(_character, piece)) for piece in apart)


def _character(char: str) -> str:
    if char in _CHARACTERS or char.isascii():
        return _CHARACTERS.get(char, char)
    base, *accents = list(unicodedata.normalize("NFD", char))
    if base.isascii() and len(accents) == 1 and accents[0] in _ACCENTS:
        return f"{{\\{_ACCENTS[accents[0]]}{{{base}}}}}"  # BibTeX needs the outer braces
    # pdfLaTeX stops at a character that it has no font for; the Unicode engines do not.
    return rf"\ifdefined\Umathcode {char}\else(U+{ord(char):04X})\fi{{}}"
