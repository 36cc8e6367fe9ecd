import { useSignal } from "@preact/signals";
import { saveFile } from "../state/download.ts";
import { seedOf } from "../state/game.ts";
import { linkTo } from "../state/link.ts";
import type { Session } from "../state/session.ts";
import { forget, remembered, type StoredGame, storedGames, takeUp } from "../state/storage.ts";
import { Button } from "./Button.tsx";
import { Choice } from "./RulesForm.tsx";
import { Sheet } from "./Sheet.tsx";
import { count } from "./Words.tsx";

/** A value of CSS's `color-scheme`. */
const theme = remembered("theme", "light dark");
theme.subscribe((scheme) => document.documentElement.style.setProperty("color-scheme", scheme));

export function MenuSheet({ session, onClose }: { session: Session; onClose(): void }) {
  const { game, position } = session;
  const seed = seedOf(game.start);
  const link = useSignal<{ url: string; isCopied: boolean } | undefined>(undefined);

  async function share(moves: string[]): Promise<void> {
    const url = linkTo(game.start, moves);
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    link.value = { url, isCopied };
  }

  return (
    <Sheet title="Menu" onClose={onClose}>
      <h3>This game{seed && ` is deal ${seed}`}</h3>
      <div class="fields">
        <Button isOff={game.at === 0} onPress={() => session.restart().then(onClose)}>
          Restart
        </Button>
        <Button onPress={() => saveFile("klondike.log", position.log)}>Save as a file</Button>
        <Button onPress={() => share([])}>Link to the deal</Button>
        <Button onPress={() => share(position.played)}>Link with my moves</Button>
      </div>
      {link.value && (
        <label class="field">
          <span role="status">{link.value.isCopied ? "This link has been copied" : "Copy this link"}</span>
          <input readOnly value={link.value.url} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      <h3>Earlier games</h3>
      <EarlierGames current={game.id} onOpen={(stored) => session.open(takeUp(stored)).then(onClose)} />
      <h3>This page</h3>
      <Choice
        label="Colours"
        value={theme.value}
        options={[
          ["light dark", "As on this device"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
        onChange={(scheme) => (theme.value = scheme)}
      />
      <p class="aside">
        Move all the cards to the four foundations, each from ace to king. In the columns, build down in alternating
        colours. Only a king may fill an empty column.
      </p>
      <p class="aside">
        Keys: the arrows go from card to card, and Enter moves one. D draws, U undoes, R redoes, and H gives a hint and
        then plays it.
      </p>
      <p class="aside">Nothing leaves this device, and the page works offline.</p>
    </Sheet>
  );
}

const PAGE = 8;

function EarlierGames({ current, onOpen }: { current: string; onOpen(game: StoredGame): void }) {
  const games = useSignal(storedGames().filter(({ id }) => id !== current));
  const shown = useSignal(PAGE);
  const doomed = useSignal("");
  if (games.value.length === 0) return <p class="aside">Each game that you leave is kept here.</p>;

  function remove(id: string): void {
    forget(id);
    games.value = games.value.filter((game) => game.id !== id);
  }

  return (
    <>
      <ul class="games">
        {games.value.slice(0, shown.value).map((game) => (
          <li key={game.id}>
            <Button onPress={() => onOpen(game)}>
              <b>{game.title}</b>
              <small>
                {count(game.at, "move")},{" "}
                {new Date(game.changed).toLocaleString("en", {
                  month: "short",
                  day: "numeric",
                  hour: "numeric",
                  minute: "2-digit",
                })}
              </small>
            </Button>
            {doomed.value === game.id ? (
              <Button onPress={() => remove(game.id)}>Delete for good</Button>
            ) : (
              <Button icon="close" label={`Delete ${game.title}`} onPress={() => (doomed.value = game.id)} />
            )}
          </li>
        ))}
      </ul>
      {games.value.length > shown.value && <Button onPress={() => (shown.value += 4 * PAGE)}>Show more</Button>}
    </>
  );
}
