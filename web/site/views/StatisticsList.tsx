import { type Statistics, statistics } from "../state/statistics.ts";
import { rulesInWords } from "./RulesForm.tsx";
import { clock } from "./Words.tsx";

function figures({ rules, games, wins, streak, bestStreak, bestSeconds, bankroll, missed }: Statistics) {
  return Object.entries({
    Games: games,
    Won: `${wins} (${Math.round((100 * wins) / games)}%)`,
    Streak: `${streak} (best ${bestStreak})`,
    "Best time": bestSeconds === undefined ? "none" : clock(bestSeconds),
    ...(rules.scoring === "vegas" && { Bankroll: `${bankroll < 0 ? "−" : ""}$${Math.abs(bankroll)}` }),
    ...(wins < games && { "Lost, but winnable": `${missed ?? "…"} of ${games - wins}` }),
  });
}

/** @param current the start of the game on the board */
export function StatisticsList({ current }: { current: string }) {
  return (
    <>
      {statistics(current).map((each) => (
        <section key={rulesInWords(each.rules)} class="statistics">
          <h4>{rulesInWords(each.rules)}</h4>
          <dl>
            {figures(each).map(([name, figure]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <p class="aside">
        Each deal that you play here counts once, with your best result, when you win or leave it. A deleted game no
        longer counts.
      </p>
    </>
  );
}
