import { useLayoutEffect, useRef } from "preact/hooks";

const USER_INPUT = ["pointerdown", "wheel", "keydown", "click"];

/**
 * Scrolls to the part of the page that the address names, which did not exist when the browser
 * looked for it. It stays there while late answers fill the page, until the visitor takes over.
 */
export function useScrollToHash() {
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      document.getElementById(location.hash.slice(1))?.scrollIntoView(),
    );
    const hold = () => page.current && observer.observe(page.current);
    const letGo = () => observer.disconnect();
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    for (const type of USER_INPUT) addEventListener(type, letGo, options);
    addEventListener("hashchange", hold, options);
    hold();
    return () => {
      letGo();
      listening.abort();
    };
  }, []);
  return page;
}
