import type { ComponentChildren } from "preact";
import { isSecondTap } from "../../../ui/controls/secondTap";
import "./notices.css";

interface Props {
  text: string;
  /** A second, quieter line. */
  note?: string;
  /** It waits for the reader's answer. */
  isUrgent?: boolean;
  /** It must be noticed by someone who is thinking about their cards. */
  isLoud?: boolean;
  /** Its buttons. */
  children?: ComponentChildren;
}

export function TableNotice({ text, note, isUrgent, isLoud, children }: Props) {
  return (
    <div class="table-notice" data-urgent={isUrgent} data-loud={isLoud}>
      <p role={isUrgent ? "alert" : "status"}>
        <b>{text}</b> {note && <small>{note}</small>}
      </p>
      {children}
    </div>
  );
}

/** An answer's button may give way to another, which the second of a double tap must not press. */
export function Answer({
  label,
  isMain,
  onClick,
}: {
  label: string;
  isMain?: boolean;
  onClick(): void;
}) {
  return (
    <button
      type="button"
      class={isMain ? "button main" : "button"}
      onClick={(event) => isSecondTap(event) || onClick()}
    >
      {label}
    </button>
  );
}
