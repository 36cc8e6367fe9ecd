import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { saveArchive } from "../state/archive.ts";
import { saveFile } from "../state/download.ts";
import { seedOf } from "../state/game.ts";
import { isLasting } from "../state/lasting.ts";
import { linkTo } from "../state/link.ts";
import { titleOf } from "../state/numbering.ts";
import { worksOffline } from "../state/offline.ts";
import type { Session } from "../state/session.ts";
import { bringUpToDate } from "../state/statistics.ts";
import { deleted, isUnsaved, remembered } from "../state/storage.ts";
import { Button } from "./Button.tsx";
import { EarlierGames } from "./EarlierGames.tsx";
import { Choice } from "./RulesForm.tsx";
import { Sheet } from "./Sheet.tsx";
import { StatisticsList } from "./StatisticsList.tsx";

/** A value of CSS's `color-scheme`. */
const theme = remembered("theme", "light dark");
theme.subscribe((scheme) => document.documentElement.style.setProperty("color-scheme", scheme));

function keepingWords(): string {
  if (isUnsaved.value) return "This browser cannot store all your games. To keep them, save them before you leave.";
  return isLasting.value
    ? "This browser has agreed to keep your games until you clear its data."
    : "This browser may delete your games. Safari does after seven days without a visit. To be safe, save them.";
}

interface Props {
  session: Session;
  onRead(): void;
  onGoal(): void;
  onClose(): void;
}

export function MenuSheet({ session, onRead, onGoal, onClose }: Props) {
  const { game, position } = session;
  const seed = seedOf(game.start);
  const link = useSignal<{ url: string; isCopied: boolean } | undefined>(undefined);

  useEffect(() => {
    const closed = new AbortController();
    bringUpToDate(game.start, closed.signal).catch(console.error);
    return () => closed.abort();
  }, [game, deleted.value]);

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
      <h3>This game{seed && ` is ${titleOf(seed).replace(/^Deal/, "deal")}`}</h3>
      <div class="fields">
        <Button isOff={game.at === 0} onPress={() => session.restart().then(onClose)}>
          Restart
        </Button>
        <Button onPress={() => saveFile("klondike.log", position.log)}>Save as a file</Button>
        <Button onPress={() => share([])}>Link to the deal</Button>
        <Button onPress={() => share(position.played)}>Link with my moves</Button>
        <Button onPress={onGoal}>{session.challenge ? "Change the goal" : "Set a goal"}</Button>
        {game.isCopied && (
          <Button onPress={() => session.setHasUndo(!game.hasUndo).then(onClose)}>
            {game.hasUndo ? "My game has no undo" : "My game has undo"}
          </Button>
        )}
      </div>
      {link.value && (
        <label class="field">
          <span role="status">{link.value.isCopied ? "This link has been copied" : "Copy this link"}</span>
          <input readOnly value={link.value.url} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      <h3>Earlier games</h3>
      <EarlierGames current={game.id} onOpen={(id) => session.reopen(id).then(onClose)} />
      <p class="aside">{keepingWords()}</p>
      <div class="fields">
        <Button onPress={saveArchive}>Save all my games</Button>
        <Button onPress={onRead}>Read them back</Button>
      </div>
      <h3>Statistics</h3>
      <StatisticsList current={game.start} />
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
      <p class="aside">
        Nothing leaves this device{worksOffline.value && ", and the page works offline"}. It uses other people’s code,
        under{" "}
        <a href="./THIRD-PARTY.txt" target="_blank" rel="noopener">
          these licences
        </a>
        .
      </p>
    </Sheet>
  );
}
