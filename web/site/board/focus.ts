// The keyboard's place on the board. Each pile is an element with `data-pile`, and holds a button for each card that can move.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PileId } from "../state/cards.ts";

function focusPile(pile?: Element | null): void {
  (pile?.lastElementChild as HTMLElement | null)?.focus();
}

/** The arrows go from pile to pile, and up and down a column. */
export function moveFocus(event: KeyboardEvent): void {
  const button = event.currentTarget as HTMLElement;
  if (event.key === "ArrowLeft") focusPile(button.parentElement?.previousElementSibling);
  if (event.key === "ArrowRight") focusPile(button.parentElement?.nextElementSibling);
  if (event.key === "ArrowUp") (button.previousElementSibling as HTMLElement | null)?.focus();
  if (event.key === "ArrowDown") (button.nextElementSibling as HTMLElement | null)?.focus();
}

/**
 * A button goes when its card moves, and the focus would go with it. This puts it back on the pile that `place` names. An arrow
 * brings it there too, from anywhere that has no use for arrows.
 */
export function useBoardFocus() {
  const piles = useRef<HTMLDivElement>(null);
  const place = useRef<PileId>("stock");
  const focusPlace = useRef(() => focusPile(piles.current?.querySelector(`[data-pile="${place.current}"]`))).current;

  const hadFocus = piles.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusPlace();
  });

  useLayoutEffect(() => {
    const enter = ({ key, target }: KeyboardEvent) => {
      if (key.startsWith("Arrow") && (target as Element).matches("body, .button:not(dialog *)")) focusPlace();
    };
    addEventListener("keydown", enter);
    return () => removeEventListener("keydown", enter);
  }, [focusPlace]);

  return { piles, place };
}
