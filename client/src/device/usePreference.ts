// What a player has chosen for this browser. A change shows at once, in every tab.

import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage";

const DEFAULTS = { help: "on", hints: "simple", reactions: "on" };
type Name = keyof typeof DEFAULTS;

const changes = new EventTarget();

export function usePreference(name: Name): [value: string, choose: (value: string) => void] {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const following = new AbortController();
    const { signal } = following;
    changes.addEventListener(name, () => redraw({}), { signal });
    addEventListener("storage", ({ key }) => key === name && redraw({}), { signal });
    return () => following.abort();
  }, [name]);
  function choose(value: string) {
    remember(name, value);
    changes.dispatchEvent(new Event(name));
  }
  return [recall(name, DEFAULTS[name]), choose];
}
