// The viewer's place in a replay is kept in the address, as `?hand=2&move=14`.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PastGame } from "../../api/shapes";

// Safari throws at the 101st change of address in 30 s, which one drag of the scrubber can reach.
const WINDOW_MS = 30_000;
const PROMPT_WRITES = 30;
const REST_MS = 600;

interface Place {
  hand: number;
  index: number;
}

export function placeInAddress({ hands }: PastGame): Place {
  const query = new URLSearchParams(location.search);
  const [hand, index] = [Number(query.get("hand")), Number(query.get("move"))];
  if (!hands.includes(hand)) return { hand: hands[0] ?? 1, index: 0 };
  return { hand, index: Number.isInteger(index) && index > 0 ? index : 0 };
}

export function usePlaceInAddress(game: PastGame, { hand, index }: Place) {
  const written = useRef<number[]>([]);
  const page = useRef(location.pathname).current;
  useLayoutEffect(() => {
    function write() {
      const kept = placeInAddress(game);
      if (location.pathname !== page || (kept.hand === hand && kept.index === index)) return;
      history.replaceState(null, "", `?hand=${hand}${index > 0 ? `&move=${index}` : ""}`);
      written.current.push(Date.now());
    }
    written.current = written.current.filter((at) => at > Date.now() - WINDOW_MS);
    if (written.current.length < PROMPT_WRITES) write();
    const timer = setTimeout(write, REST_MS);
    // Back from a link within the page returns to an address that holds an older place.
    addEventListener("popstate", write);
    return () => {
      clearTimeout(timer);
      removeEventListener("popstate", write);
    };
  }, [game, page, hand, index]);
}
