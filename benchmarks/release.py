#!/usr/bin/env python3
"""Compare this checkout's speed and peak memory with those of another checkout, such as the last release.

Both run through their launchers, in turns, so that a change in the machine's load falls on both.
Each figure is the median of its runs. JAVA_HOME picks the JDK.

rows:
  draw3   30,000 deals at draw 3 on one thread, by CPU time
  draw1   100,000 deals at draw 1 on one thread, by CPU time
  pass3   5,000 deals at draw 3 with three passes, in the same way
  pass1   3,000 deals at draw 1 with one pass, in the same way
  batch   2,000 deals on the default threads, by wall time
  rate    `rate --from` on 500,000 rows, by CPU time; the other checkout first writes them, at draw 1
  check   `check 42` by wall time, also beside an empty Java program with the default flags
  flags   the same with rules, limits and `--json`
  solve   `solve 42`, and
  hint    `hint 42`, in the same way
  review  the reviews of 50 blind games on one core, by CPU time; this checkout first plays them
  cores   the review of the first of those, by wall time: this checkout on all cores, beside itself on one

The last two need Linux. CPU time is user plus system time, start-up and JIT compilation included. Peak memory is the largest
resident set. Exits with 1 if the checkouts give different verdicts, and with 2 if a command fails.
"""

from __future__ import annotations

import argparse
import csv
import os
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

LAUNCHER = Path(__file__).resolve().parent.parent / "klondike"
MAXRSS_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10
ROWS = ("draw3", "draw1", "pass3", "pass1", "batch", "rate", "check", "flags", "solve", "hint", "review", "cores")
# A command that takes a tenth of a second needs this many times more runs for a steady median.
SHORT_RUN_FACTOR = 10
ONE_CORE = ("taskset", "-c", "0")


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    peak_mib: float


def measure(command: list[str], output: Path) -> Cost:
    """Run a command with its standard output in a file, and return what it used."""
    with output.open("w") as out, tempfile.TemporaryFile("w+") as err:
        start = time.perf_counter()
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=err) as process:
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            err.seek(0)
            raise ValueError(f"`{shlex.join(command)}` exited with {process.returncode}\n{err.read()}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MAXRSS_PER_MIB)


def in_turns(commands: dict[str, list[str]], runs: int, scratch: Path) -> dict[str, Cost]:
    """The median cost of each command. Its last output is left in the scratch folder, under its name."""
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for run in range(runs):
        for name in reversed(commands) if run % 2 else commands:
            costs[name].append(measure(commands[name], scratch / name))
    return {
        name: Cost(median(c.wall for c in each), median(c.cpu for c in each), median(c.peak_mib for c in each))
        for name, each in costs.items()
    }


def same_verdicts(one: Path, other: Path) -> bool:
    """Reads a row at a time, because a child's peak memory never reads lower than this script's own."""
    with one.open() as first, other.open() as second:
        pairs = zip(csv.DictReader(first), csv.DictReader(second), strict=True)
        return all((a["deal"], a["verdict"]) == (b["deal"], b["verdict"]) for a, b in pairs)


def empty_program(scratch: Path) -> list[str]:
    tools = os.path.join(home, "bin", "") if (home := os.environ.get("JAVA_HOME")) else ""
    source = scratch / "Empty.java"
    source.write_text("class Empty { public static void main(String[] args) {} }")
    subprocess.run([f"{tools}javac", source], check=True)
    return [f"{tools}java", "-cp", str(scratch), "Empty"]


def compare(row: str, args: argparse.Namespace, scratch: Path) -> bool:
    """Print one row of the table, and return whether the verdicts agree."""
    launchers = {"ours": str(LAUNCHER), "other": str(args.checkout.resolve() / "klondike")}

    def batch(deals: int) -> list[str]:
        return ["batch", "--seeds", f"{args.first_seed}..{args.first_seed + max(1, round(deals * args.scale)) - 1}"]

    words = {
        "draw3": [*batch(30_000), "--threads", "1"],
        "draw1": [*batch(100_000), "--threads", "1", "--draw", "1"],
        "pass3": [*batch(5_000), "--threads", "1", "--passes", "3"],
        "pass1": [*batch(3_000), "--threads", "1", "--draw", "1", "--passes", "1"],
        "batch": batch(2_000),
        "rate": ["rate", "--from", str(scratch / "rows.csv")],
        "check": ["check", "42"],
        "flags": shlex.split("check 42 --draw 1 --passes 3 --no-back --max-nodes 1m --timeout 10s --memory 1g --json"),
        "solve": ["solve", "42"],
        "hint": ["hint", "42"],
        "review": ["replay", "--review"],
        "cores": ["replay", "--review"],
    }[row]
    short = "42" in words
    for launcher in launchers.values():
        # A launcher builds its jar and its class archive on the first run, which must not be timed.
        measure([launcher, "--version"], scratch / "version")
    if row == "rate":
        measure([launchers["other"], *batch(500_000), "--draw", "1"], scratch / "rows.csv")
    commands = {name: [launcher, *words] for name, launcher in launchers.items()}
    if words[0] == "replay":
        games = scratch / row
        measure([launchers["ours"], *batch(50 if row == "review" else 1), "--blind", "--logs", str(games)], scratch / "games")
        logs = sorted(map(str, games.iterdir()))
        commands = {name: [*ONE_CORE, *command, *logs] for name, command in commands.items()}
        if row == "cores":
            commands = {"ours": commands["ours"][len(ONE_CORE) :], "other": commands["ours"]}
    if short:
        commands["empty"] = empty_program(scratch)
    costs = in_turns(commands, args.runs * (SHORT_RUN_FACTOR if short else 1), scratch)

    clock = "wall" if short or row in ("batch", "cores") else "cpu"
    ours, other = getattr(costs["ours"], clock), getattr(costs["other"], clock)
    print(
        f"{row:7}{clock:6}{ours:9.3f}{other:9.3f}{other / ours:15.2f}"
        f"{costs['ours'].peak_mib:10.0f}{costs['other'].peak_mib:11.0f}",
        flush=True,
    )
    if short:
        empty = costs["empty"].wall
        print(
            f"An empty Java program takes {empty:.3f} s. Ours takes {ours / empty:.2f} times that, "
            f"and the other {other / empty:.2f} times."
        )
    if words[0] == "batch" and not same_verdicts(scratch / "ours", scratch / "other"):
        print(f"The verdicts of `{shlex.join(words)}` differ.")
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path, help="the other checkout's folder")
    parser.add_argument("--first-seed", type=int, default=1, metavar="N", help="default: %(default)s")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS, metavar="ROW", help="default: all")
    parser.add_argument(
        "--runs",
        type=int,
        default=3,
        metavar="N",
        help=f"runs of each command, times {SHORT_RUN_FACTOR} for those of one deal; default: %(default)s",
    )
    parser.add_argument(
        "--scale", type=float, default=1, metavar="X", help="multiplies the numbers of deals and rows; default: %(default)s"
    )
    args = parser.parse_args()
    if args.runs < 1 or args.scale <= 0:
        parser.error("--runs and --scale must be positive")

    print(f"{'row':7}{'clock':6}{'ours s':>9}{'other s':>9}{'times as fast':>15}{'ours MiB':>10}{'other MiB':>11}")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            agreed = [compare(row, args, Path(scratch)) for row in args.rows]
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
