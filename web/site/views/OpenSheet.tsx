import { useSignal } from "@preact/signals";
import { KlondikeError } from "klondike";
import { useEffect } from "preact/hooks";
import { gameFrom, openIn } from "../state/games.ts";
import { logOf } from "../state/link.ts";
import type { Opinion } from "../state/opinion.ts";
import type { Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Choice, DRAWS } from "./RulesForm.tsx";
import { Sheet, useAttempt } from "./Sheet.tsx";

const MOST_BYTES = 500_000;

/** Unlike `File.text`, a reader heeds the byte order mark of a file that was saved as UTF-16. */
function readText(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new KlondikeError("that file is too large to be one game: the limit is 500 KB");
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new KlondikeError("that file could not be read"));
    reader.readAsText(file);
  });
}

interface Props {
  session: Session;
  opinion: Opinion;
  /** A file that was dropped on the page. */
  dropped?: File;
  onClose(): void;
}

export function OpenSheet({ session, opinion, dropped, onClose }: Props) {
  const { attempt, status } = useAttempt();
  const typed = useSignal("");
  const draw = useSignal<number | undefined>(undefined);

  const open = (source: string | File) =>
    attempt("Reading…", async (signal) => {
      const text = typeof source === "string" ? source : await readText(source);
      if (!text.trim()) throw new KlondikeError("there is nothing to open yet: paste a game, or choose a file");
      const deal = logOf(text.trim().replace(/^http[^#]*/, "")) ?? text;
      const found = await gameFrom(
        { deal, draw: draw.value },
        typeof source === "string" ? undefined : source.name,
      ).catch((failure: unknown) => {
        if (!(failure instanceof KlondikeError)) throw failure;
        throw new KlondikeError(
          `That is not a game that this page can open: ${failure.message.replace(/^deal: /, "")}`,
        );
      });
      signal.throwIfAborted();
      await openIn(session, found);
      onClose();
      if (session.position.result !== "won") await opinion.solve();
      session.notice.value ||= found.notice;
    });

  useEffect(() => void (dropped && open(dropped)), [dropped]);

  return (
    <Sheet title="Open a game" onClose={onClose}>
      <p>
        See whether a deal can be won, and how. It may be a deal’s number, a saved game, a link, or a deal from another
        solitaire program.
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
