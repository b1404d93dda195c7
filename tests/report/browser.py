"""Pages in a real browser."""

import json
import os
import re
import shutil
import subprocess
from html import unescape

import pytest

needs_browser = pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not installed")


def seen_in_browser(page, folder):
    """The JSON with which the page's last script replaces its body."""
    file = folder / "page.html"
    file.write_text(page, encoding="utf-8")
    flags = (
        "headless disable-gpu disable-quic no-first-run disable-background-networking "
        "disable-component-update disable-sync dump-dom virtual-time-budget=5000"
    )
    command = ["chromium", *(f"--{flag}" for flag in flags.split()), f"--user-data-dir={folder}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")  # it does not start as root otherwise
    dom = subprocess.check_output([*command, file.as_uri()], encoding="utf-8", timeout=180)
    return json.loads(unescape(re.search(r"<body>(.*)</body>", dom, re.DOTALL)[1]))
