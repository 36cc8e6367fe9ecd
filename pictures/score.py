#!/usr/bin/env python3
"""Reads each picture that a folder's boards.json lists, and counts how many come out right: score.py FOLDER..."""

import base64
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

LAUNCHER = Path(__file__).resolve().parent.parent / "klondike"


def outcomes(truth: dict[str, Any], reply: dict[str, Any]) -> list[str]:
    if "refuse" in truth:
        return ["not Klondike, and refused" if "error" in reply else "not Klondike, but read"]
    if "error" in reply:
        return ["tables", "refused"]
    board = reply["board"]
    has_columns = [{"down": len(column["down"]), "up": column["up"]} for column in board["columns"]] == truth["columns"]
    has_tops = sorted(board["foundations"]) == sorted(truth["foundations"]) and board["waste"][-1:] == truth["waste"][-1:]
    # No picture shows how many cards the stock holds, so that doubt warns of nothing.
    is_marked = any(doubt.get("pile") != "stock" for doubt in reply["doubtful"])
    verdict = ("right" if has_columns and has_tops else "wrong") + (", and marked" if is_marked else ", and not marked")
    return ["tables", *["columns right"] * has_columns, verdict]


def score(folder: Path) -> None:
    boards = json.loads((folder / "boards.json").read_text())
    requests = [
        json.dumps({"command": "read", "picture": base64.b64encode((folder / name).read_bytes()).decode()}) for name in boards
    ]
    served = subprocess.run([LAUNCHER, "serve"], input="\n".join(requests), stdout=subprocess.PIPE, text=True, check=True)
    counts: Counter[str] = Counter()
    for (name, truth), line in zip(boards.items(), served.stdout.splitlines(), strict=True):
        found = outcomes(truth, json.loads(line))
        counts.update(found)
        print(f"{name}: {found[-1]}")
    print(f"{folder}:", *(f"  {count} {outcome}" for outcome, count in sorted(counts.items())), sep="\n")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        score(Path(argument))
