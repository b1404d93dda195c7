"""Read the YAML of a config as its author meant it, and limit its size.

PyYAML follows YAML 1.1, in which ``1e-2`` is text, ``010`` is 8 and ``label: no`` is False. It also
accepts a repeated key without a warning. So its tree of nodes is corrected before values are built.
"""

import re
from itertools import count
from typing import Any

import yaml

from mvclust.errors import InputError

MAX_BYTES = 1_000_000
MAX_NODES = 100_000  # counted with every alias expanded
MAX_DEPTH = 20

_TAG = "tag:yaml.org,2002:"
_EXPONENT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+")
_LEADING_ZEROS = re.compile(r"0\d+")
#: Under these keys, every value is kept as the text that was typed.
_TEXT_KEYS = {
    *("name", "label", "card", "path", "datasets", "id_column", "label_column"),
    *("methods", "against", "highlight", "caption", "cite", "samples", "gaps"),
}
#: The keys inside these mappings are parameters or labels, so they keep their letter case.
_PARAMETER_KEYS = {"params", "grid", "latex"}


def parse_yaml(content: bytes | str, *, key: str = "") -> Any:
    """The value of one YAML document, read as if it were the value of `key` in a config."""
    if len(content) > MAX_BYTES:
        raise InputError(f"a config may have at most {MAX_BYTES:,} bytes. Is this the right file?")
    try:
        loader = yaml.SafeLoader(_with_plain_spaces(content))
        root = loader.get_single_node()
        if root is None:
            return None
        _correct(root, key, key in _PARAMETER_KEYS, 0, count())
        return loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise InputError(f"line {line} is not valid YAML: {error.problem}") from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"byte {error.position} is not text; save the file as UTF-8") from None
    except RecursionError:
        raise _too_large() from None


def _with_plain_spaces(content: str | bytes) -> bytes:
    """Text that was copied from a web page has no-break spaces, which YAML takes for letters."""
    raw = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    spaces = rb"(?m)(?:^|(?<=[-:,]))(?: |\xc2\xa0)+|(?:\xc2\xa0){1,99}(?=\r?$|#)"
    return re.sub(spaces, lambda found: found[0].replace(b"\xc2\xa0", b" "), raw)


def _correct(node: yaml.Node, key: str, in_parameters: bool, depth: int, seen: count) -> None:
    """Correct this node and those below it. Keys that differ only in letter case are repeats."""
    if next(seen) > MAX_NODES or depth > MAX_DEPTH:
        raise _too_large()
    if isinstance(node, yaml.ScalarNode):
        _retag(node, as_text=key in _TEXT_KEYS and not in_parameters)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _correct(item, key, in_parameters, depth + 1, seen)
    else:
        names = set()
        for name_node, value in node.value:
            line = name_node.start_mark.line + 1
            if not isinstance(name_node, yaml.ScalarNode):
                raise InputError(f"line {line} has a key that is not a name")
            name = name_node.value = name_node.value if in_parameters else name_node.value.lower()
            if name in names:
                raise InputError(f"line {line} repeats the key '{name}'; keep one of the two")
            names.add(name)
            _correct(value, name, in_parameters or name in _PARAMETER_KEYS, depth + 1, seen)


def _retag(node: yaml.ScalarNode, *, as_text: bool) -> None:
    if node.style or node.tag == _TAG + "null":
        return
    if as_text or node.tag == _TAG + "timestamp" or ":" in node.value:
        node.tag = _TAG + "str"
    elif _EXPONENT.fullmatch(node.value):
        node.tag = _TAG + "float"
    elif _LEADING_ZEROS.fullmatch(node.value):
        node.tag, node.value = _TAG + "int", node.value.lstrip("0") or "0"


def _too_large() -> InputError:
    return InputError(
        f"a config may have {MAX_NODES:,} values, nested {MAX_DEPTH} deep, with its aliases "
        "expanded. Split it, or use fewer aliases"
    )
