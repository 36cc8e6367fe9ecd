import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { explain } from "../state/problems.ts";
import { openScreen } from "../state/screens.ts";
import { Button } from "./Button.tsx";
import { Words } from "./Words.tsx";

/** Gives a screen a place in the browser's history for as long as it is open. Back then closes it. */
export function useScreen(onClose: () => unknown, isOpen = true): void {
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => (isOpen ? openScreen(() => close.current()) : undefined), [isOpen]);
}

/** A dialog gets the events of its backdrop too. */
function isOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  // A selection of text that is dragged out of the dialog ends in a click outside it too.
  const beganOutside = useRef(false);
  useScreen(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape cancels a dialog
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={onClose}
      onPointerDown={(event) => (beganOutside.current = isOutside(event))}
      onClick={(event) => beganOutside.current && isOutside(event) && onClose()}
    >
      <div class="heading">
        <h2>{title}</h2>
        <Button icon="close" label="Close" onPress={onClose} />
      </div>
      {children}
    </dialog>
  );
}

/** Runs something that takes time and may fail, and gives a line that shows how it is going. Leaving the view cancels it. */
export function useAttempt() {
  const running = useSignal<{ label: string; stop: AbortController; share?: number } | undefined>(undefined);
  const problem = useSignal("");
  const cancel = () => {
    running.value?.stop.abort();
    running.value = undefined;
  };
  useEffect(() => () => running.value?.stop.abort(), [running]);

  async function attempt(
    label: string,
    work: (signal: AbortSignal, onProgress: (share: number) => void) => Promise<void>,
  ): Promise<void> {
    cancel();
    const stop = new AbortController();
    running.value = { label, stop };
    problem.value = "";
    const onProgress = (share: number) => {
      if (!stop.signal.aborted) running.value = { label, stop, share };
    };
    await work(stop.signal, onProgress).catch((failure: unknown) => {
      if (!stop.signal.aborted) problem.value = explain(failure);
    });
    if (!stop.signal.aborted) running.value = undefined;
  }

  const status = (
    <div class="status">
      {running.value && <Progress label={running.value.label} share={running.value.share} cancel={cancel} />}
      <p class="problem" role="alert">
        <Words text={problem.value} />
      </p>
    </div>
  );
  return { attempt, status, isRunning: () => running.value !== undefined };
}

export function Progress({ label, share, cancel }: { label: string; share?: number; cancel(): void }) {
  return (
    <div class="progress">
      <label class="progress-label">
        {label}
        <progress key={share === undefined} value={share} />
      </label>
      <Button onPress={cancel}>Cancel</Button>
    </div>
  );
}
