"""Takes screenshots of KPatience and AisleRiot in the middle of Klondike games, and writes their true boards to boards.json.

Needs Debian's kpat, aisleriot, gnome-cards-data, xvfb, xdotool, imagemagick and dbus-x11.
"""

import argparse
import json
import os
import random
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from positions import RANKS, SUITS, Position, mid_games

WINDOWS = [(800, 600), (1024, 768), (1280, 720), (1280, 1024), (1366, 768), (1600, 900), (1920, 1080), (720, 1000), (900, 1050)]
KPAT_THEMES = ["ancientegypt", "cleangreen", "greenblaze", "royalhearts"]
KPAT_PILES = ["talon", "pile", *(f"target{i}" for i in range(4)), *(f"play{i}" for i in range(7))]

# Found ahead of AisleRiot's own Klondike, this runs it, and then moves the cards to where a file says.
AISLERIOT_SCRIPT = """
(load-compiled (search-path %load-compiled-path "klondike.go"))
(define (new-given-game)
  (let ((given (call-with-input-file (string-append (getenv "HOME") "/position") read)))
    (set! deal-three (= 3 (car given)))
    (let ((size (new-game)))
      (for-each set-cards! (iota 13) (cdr given))
      (give-status-message)
      size)))
(set-lambda new-given-game button-pressed button-released button-clicked button-double-clicked
            game-over game-won get-hint get-options apply-options timeout droppable? dealable?)
"""

# Decks that share their art. If one is a tuning deck, then all are.
SAME_ART = [
    {"ancient_french", "bellot", "paris", "svg-gm-paris"},
    {"anglo", "anglo_bitmap", "gnomangelo", "gnomangelo_bitmap"},
    {"anglo_modern", "anglo_modern_4_color"},
    {"atlasnye", "atlasnye_skat", "Атласные"},
    {"dondorf", "svg-dondorf"},
    {"neoclassical", "neoclassical_4_color"},
    {"ornamental", "svg-nicu-ornamental", "svg-nicu-white"},
    {"svg-oxygen", "svg-oxygen-air", "svg-oxygen-white"},
    {"tigullio", "svg-tigullio-international"},
]


@dataclass(frozen=True)
class Deck:
    program: str
    name: str


def decks(tuning: bool) -> list[Deck]:
    """The tuning decks, which are each program's every third one and those with the same art, or else the held-out rest."""
    kpat = [Deck("kpat", name) for name in sorted(os.listdir("/usr/share/carddecks"))]
    aisleriot = [Deck("aisleriot", name) for name in sorted(path.stem for path in Path("/usr/share/aisleriot/cards").iterdir())]
    names = {deck.name for deck in kpat[::3] + aisleriot[::3]}
    names = names.union(*(group for group in SAME_ART if group & names))
    return [deck for deck in kpat + aisleriot if (deck.name in names) == tuning]


def run(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True, timeout=120).stdout


@contextmanager
def started(*command: str, env: dict[str, str] | None = None) -> Iterator[subprocess.Popen[str]]:
    """Runs a program in a process group of its own, so that its children end with it."""
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def desktop() -> Iterator[None]:
    """Gives all later programs a private screen and session bus."""
    with (
        started("Xvfb", "-displayfd", "1", "-screen", "0", "2000x1200x24", "-noreset") as screen,
        started("dbus-daemon", "--session", "--print-address") as bus,
    ):
        assert screen.stdout and bus.stdout
        os.environ["DISPLAY"] = ":" + screen.stdout.readline().strip()
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        run("xdotool", "mousemove", 1999, 1199)  # A card under the pointer would be highlighted.
        yield


class Window:
    """The main window of a running program."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.id = run("xdotool", "search", "--sync", "--onlyvisible", "--pid", pid).split()[0]
        self.settle()

    def settle(self) -> None:
        """Waits until all the program's threads have slept for half a second. Cards are drawn slowly, and in the background."""
        quiet = 0
        while quiet < 25:
            time.sleep(0.02)
            try:
                threads = Path(f"/proc/{self.pid}").glob("task/*/stat")
                states = {thread.read_text().rpartition(")")[2].split()[0] for thread in threads}
            except OSError:  # A thread has just ended.
                states = {"R"}
            quiet = 0 if {"R", "D"} & states else quiet + 1  # Running, or waiting for the disk.

    def press(self, key: str) -> None:
        run("xdotool", "windowfocus", "--sync", self.id, "key", key)
        self.settle()

    def photograph(self, size: tuple[int, int], file: Path) -> None:
        run("xdotool", "windowmove", self.id, 0, 0, "windowsize", self.id, *size)
        self.settle()
        run("import", "-silent", "-window", self.id, "-quality", 30, f"PNG24:{file}")


@contextmanager
def opened(command: list[str], files: dict[str, str]) -> Iterator[tuple[Window, Path]]:
    """Starts a program in a new home folder that holds these files. In the command, ~ stands for that folder."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        for name, text in files.items():
            Path(home, name).parent.mkdir(parents=True, exist_ok=True)
            Path(home, name).write_text(text)
        env = {name: os.environ[name] for name in ("PATH", "DISPLAY", "DBUS_SESSION_BUS_ADDRESS")}
        env |= {"HOME": home, "XDG_RUNTIME_DIR": home, "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
        env |= {"GUILE_LOAD_PATH": home, "GUILE_AUTO_COMPILE": "0", "KDE_FORK_SLAVES": "1"}
        with started(*(word.replace("~", home) for word in command), env=env) as process:
            yield Window(process.pid), Path(home)


def kpat_settings(deck: str, theme: str) -> dict[str, str]:
    general = f"[General Settings]\nAutodrop=false\nSolver=false\nCardname={deck}\n"
    return {".config/kpatrc": f"{general}[KgTheme]\nTheme=themes/{theme}.desktop\n"}


def kpat_state(position: Position) -> str:
    """A step of a saved game that moves every card to its place."""
    xml = "<state>"
    for name, pile in zip(KPAT_PILES, position.piles(), strict=True):
        xml += f'<move pile="{name}" position="0">'
        for card, up in pile:
            rank, suit = RANKS.index(card[0]), SUITS.index(card[1])
            xml += f'<card id="{(4 * rank + suit) << 16 | suit << 8 | rank + 1}" turn="face-{"up" if up else "down"}"/>'
        xml += "</move>"
    return xml + "</state>"


def show_in_kpat(deck: str, positions: list[Position], rng: random.Random) -> Iterator[tuple[Window, Position]]:
    """Opens a saved game for each draw, whose steps are the positions, and goes through them by undoing."""
    for draw, theme in zip((1, 3), rng.sample(KPAT_THEMES, 2), strict=True):
        steps = [position for position in positions if position.draw == draw]
        states = "".join(map(kpat_state, reversed(steps)))
        game = f'<kpat-game game-type="klondike" game-type-options="{draw}" deal-number="1">{states}</kpat-game>'
        with opened(["/usr/games/kpat", "~/game.kpat"], kpat_settings(deck, theme) | {"game.kpat": game}) as (window, _):
            for position in steps:
                yield window, position
                window.press("ctrl+z")


def aisleriot_settings(deck: str) -> dict[str, str]:
    settings = f"[Aisleriot Config]\nTheme={deck}.svgz\nShowToolbar=true\nShowStatusbar=true\nSound=false\nAnimations=false\n"
    return {".config/gnome-games/aisleriot": settings}


def aisleriot_position(position: Position) -> str:
    """The draw and then the piles, top card first, as a Scheme list."""
    piles = (
        " ".join(f"({RANKS.index(card[0]) + 1} {SUITS.index(card[1])} {'#t' if up else '#f'})" for card, up in reversed(pile))
        for pile in position.piles()
    )
    return f"({position.draw} ({') ('.join(piles)}))"


def show_in_aisleriot(deck: str, positions: list[Position]) -> Iterator[tuple[Window, Position]]:
    files = aisleriot_settings(deck) | {"klondike.scm": AISLERIOT_SCRIPT, "position": aisleriot_position(positions[0])}
    with opened(["/usr/games/sol", "--variation=klondike"], files) as (window, home):
        yield window, positions[0]
        for position in positions[1:]:
            (home / "position").write_text(aisleriot_position(position))
            window.press("ctrl+n")
            yield window, position


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", choices=["tune", "test"], help="the tuning decks, or the held-out ones")
    parser.add_argument("out", type=Path, help="the folder to fill; a deck that its boards.json already has is skipped")
    parser.add_argument("--each", type=int, default=6, choices=range(2, len(WINDOWS) + 1), help="pictures of each deck")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jar", type=Path, default=Path("target/klondike-cli.jar"))
    args = parser.parse_args()

    chosen = decks(tuning=args.side == "tune")
    rng = random.Random(f"{args.seed} {args.side}")
    games = {draw: mid_games(args.jar, draw, len(chosen) * ((args.each + 1) // 2), rng) for draw in (1, 3)}
    args.out.mkdir(parents=True, exist_ok=True)
    labels = args.out / "boards.json"
    boards = json.loads(labels.read_text()) if labels.exists() else {}
    with desktop():
        for number, deck in enumerate(chosen):
            positions = [games[(1, 3)[(number + i) % 2]].pop() for i in range(args.each)]
            if any(board.get("deck") == deck.name for board in boards.values()):
                continue
            rng = random.Random(f"{args.seed} {deck.name}")
            sizes = rng.sample(WINDOWS, args.each)
            shown = show_in_kpat(deck.name, positions, rng) if deck.program == "kpat" else show_in_aisleriot(deck.name, positions)
            for i, (window, position) in enumerate(shown):
                name = f"{deck.program}-{quote(deck.name).replace('%', '')}-{i + 1}.png"  # ASCII, so that any locale opens it.
                window.photograph(sizes[i], args.out / name)
                boards[name] = {"program": deck.program, "deck": deck.name, "draw": position.draw, **position.board()}
            labels.write_text("{\n" + ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in boards.items()) + "\n}\n")
            print(deck.program, deck.name, flush=True)


if __name__ == "__main__":
    main()
