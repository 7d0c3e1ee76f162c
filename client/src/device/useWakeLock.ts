import { useEffect } from "preact/hooks";

// Longer than a round of turns, and short enough not to drain a phone left on a table.
const LONGEST_MS = 3 * 60_000;

/** Keeps the screen on for a while, where the browser allows it: not over plain HTTP. */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    const lock = navigator.wakeLock.request().catch(() => null);
    const release = () => lock.then((held) => held?.release());
    const timer = setTimeout(release, LONGEST_MS);
    return () => {
      clearTimeout(timer);
      release();
    };
  }, [wanted]);
}
