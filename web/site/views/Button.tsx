import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";

interface Props {
  onPress(): unknown;
  children?: ComponentChildren;
  icon?: Parameters<typeof Icon>[0]["name"];
  /** Its name, if it shows only an icon. */
  label?: string;
  isMain?: boolean;
  isOff?: boolean;
}

/** A button that is off can still hold the focus, so that a keyboard does not lose its place. */
export function Button({ onPress, children, icon, label, isMain, isOff }: Props) {
  return (
    <button
      type="button"
      class={`button${isMain ? " main" : ""}${label ? " bare" : ""}`}
      aria-label={label}
      title={label}
      aria-disabled={isOff || undefined}
      onClick={() => isOff || onPress()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
