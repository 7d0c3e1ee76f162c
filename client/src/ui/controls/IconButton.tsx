import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  /** Its accessible name. */
  label: string;
  /** Shows the label on hovering too. */
  tooltip?: boolean;
  class?: string;
}

export function IconButton({ icon, label, tooltip, class: look, children, ...button }: Props) {
  return (
    <button
      type="button"
      class={look ? `icon-button ${look}` : "icon-button"}
      aria-label={label}
      title={tooltip ? label : undefined}
      {...button}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}
