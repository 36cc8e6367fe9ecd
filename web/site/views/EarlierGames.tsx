import { useSignal } from "@preact/signals";
import { type Challenge, challengeOf, goalInWords } from "../state/challenge.ts";
import { outcomeOf } from "../state/outcomes.ts";
import { deleted, latestFirst, remove, restore, type StoredGame, storedGames } from "../state/storage.ts";
import { Button } from "./Button.tsx";
import { rulesInWords } from "./RulesForm.tsx";
import { clock, count } from "./Words.tsx";

const PAGE = 8;

function result(game: StoredGame): string {
  const outcome = outcomeOf(game);
  const length = `${count(outcome?.length ?? game.at, "move")}, ${clock(game.seconds)}`;
  const [won, lost] = challengeOf(game.start) ? ["Goal met", "Goal not met"] : ["Won", "Not won"];
  return outcome ? `${outcome.isWon ? won : lost}, score ${outcome.score}, ${length}` : length;
}

function aim({ goal, "max-moves": limit }: Challenge): string {
  return `Goal: ${goalInWords(goal)}${limit === undefined ? "" : ` in ${count(limit, "move")}`}`;
}

function occasion(game: StoredGame): string {
  const rules = outcomeOf(game)?.rules;
  const when = new Date(game.changed).toLocaleString("en", {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return rules ? `${when}, ${rulesInWords(rules)}` : when;
}

/** A deleted game keeps its row, so a second tap restores it, and never lands on another game. */
export function EarlierGames({ current, onOpen }: { current: string; onOpen(id: string): void }) {
  const shown = useSignal(PAGE);
  const games = latestFirst([...storedGames().filter(({ id }) => id !== current), ...deleted.value]);
  if (games.length === 0) return <p class="aside">Each game that you leave is listed here.</p>;

  return (
    <>
      <ul class="games">
        {games.slice(0, shown.value).map((game) => {
          const isDeleted = deleted.value.includes(game);
          const challenge = challengeOf(game.start);
          return (
            <li key={`${game.id} ${game.changed}`}>
              <Button isOff={isDeleted} onPress={() => onOpen(game.id)}>
                <b>{game.title}</b>
                {challenge && <small>{aim(challenge)}</small>}
                <small>{isDeleted ? "Deleted" : result(game)}</small>
                <small>{occasion(game)}</small>
              </Button>
              {isDeleted ? (
                <Button onPress={() => restore(game)}>Restore</Button>
              ) : (
                <Button icon="close" label={`Delete ${game.title}`} onPress={() => remove(game.id)} />
              )}
            </li>
          );
        })}
      </ul>
      {games.length > shown.value && <Button onPress={() => (shown.value += 4 * PAGE)}>Show more</Button>}
    </>
  );
}
