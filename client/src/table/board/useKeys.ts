import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

// In order of preference.
const NEXT_TO_FOCUS = [".deck:enabled", ".slot [data-drawn=true]", ".slot button"];

/** Presses the button whose `aria-keyshortcuts` is typed, and keeps a keyboard's focus in play. */
export function useKeys(onEscape: () => void) {
  const latest = useRef(onEscape);
  latest.current = onEscape;

  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (document.querySelector("dialog[open]")) return;
      if (event.key === "Escape") latest.current();
      const shortcut = `[aria-keyshortcuts~="${CSS.escape(event.key.toUpperCase())}"]:not([inert] *)`;
      document.querySelector<HTMLElement>(shortcut)?.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  // A played card leaves the page and a used button is disabled; either drops the focus.
  useLayoutEffect(() => {
    if (!usesKeys || document.querySelector("[aria-busy=true], dialog[open]")) return;
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.matches(":disabled")) return;
    const next = NEXT_TO_FOCUS.map((selector) => document.querySelector<HTMLElement>(selector));
    next.find(Boolean)?.focus({ preventScroll: true });
  });
}

let usesKeys = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => {
    usesKeys = type === "keydown";
  });
}
