import type { NeedGuide } from "../../api/generated/protocol";
import "./pattern.css";

/** A group drawn with no numbers, which would be taken for the very cards that are needed. */
export function Pattern({ need: { kind, size } }: { need: NeedGuide }) {
  return (
    <span class="pattern" data-kind={kind} style={{ "--size": size }}>
      {Array.from({ length: size }, (_, place) => (
        <i key={place} style={{ "--place": place }} />
      ))}
    </span>
  );
}
