import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { useKeptInSight } from "./useKeptInSight";

const MOST_THAT_NEVER_SCROLL = 6;

/** A list of `count` seats. Seven or eight may scroll, and so are within the keyboard's reach. */
export function SeatArea({ count, ...list }: ComponentProps<"ol"> & { count: number }) {
  const area = useRef<HTMLOListElement>(null);
  useKeptInSight(area);
  const mayScroll = count > MOST_THAT_NEVER_SCROLL;
  return (
    <ol
      {...list}
      ref={area}
      tabIndex={mayScroll ? 0 : undefined}
      data-count={count}
      data-may-scroll={mayScroll}
    />
  );
}
