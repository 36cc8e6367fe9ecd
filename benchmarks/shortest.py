#!/usr/bin/env python3
"""Measure short lines against known minima, one whole command a deal.

TABLE is tab-separated, with the columns draw, moves_without_recycles (the proved minimum when
recycles cost nothing), recycles (those in that line) and line (the deal line).

The table behind RESULTS.md comes from KSolve's published results, by Jonathan Fry (MIT):
tests/ran40kd1.txt and tests/ran40kd3.txt in https://github.com/JonathanFry3/KSolve at 55d9b92. From
each, take the first 100 rows whose outcome is 0. Their moves are moves_without_recycles, and their
passes less one are recycles. The files give only a seed: the deal is KSolve's NumberedDeal(seed),
which is not one of klondike's numberings, and must be written out as a deal line.

Without options it runs `klondike solve`. With --shortest it runs `klondike solve --shortest` within
60 s and 4 GB, and checks each proved length against the table. With --ksolve it also times KSolve on
one thread, for at most 60 s a deal. To time us on one core too, start it with `taskset -c 0`. With
--checkout it runs another checkout, such as the last release. Exits with 1 if a length contradicts the table.
"""

from __future__ import annotations

import argparse
import csv
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
SECONDS = 60


@dataclass(frozen=True)
class Run:
    output: str
    wall: float
    cpu: float


def run(command: list[str], timeout: float | None = None) -> Run:
    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    started, used = time.monotonic(), cpu()
    try:
        output = subprocess.run(command, capture_output=True, text=True, check=True, timeout=timeout).stdout
    except subprocess.TimeoutExpired:
        output = ""
    return Run(output, time.monotonic() - started, cpu() - used)


def run_ksolve(launcher: str, binary: str, row: dict[str, str]) -> Run:
    """Passes the deal as a board, since KSolve exchanges hearts and spades when it reads digits."""
    with tempfile.NamedTemporaryFile("w") as board:
        board.write(run([launcher, "deal", row["line"], "--format", "pysol"]).output)
        board.flush()
        limits = ["-threads", "1", "-mvlimit", "500000000"]
        return run([binary, *limits, "-draw", row["draw"], "-out", "2", board.name], SECONDS)


def measure(launcher: str, rows: list[dict[str, str]], shortest: bool, ksolve: str | None) -> bool:
    flags = ["--shortest", "--timeout", f"{SECONDS}s", "--memory", "4g"] if shortest else []
    ours, theirs, length, proved, consistent = [], [], 0, 0, True
    for row in rows:
        ours.append(run([launcher, "solve", row["line"], "--draw", row["draw"], "--json", *flags]))
        result = json.loads(ours[-1].output)
        minimum = int(row["moves_without_recycles"])
        bare = result["moves"] - result["solution"].count("recycle")
        length += bare
        proved += result["shortest"]
        if bare < minimum or result["lowerBound"] > minimum + int(row["recycles"]):
            consistent = False
            print(f"CONTRADICTION: {result['moves']} moves for {row}")
        if ksolve:
            theirs.append(run_ksolve(launcher, ksolve, row))
        print(f"{bare} for {minimum}", *(f"{r[-1].cpu:.1f} s" for r in (ours, theirs) if r), file=sys.stderr)
    ratio = length / sum(int(row["moves_without_recycles"]) for row in rows)
    print(
        f"draw {rows[0]['draw']}: {len(rows)} deals, {proved} proved, {ratio:.4f} times the minima,"
        f" median {statistics.median(r.wall for r in ours):.2f} s,"
        f" {sum(r.wall for r in ours):.1f} s in all, {sum(r.cpu for r in ours):.1f} CPU s"
    )
    if theirs:
        cpu = sum(r.cpu for r in theirs)
        print(
            f"  KSolve: {sum('Minimal' in r.output for r in theirs)} proved, {cpu:.1f} CPU s,"
            f" {cpu / sum(r.cpu for r in ours):.2f} times ours"
        )
    return consistent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", type=Path, metavar="TABLE")
    parser.add_argument("--skip", type=int, default=0, metavar="N", help="leave out the first N deals of each draw")
    parser.add_argument("--first", type=int, metavar="N", help="stop after deal N of each draw")
    parser.add_argument("--shortest", action="store_true")
    parser.add_argument("--ksolve", metavar="BINARY")
    parser.add_argument("--checkout", type=Path, default=CHECKOUT, metavar="FOLDER", help="default: this one")
    args = parser.parse_args()
    launcher = str(args.checkout.resolve() / "klondike")
    rows = list(csv.DictReader(args.table.read_text().splitlines(), delimiter="\t"))
    run([launcher, "check", "42"])  # builds the jar, outside the timing
    groups = [[row for row in rows if row["draw"] == draw] for draw in sorted({row["draw"] for row in rows})]
    results = [measure(launcher, group[args.skip : args.first], args.shortest, args.ksolve) for group in groups]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
