import type { ComponentChildren } from "preact";

interface Props {
  class: string;
  label: string;
  children: ComponentChildren;
}

/** An area that may scroll, and so must be within the keyboard's reach. */
export function Scroller({ class: name, label, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari cannot scroll it by keys otherwise
    <section class={`scroller ${name}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
