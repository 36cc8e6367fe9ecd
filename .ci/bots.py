#!/usr/bin/env python3
"""Runs the first program and commands of docs/bots.md as they are written, in a copy of the checkout with nothing built."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = (ROOT / "docs/bots.md").read_text()


def first_block(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


with tempfile.TemporaryDirectory() as scratch:
    shutil.copytree(ROOT / "src/main", Path(scratch, "src/main"))
    for name in "pom.xml", "klondike":
        shutil.copy(ROOT / name, scratch)
    Path(scratch, "Greedy.java").write_text(first_block("java"))
    printed = subprocess.check_output(["sh", "-ec", first_block("sh")], cwd=scratch, text=True)
    assert "Draw 3, played by greedy, 3,000 deals: " in printed, printed
    endings = set(re.findall(",greedy,([^,]*),", Path(scratch, "greedy.csv").read_text()))
    assert endings == {"won", "resigned"}, endings
