import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PastGame } from "../../api/shapes";
import { useFetch } from "../../api/useFetch";
import { type Moment, momentOf } from "./moment";
import { placeInAddress, usePlaceInAddress } from "./placeInAddress";

const STEP_MS = 1100;
const HOLD_MS = 500;
// Past any hand's last move, and still a number that an address can hold.
const THE_END = 99_999;

export type Playback = ReturnType<typeof usePlayback>;

/** Where a viewer is in a game, and the ways to move from there. Hands are fetched as needed. */
export function usePlayback(game: PastGame) {
  const [{ hand, index }, setPlace] = useState(() => placeInAddress(game));
  const [playing, setPlaying] = useState(false);
  const { answer, refusal, retry } = useFetch("GET /tables/{code}/games/{game}/hands/{hand}", {
    code: game.code,
    game: game.game,
    hand,
  });
  const loaded = answer?.steps[0]?.hand === hand ? answer : null;
  const last = loaded ? loaded.steps.length - 1 : 0;
  const at = Math.min(index, last);
  const moment = useHeldWhileLoading(loaded && momentOf(game, loaded, at), refusal !== null);
  usePlaceInAddress(game, { hand, index: loaded ? at : index });

  const canGo = (by: number) => (at + by >= 0 && at + by <= last) || game.hands.includes(hand + by);

  function open(hand: number, index = 0) {
    if (game.hands.includes(hand)) setPlace({ hand, index });
  }

  function go(by: number) {
    if (!loaded) return;
    if (at + by > last) open(hand + 1);
    else if (at + by < 0) open(hand - 1, THE_END);
    else setPlace({ hand, index: at + by });
  }

  useEffect(() => {
    if (!playing || !loaded) return;
    if (at === last) return setPlaying(false);
    const timer = setTimeout(go, STEP_MS, 1);
    return () => clearTimeout(timer);
  }, [playing, loaded, at]);

  function pausing<Given extends unknown[]>(act: (...given: Given) => void) {
    return (...given: Given) => {
      setPlaying(false);
      act(...given);
    };
  }

  const playback = {
    hand,
    moment,
    refusal: loaded ? null : refusal,
    retry,
    playing,
    canGo,
    go: pausing(go),
    open: pausing(open),
    seek: pausing((index: number) => setPlace({ hand, index })),
    toggle() {
      if (!playing && at === last) open(canGo(1) ? hand + 1 : hand);
      setPlaying(!playing);
    },
  };
  useArrowKeys((by, shift) => (shift ? playback.open(hand + by) : playback.go(by)));
  return playback;
}

/** Keeps the last picture up for an instant, so that the page does not flash between hands. */
function useHeldWhileLoading(moment: Moment | null, failed: boolean): Moment | null {
  const shown = useRef(moment);
  const [, redraw] = useState({});
  if (moment || failed) shown.current = moment;
  const waiting = moment === null;
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => {
      shown.current = null;
      redraw({});
    }, HOLD_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  return shown.current;
}

function useArrowKeys(onArrow: (by: number, shift: boolean) => void) {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by || event.ctrlKey || event.metaKey || event.altKey) return;
      // Also on the scrubber and the hand picker, which would otherwise act on the key as well.
      event.preventDefault();
      onArrow(by, event.shiftKey);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
