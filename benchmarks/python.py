#!/usr/bin/env python3
"""Set the Python package beside a client of `klondike serve`: steps and verdicts for a CPU second, and memory.

Both sides make random legal moves, and judge every legal move of the same positions from play. Each is warmed up first. The
CPU time is that of all threads, and for `serve` that of client and server together. It is read from /proc, so this needs
Linux, and the package must be installed.
"""

import argparse
import json
import os
import random
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import klondike
import numpy as np

LAUNCHER = str(Path(__file__).resolve().parent.parent / "klondike")
GAMES = 256


class Client:
    def __init__(self, launcher: subprocess.Popen[str]) -> None:
        self.launcher = launcher

    def ask(self, command: str, deal: str, **keys: object) -> dict[str, Any]:
        print(json.dumps({"command": command, "deal": deal, **keys}), file=self.launcher.stdin, flush=True)
        reply = json.loads(self.launcher.stdout.readline())
        if "error" in reply:
            raise SystemExit(reply["error"])
        return reply

    def cpu(self) -> float:
        """The seconds of this process and of the server, which is the launcher's only child."""
        jvm = subprocess.check_output(["pgrep", "-P", str(self.launcher.pid)], text=True).strip()
        fields = Path(f"/proc/{jvm}/stat").read_text().rpartition(")")[2].split()
        return time.process_time() + (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def play(self, steps: int, draw: int) -> int:
        """It sends the state and one move, which is the least that a step can take. It does not look for a stuck game."""
        chance = random.Random(steps)
        reply: dict[str, Any] = {}
        for step in range(steps):
            if step % 500 == 0 or not reply["legal"]:
                reply = self.ask("position", str(chance.randrange(2**32)), draw=draw)
            reply = self.ask("position", reply["state"], played=[chance.choice(reply["legal"])])
        return steps

    def check_each(self, states: list[str]) -> list[bool]:
        moves = ((state, move) for state in states for move in self.ask("position", state)["legal"])
        return [self.ask("check", state, played=[move])["verdict"] == "winnable" for state, move in moves]

    def peek_all(self, states: list[str]) -> list[bool]:
        replies = (self.ask("hint", state, peek=True, all=True) for state in states)
        return [move["verdict"] == "winnable" for reply in replies for move in reply["moves"]]


def play(envs: gymnasium.vector.VectorEnv, steps: int) -> int:
    """The legal action with the highest noise is a random one. The noise is made once, as it would cost more than the steps."""
    noise = np.random.default_rng(steps).integers(1, 256, (101, GAMES, klondike.ACTIONS), dtype=np.uint8)
    mask = envs.action_masks()
    calls = -(-steps // GAMES)
    for call in range(calls):
        mask = envs.step((noise[call % len(noise)] * mask).argmax(axis=1))[-1]["action_mask"]
    return calls * GAMES


def label(states: list[str]) -> list[bool]:
    labels = klondike.label(states)
    return (labels.moves[labels.legal] == 1).tolist()


def timed(cpu: Callable[[], float], work: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    started = cpu()
    return work(*arguments), cpu() - started


def resident_mebibytes() -> int:
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) // 1024


def compare_steps(client: Client, steps: int, served_steps: int, draw: int) -> None:
    envs = gymnasium.make_vec("klondike:Klondike-v0", num_envs=GAMES, draw=draw)
    envs.reset(seed=0)
    play(envs, steps // 5)
    tenths, memory = [], []
    for _ in range(10):
        tenths.append(timed(time.process_time, play, envs, steps // 10))
        memory.append(resident_mebibytes())
    made, seconds = np.sum(tenths, axis=0)
    client.play(served_steps + 1, draw)
    served = served_steps / timed(client.cpu, client.play, served_steps, draw)[1]
    print(f"steps a CPU second: {made / seconds:,.0f}; through serve {served:,.0f}; {made / seconds / served:.0f} times as many")
    print(f"resident MiB after each tenth of {made:,.0f} steps:", *memory)


def compare_verdicts(client: Client, positions: int, draw: int) -> None:
    warm_up, states = (klondike.sample(positions, seed=seed, draw=draw) for seed in (0, 1))
    # The compiler's work counts as CPU time, and ends after some time, so the faster side needs more rounds to get past it.
    for _ in range(5):
        label(warm_up)
    ours, seconds = timed(time.process_time, label, states)
    print(f"verdicts a CPU second, for {len(ours):,} moves of {positions:,} positions: {len(ours) / seconds:,.0f}")
    for name, judge in ("a check for each move", client.check_each), ("hint --peek --all", client.peek_all):
        judge(warm_up)
        theirs, served = timed(client.cpu, judge, states)
        if sorted(theirs) != sorted(ours):
            raise SystemExit(f"{name} finds {sum(theirs)} wins among {len(theirs)} moves, and label {sum(ours)}")
        print(f"  through serve, by {name}: {len(theirs) / served:,.0f}; {served / seconds:.1f} times as many")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=10_000_000, metavar="N", help="default: %(default)s")
    parser.add_argument("--served-steps", type=int, default=50_000, metavar="N", help="default: %(default)s")
    parser.add_argument("--positions", type=int, default=10_000, metavar="N", help="default: %(default)s")
    parser.add_argument("--draw", type=int, default=3, metavar="N")
    args = parser.parse_args()
    with subprocess.Popen([LAUNCHER, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as launcher:
        client = Client(launcher)
        compare_steps(client, args.steps, args.served_steps, args.draw)
        compare_verdicts(client, args.positions, args.draw)


if __name__ == "__main__":
    main()
