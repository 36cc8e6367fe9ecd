#!/usr/bin/env python3
"""Measure `klondike serve`: the time from writing a request to reading its reply, and the server's memory.

One server answers everything. After a warm-up on other seeds, it is timed on a `check` of each of a
run of seeds. It then plays some games by its own hints, each with a timeout of 100 ms, and every hint
is timed. Resident memory is read from /proc, so this needs Linux.
"""

from __future__ import annotations

import argparse
import json
import math
import statistics
import subprocess
import time
from pathlib import Path

LAUNCHER = str(Path(__file__).resolve().parent.parent / "klondike")
WARM_UP = 5000


class Client:
    def __init__(self, launcher: subprocess.Popen[str], draw: int) -> None:
        self.launcher = launcher
        self.draw = draw

    def ask(self, command: str, seed: int, **keys: object) -> tuple[dict, float]:
        """Returns the reply, and the milliseconds that it took."""
        request = json.dumps({"id": seed, "command": command, "deal": str(seed), "draw": self.draw, **keys})
        started = time.perf_counter()
        print(request, file=self.launcher.stdin, flush=True)
        line = self.launcher.stdout.readline()
        elapsed = time.perf_counter() - started
        reply = json.loads(line)
        if "error" in reply:
            raise SystemExit(f"{request}: {reply['error']}")
        return reply, 1000 * elapsed

    def report_memory(self, when: str) -> None:
        """The launcher is a shell script, and the JVM is its only child."""
        jvm = subprocess.check_output(["pgrep", "-P", str(self.launcher.pid)], text=True).strip()
        kibibytes = Path(f"/proc/{jvm}/status").read_text().split("VmRSS:")[1].split()[0]
        print(f"resident memory {when}: {int(kibibytes) / 1024:.0f} MiB")


def report_times(name: str, times: list[float]) -> None:
    if times:
        percentile = sorted(times)[math.ceil(0.99 * len(times)) - 1]
        print(f"{name}: {len(times)} requests, median {statistics.median(times):.2f} ms, 99th percentile {percentile:.2f} ms")


def time_hints(client: Client, seed: int) -> list[float]:
    played, times = [], []
    # Hints that the timeout cuts short are not promised to end a game.
    while len(played) < 1000:
        reply, elapsed = client.ask("hint", seed, played=played, timeout="100ms")
        times.append(elapsed)
        if not reply["line"]:
            break
        played += reply["line"]
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--first-seed", type=int, default=1, metavar="N")
    parser.add_argument("--checks", type=int, default=10_000, metavar="N", help="default: %(default)s")
    parser.add_argument("--games", type=int, default=20, metavar="N", help="default: %(default)s")
    parser.add_argument("--draw", type=int, default=3, metavar="N")
    parser.add_argument("--max-nodes", metavar="N", help="limit each check, to make a long run cheap")
    args = parser.parse_args()
    limit = {"max-nodes": args.max_nodes} if args.max_nodes else {}
    seeds = range(args.first_seed, args.first_seed + args.checks + WARM_UP)
    with subprocess.Popen([LAUNCHER, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as launcher:
        client = Client(launcher, args.draw)
        for seed in seeds[args.checks :]:
            client.ask("check", seed, **limit)
        client.report_memory("after the warm-up")
        report_times("check", [client.ask("check", seed, **limit)[1] for seed in seeds[: args.checks]])
        client.report_memory("after the checks")
        games = range(args.first_seed, args.first_seed + args.games)
        report_times("hint", [elapsed for seed in games for elapsed in time_hints(client, seed)])
        client.report_memory("at the end")


if __name__ == "__main__":
    main()
