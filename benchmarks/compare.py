#!/usr/bin/env python3
"""Compare klondike with a peer solver on the same seeds: CPU time, peak memory and verdicts.

The solvers run one after the other. CPU time is user plus system time of the whole process,
start-up and JIT compilation included. Peak memory is the largest resident set; on Linux it
never reads lower than this script's own, about 15 MiB.

With --one SEED it measures how long a user waits for one verdict instead: the wall time from the
start of the process to its exit, over several runs that take turns. Choose an easy deal to compare
start-up. klondike is run as `klondike check SEED`.

peer kinds:
  lonelybot  PEER is the lonecli binary, run as `PEER rate solvitaire FIRST DRAW`.
             That loop has no end, so it is killed once it reports the last seed.
             With --one it is run as `PEER solve solvitaire SEED DRAW`.
  csv        PEER is a quoted command, run as `PEER DRAW FIRST..LAST`. It prints CSV with the
             columns deal and verdict (winnable, unwinnable or unknown), and exits.

Exits with 0 if all verdicts agree, 1 if any differ (an unknown differs from a decided verdict),
and 2 if the arguments are bad or a solver does not report every seed.
"""

from __future__ import annotations

import argparse
import csv
import os
import re
import shlex
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

LAUNCHER = Path(__file__).resolve().parent.parent / "klondike"
VERDICTS = ("winnable", "unwinnable", "unknown")
MAXRSS_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10
RUNS_OF_ONE_DEAL = 11

Reader = Callable[[Iterable[str]], Iterator[tuple[int, str]]]


@dataclass(frozen=True)
class Run:
    verdicts: dict[int, str]
    cpu_seconds: float
    peak_mib: float


def read_csv(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    for row in csv.DictReader(lines):
        if not row.get("deal") or row.get("verdict") not in VERDICTS:
            raise ValueError(f"expected a deal and a verdict, but got {row}")
        yield int(row["deal"]), row["verdict"]


def read_lonelybot(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    names = {"Solved": "winnable", "Unsolvable": "unwinnable"}
    for line in lines:
        if match := re.match(r"Run S-(\d+) (\w+):", line):
            yield int(match[1]), names.get(match[2], "unknown")


def measure(command: list[str], read: Reader, seeds: range, endless: bool = False) -> Run:
    """Run a solver, and collect its verdicts and what it used."""
    verdicts: dict[int, str] = {}
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        try:
            for seed, verdict in read(process.stdout):
                verdicts[seed] = verdict
                if endless and seed == seeds[-1]:
                    # Popen.kill may reap the process, which would lose its resource usage.
                    os.kill(process.pid, signal.SIGKILL)
                    break
            _, status, usage = os.wait4(process.pid, 0)
        except BaseException:
            process.kill()
            raise
        process.returncode = os.waitstatus_to_exitcode(status)
    if missing := [seed for seed in seeds if seed not in verdicts]:
        raise ValueError(f"`{shlex.join(command)}` gave no verdict for seed {missing[0]} (exit {process.returncode})")
    return Run(verdicts, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MAXRSS_PER_MIB)


def report(ours: Run, peer: Run, seeds: range) -> bool:
    """Print the comparison, and return whether all verdicts agree."""
    print(f"{'':16}{'CPU seconds':>12}{'peak MiB':>12}")
    for name, run in ("klondike", ours), ("peer", peer):
        print(f"{name:16}{run.cpu_seconds:12.2f}{run.peak_mib:12.1f}")
    print(f"{'peer / klondike':16}{peer.cpu_seconds / ours.cpu_seconds:12.2f}{peer.peak_mib / ours.peak_mib:12.2f}")
    different = [seed for seed in seeds if ours.verdicts[seed] != peer.verdicts[seed]]
    for seed in different:
        print(f"seed {seed}: klondike {ours.verdicts[seed]}, peer {peer.verdicts[seed]}")
    print(f"{len(seeds) - len(different)} of {len(seeds)} verdicts agree")
    return not different


def time_verdict(command: list[str], words: dict[str, str]) -> tuple[float, str]:
    """Run a solver on one deal. Return its wall time, and the verdict for the first of `words` that it prints."""
    started = time.perf_counter()
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, check=False)
    seconds = time.perf_counter() - started
    if not (match := re.search("|".join(words), done.stdout)):
        raise ValueError(f"`{shlex.join(command)}` gave no verdict (exit {done.returncode})")
    return seconds, words[match[0]]


def compare_one(args: argparse.Namespace) -> bool:
    """Print the wall times for one deal, and return whether the verdicts agree."""
    seed, draw = str(args.one), str(args.draw)
    plain = {verdict: verdict for verdict in VERDICTS}
    solvers = {"klondike": ([*args.klondike, "check", seed, "--draw", draw], plain)}
    if args.peer == "lonelybot":
        words = {"Solvable": "winnable", "Impossible": "unwinnable"}
        solvers["peer"] = [args.command, "solve", "solvitaire", seed, draw], words
    else:
        solvers["peer"] = [*shlex.split(args.command), draw, f"{seed}..{seed}"], plain
    rounds = [[time_verdict(*solver) for solver in solvers.values()] for _ in range(RUNS_OF_ONE_DEAL)]
    print(f"{'wall ms':16}{'median':>12}{'least':>12}{'most':>12}  verdict")
    for name, runs in zip(solvers, zip(*rounds, strict=True), strict=True):
        ms = [1000 * seconds for seconds, _ in runs]
        verdicts = ", ".join(sorted({verdict for _, verdict in runs}))
        print(f"{name:16}{statistics.median(ms):12.1f}{min(ms):12.1f}{max(ms):12.1f}  {verdicts}")
    return len({verdict for runs in rounds for _, verdict in runs}) == 1


def compare_many(args: argparse.Namespace) -> bool:
    """Print the CPU time and memory for a range of seeds, and return whether all verdicts agree."""
    seeds, draw = args.seeds, str(args.draw)
    span = f"{seeds[0]}..{seeds[-1]}"
    ours = measure([*args.klondike, "batch", "--seeds", span, "--draw", draw, "--threads", "1"], read_csv, seeds)
    if args.peer == "lonelybot":
        command = [args.command, "rate", "solvitaire", str(seeds[0]), draw]
        peer = measure(command, read_lonelybot, seeds, endless=True)
    else:
        peer = measure([*shlex.split(args.command), draw, span], read_csv, seeds)
    return report(ours, peer, seeds)


def seed_range(text: str) -> range:
    match = re.fullmatch(r"(\d+)\.\.(\d+)", text)
    if not match or int(match[1]) > int(match[2]):
        raise argparse.ArgumentTypeError(f"expected A..B with A <= B, but got {text!r}")
    return range(int(match[1]), int(match[2]) + 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", metavar="PEER", help="the peer's binary or command")
    parser.add_argument("--peer", choices=("lonelybot", "csv"), default="lonelybot", help="default: %(default)s")
    deals = parser.add_mutually_exclusive_group()
    deals.add_argument("--seeds", type=seed_range, default="1..2000", metavar="A..B", help="default: %(default)s")
    deals.add_argument("--one", type=int, metavar="SEED", help="measure the wall time of this deal alone")
    parser.add_argument("--draw", type=int, default=3, metavar="N", help="cards turned by a draw; default: %(default)s")
    parser.add_argument(
        "--klondike",
        type=shlex.split,
        default=[str(LAUNCHER)],
        metavar="COMMAND",
        help="how to start klondike; default: this checkout's launcher",
    )
    args = parser.parse_args()

    try:
        # The launcher builds a stale jar, which must not be timed.
        subprocess.run([*args.klondike, "--help"], stdout=subprocess.DEVNULL, check=True)
        agree = compare_many(args) if args.one is None else compare_one(args)
    except (OSError, ValueError, csv.Error, subprocess.CalledProcessError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    return 0 if agree else 1


if __name__ == "__main__":
    sys.exit(main())
