import { useSignal } from "@preact/signals";
import { type GameRequest, KlondikeError } from "klondike";
import { useEffect } from "preact/hooks";
import { isArchive, readArchive, type Tally } from "../state/archive.ts";
import { gameFrom, offered, openIn, resumeIn } from "../state/games.ts";
import { CUT_SHORT } from "../state/link.ts";
import type { Opinion } from "../state/opinion.ts";
import { dealIn, faultIn, isLink } from "../state/pasted.ts";
import { isPicture, offerPicture } from "../state/picture.ts";
import { isDoubt, isUnreadable, Refusal } from "../state/problems.ts";
import type { Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { DoubtSheet } from "./DoubtSheet.tsx";
import { Choice, DRAWS } from "./RulesForm.tsx";
import { Sheet, useAttempt } from "./Sheet.tsx";
import { count } from "./Words.tsx";

const MOST_FOR_ONE_GAME = 500_000;
/** More than a browser stores. */
const MOST_FOR_ALL_GAMES = 20_000_000;

function tooLarge(): Refusal {
  return new Refusal("that is too large: the limit is 500 KB for one game, and 20 MB for a file of all your games");
}

/** Unlike `File.text`, a reader heeds the byte order mark of a file that was saved as UTF-16. */
function readText(file: File): Promise<string> {
  if (file.size > MOST_FOR_ALL_GAMES) throw tooLarge();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal("that file could not be read"));
    reader.readAsText(file);
  });
}

function tallyWords({ added, known, damaged }: Tally): string {
  const rest = [known > 0 && `Here already: ${known}.`, damaged > 0 && `Damaged, and left out: ${damaged}.`];
  return [`Added ${count(added, "game")} to the menu.`, ...rest.filter(Boolean)].join(" ");
}

/** What the player has said of a text that does not say it. */
type Given = Pick<GameRequest, "draw" | "order">;

interface Props {
  session: Session;
  opinion: Opinion;
  onClose(): void;
}

export function OpenSheet({ session, opinion, onClose }: Props) {
  const { attempt, status } = useAttempt();
  const typed = useSignal("");
  const draw = useSignal<number | undefined>(undefined);

  const doubt = useSignal<{ error: KlondikeError; source: string | File; given: Given } | undefined>(undefined);

  const open = (source: string | File, given: Given = { draw: draw.value }) =>
    attempt("Reading…", async (signal) => {
      doubt.value = undefined;
      if (typeof source !== "string" && isPicture(source)) return offerPicture(source);
      const text = typeof source === "string" ? source : await readText(source);
      if (!text.trim()) throw new Refusal("there is nothing to open yet: paste a game, or choose a file");
      if (isArchive(text)) {
        session.say(tallyWords(readArchive(text)));
        return onClose();
      }
      const deal = dealIn(text);
      if (deal.length > MOST_FOR_ONE_GAME) throw tooLarge();
      const title = typeof source === "string" ? undefined : source.name;
      const found = await gameFrom({ deal, ...given }, title).catch(async (error: unknown) => {
        if (!(error instanceof KlondikeError)) throw error;
        if (isLink(text) && isUnreadable(error)) throw new Refusal(`that link could not be opened: ${CUT_SHORT}`);
        if (!isDoubt(error))
          throw new Refusal(`That is not a game that this page can open. ${await faultIn(deal, error)}`);
        doubt.value = { error, source, given };
      });
      if (!found) return;
      signal.throwIfAborted();
      await (isLink(text) ? resumeIn : openIn)(session, found);
      onClose();
      await opinion.assess();
      if (!session.notice.value) session.say(found.notice);
    });

  useEffect(() => {
    const source = offered.value;
    offered.value = undefined;
    if (typeof source === "string") typed.value = source;
    if (source) open(source);
  }, [offered.value]);

  if (doubt.value) {
    const { error, source, given } = doubt.value;
    return (
      <DoubtSheet
        error={error}
        onAnswer={(answer) => open(source, { ...given, ...answer })}
        onClose={() => (doubt.value = undefined)}
      />
    );
  }

  return (
    <Sheet title="Open a game" onClose={onClose}>
      <p>
        See whether a deal can be won, and how. It may be a deal’s number, a saved game, a link, or a deal or a
        screenshot from another solitaire program. A file of all your games is added to the menu.
      </p>
      <label class="field">
        <span>Paste it here</span>
        <textarea
          rows={5}
          spellcheck={false}
          value={typed}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <Choice<number | undefined>
          label="Cards per draw"
          value={draw.value}
          options={[[undefined, "Automatic"], ...DRAWS]}
          onChange={(chosen) => (draw.value = chosen)}
        />
        <Button isMain onPress={() => open(typed.value)}>
          Open it
        </Button>
      </div>
      <label class="field">
        <span>Or choose a file, or drop one anywhere on this page</span>
        <input
          type="file"
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.[0]) open(currentTarget.files[0]);
            currentTarget.value = "";
          }}
        />
      </label>
      {status}
    </Sheet>
  );
}
