"""MkDocs hooks, by which the Markdown that is read in the repository also makes the site.

The site's root is `docs/`, so the files above that are brought into it, and links follow them.
"""

import re
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT = Path(__file__).parent.parent
_ABOVE = ("*.md", "LICENSE", "CITATION.cff", "results/*.csv")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    for file in (file for pattern in _ABOVE for file in ROOT.glob(pattern)):
        name = file.relative_to(ROOT).as_posix()
        files.append(File.generated(config, name, abs_src_path=str(file)))
    return files


def on_page_markdown(markdown: str, page: Page, **_: Any) -> str:
    name = page.file.src_uri
    into_docs_or_out = "docs/" if (ROOT / name).is_file() else "../" * (name.count("/") + 1)
    return re.sub(
        rf'(\]\(|src="){re.escape(into_docs_or_out)}', r"\1" + "../" * name.count("/"), markdown
    )
