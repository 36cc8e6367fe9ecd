"""Sets a policy beside our blind player and the share of the same deals that can be won."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from klondike import _jvm
from klondike._study import Deals, GivenDeals, planned
from klondike.env import ACTIONS, Ending, KlondikeVectorEnv
from klondike.errors import KlondikeError

if TYPE_CHECKING:
    import pandas as pd

Policy: TypeAlias = Callable[[NDArray[np.int16], NDArray[np.bool_]], Any]

_BATCH = 256
# The limits that Java's Referee sets for a bot.
_MAX_VISITS = 20
_MAX_STEPS = 10_000
_ENDINGS = ["won", "stuck", "out-of-moves", "loop", "too-long", "illegal-move"]
_FAULTS = {"loop": "by a loop", "too-long": "by their length", "illegal-move": "by an illegal action"}

# Whether our player won, by the deal with its rules, and then the player's options.
_our_games: dict[tuple[str, str], bool] = {}


@dataclass(frozen=True)
class Estimate:
    """A share of the deals, or a difference of two shares, and the ends of its 95% interval. All are fractions."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, repr=False, eq=False)
class Evaluation:
    """What `evaluate` found. It prints as a table."""

    policy: Estimate
    player: Estimate | None
    """Our blind player's share; None under a challenge, which it does not play."""
    ceiling: Estimate
    """The share that is proved winnable with every card known. Its high end counts each unknown verdict as a win."""
    versus_player: Estimate | None
    """The policy's share less the player's, paired by deal."""
    versus_ceiling: Estimate
    """The same for the ceiling. An unknown verdict counts for neither, and widens the interval."""
    endings: dict[str, int]
    """How many of the policy's games ended as won, stuck, out-of-moves, loop, too-long and illegal-move."""
    games: pd.DataFrame
    """A row for each deal: `study`'s, with whether the `policy` and the `player` won, and the policy's `ending` and `steps`."""
    peek: bool
    """Whether the policy saw every card."""

    def __repr__(self) -> str:
        def row(name: str, share: Estimate, versus: Estimate | None, sign: str = "") -> str:
            interval = f"{share.low:.1%} to {share.high:.1%}"
            points = f"{100 * versus.value:+6.1f} ({100 * versus.low:+.1f} to {100 * versus.high:+.1f})" if versus else ""
            return f"{name:<14}{sign + format(share.value, '.1%'):>8}  {interval:<18}{points}".rstrip()

        deals = f"{len(self.games):,} deal{'s' * (len(self.games) != 1)}"
        lines = [f"{deals:<14}{'Won':>8}  {'95% interval':<18}Policy less this, in points", row("Policy", self.policy, None)]
        if self.player:
            lines.append(row("Our player", self.player, self.versus_player))
        unknown = int((self.games["verdict"] == "unknown").sum())
        lines.append(row("Can be won", self.ceiling, self.versus_ceiling, ">=" if unknown else ""))
        if not self.player:
            lines.append("Our player is left out, since it plays no challenge.")
        elif self.peek:
            lines.append(
                "The policy saw every card. Our player saw no face-down card, and knew the stock unless passes are limited."
            )
        if unknown:
            lines.append(f"Unknown verdicts: {unknown:,}. So more may be winnable, and the intervals allow for that.")
        if faults := [f"{self.endings[ending]:,} {words}" for ending, words in _FAULTS.items() if self.endings[ending]]:
            lines.append(f"Games that the policy forfeited: {', '.join(faults)}.")
        return "\n".join(lines)


def evaluate(
    policy: Policy, deals: Deals, *, batched: bool = False, peek: bool = False, effort: int | None = None, **options: Any
) -> Evaluation:
    """Has a policy and our blind player play the same deals, knowing the same cards, and solves those deals.

    The policy loses a game by an illegal action, by a 21st visit to one position, or after 10,000 steps, as a bot in Java does.
    Our player's games take most of the time, and are remembered until the process ends.

    Args:
        policy: Takes the environment's observation and mask, and gives an action. It plays one game after another.
        deals: As for `study`.
        batched: The policy takes arrays with a row for each of up to 256 games, and gives an action for each.
        peek: The policy sees every card, and our player knows the order of the stock unless the passes are limited.
        effort: That of our player: less is faster and weaker. By default 400.
        options: The rules, the solver's limits, `threads`, `numbering` and `order`.
    """
    import pandas as pd

    takes = [*_jvm.java("klondike.service.options.Option").withRulesAndLimits()]
    known = [str(option.key()).replace("-", "_") for option in takes] + ["scoring", "threads", "numbering", "order"]
    if unknown := options.keys() - known:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}; the options are {', '.join(known)}")
    resources = {key: options.get(key) for key in ("memory", "threads")}
    # Each deal carries its rules. The verdicts come from the first study, so the second need not search.
    solving = planned({**resources, "max_nodes": options.get("max_nodes"), "timeout": options.get("timeout")})
    playing = planned({**resources, "blind": True, "unseen_stock": not peek, "effort": effort, "max_nodes": 1})
    given = GivenDeals(deals, options)
    logs = [str(log) for log in given.java.logs()]
    if not logs:
        raise KlondikeError("there are no deals to evaluate a policy on", key="deals")

    endings, steps = _play(policy, logs, batched, peek)
    games = given.results(solving, "verdicts")
    columns: dict[str, Any] = {"policy": [ending == "won" for ending in endings]}
    if not given.java.hasChallenge():
        columns["player"] = _our_wins(logs, playing, repr((effort, peek, resources["memory"])))
    columns.update(ending=pd.Categorical(endings, _ENDINGS), steps=steps)
    games = _with_columns(games, columns)

    mine, verdicts = _as_verdicts(columns["policy"]), list(games["verdict"])
    ours = _as_verdicts(columns.get("player", []))
    return Evaluation(
        policy=_share(mine),
        player=_share(ours) if ours else None,
        ceiling=_share(verdicts),
        versus_player=_difference(mine, ours) if ours else None,
        versus_ceiling=_difference(mine, verdicts),
        endings={ending: endings.count(ending) for ending in _ENDINGS},
        games=games,
        peek=peek,
    )


def _play(policy: Policy, logs: Sequence[str], batched: bool, peek: bool) -> tuple[list[str], list[int]]:
    """How each of the policy's games ended, and its steps. A table whose game is over takes the next deal."""
    endings, steps = [""] * len(logs), [0] * len(logs)
    count = min(len(logs), _BATCH if batched else 1)
    env = KlondikeVectorEnv(count, max_episode_steps=_MAX_STEPS, autoreset_mode=AutoresetMode.DISABLED, peek=peek)
    observations, info = env.reset(options={"deal": logs[:count]})
    finished = 0
    waiting = iter(range(count, len(logs)))
    # The game at each table that has one, and how often it has shown each observation.
    tables = {table: (table, Counter([observations[table].tobytes()])) for table in range(count)}
    with _jvm.progress("policy", len(logs)) as show:
        while tables:
            masks = info["action_mask"]
            # A game may have no move from the start. Any action then ends it.
            asked = [table for table in tables if masks[table].any()]
            actions = np.zeros(count, np.int64)
            actions[asked] = _ask(policy, observations[asked], masks[asked], batched) if asked else []
            illegal = {table for table in asked if not (0 <= actions[table] < ACTIONS and masks[table, actions[table]])}
            observations, _, terminated, truncated, info = env.step(actions.clip(0, ACTIONS - 1))
            dealt: dict[int, int] = {}
            for table, (game, visits) in list(tables.items()):
                steps[game] += 1
                seen = observations[table].tobytes()
                visits[seen] += 1
                if table in illegal:
                    endings[game] = "illegal-move"
                elif terminated[table]:
                    endings[game] = Ending(info["ending"][table]).name.lower().replace("_", "-")
                elif truncated[table] or visits[seen] > _MAX_VISITS:
                    endings[game] = "too-long" if truncated[table] else "loop"
                else:
                    continue
                finished += 1
                show(finished)
                del tables[table]
                if (following := next(waiting, None)) is not None:
                    dealt[table] = following
            if dealt:
                texts = [logs[dealt[table]] if table in dealt else None for table in range(count)]
                observations, info = env.reset(options={"deal": texts, "reset_mask": [text is not None for text in texts]})
                tables.update({table: (game, Counter([observations[table].tobytes()])) for table, game in dealt.items()})
    return endings, steps


def _ask(policy: Policy, observations: NDArray[np.int16], masks: NDArray[np.bool_], batched: bool) -> list[int]:
    answer = _jvm.plain(policy(observations, masks)) if batched else [_jvm.plain(policy(observations[0], masks[0]))]
    try:
        actions = [operator.index(action) for action in answer]
    except TypeError:
        actions = []
    if len(actions) != len(masks):
        expected = f"a whole number for each of the {len(masks)} games" if batched else "one whole number"
        raise TypeError(f"the policy must give {expected}, not {answer if batched else answer[0]!r:.100}")
    return actions


def _our_wins(logs: Sequence[str], playing: Any, player: str) -> list[bool]:
    new = [log for log in dict.fromkeys(logs) if (log, player) not in _our_games]
    results = GivenDeals(new, {}).results(playing, "our player")["blind"]
    _our_games.update({(log, player): result == "won" for log, result in zip(new, results, strict=True)})
    return [_our_games[log, player] for log in logs]


def _with_columns(games: pd.DataFrame, columns: Mapping[str, Any]) -> pd.DataFrame:
    """Adds our columns. One of the caller's that has such a name gets `input_` in front, as in `study`."""
    for name in games.columns.intersection(list(columns)):
        free = f"input_{name}"
        while free in games.columns:
            free = f"input_{free}"
        games = games.rename(columns={name: free})
    return games.assign(**columns)


def _as_verdicts(wins: Sequence[bool]) -> list[str]:
    """Java's tallies count a game that was won as winnable."""
    return ["winnable" if won else "unwinnable" for won in wins]


def _share(verdicts: Sequence[str]) -> Estimate:
    tally = _jvm.java("klondike.study.Tally")(*(verdicts.count(word) for word in ("winnable", "unwinnable", "unknown")))
    return Estimate(float(tally.rate()), float(tally.low()), float(tally.high()))


def _difference(first: Sequence[str], second: Sequence[str]) -> Estimate:
    verdicts = {str(verdict): verdict for verdict in _jvm.java("klondike.solver.Verdict").values()}
    tally = _jvm.java("klondike.study.results.PairedTally")()
    for one, other in zip(first, second, strict=True):
        tally.add(verdicts[one], verdicts[other])
    return Estimate(float(tally.difference()), float(tally.low()), float(tally.high()))
