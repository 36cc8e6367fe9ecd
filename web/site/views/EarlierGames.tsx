import { useSignal } from "@preact/signals";
import { deleted, latestFirst, remove, restore, type StoredGame, storedGames } from "../state/storage.ts";
import { Button } from "./Button.tsx";
import { count } from "./Words.tsx";

const PAGE = 8;

function summary({ at, changed }: StoredGame): string {
  const when = new Date(changed).toLocaleString("en", {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return `${count(at, "move")}, ${when}`;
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
          return (
            <li key={`${game.id} ${game.changed}`}>
              <Button isOff={isDeleted} onPress={() => onOpen(game.id)}>
                <b>{game.title}</b>
                <small>{isDeleted ? "Deleted" : summary(game)}</small>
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
