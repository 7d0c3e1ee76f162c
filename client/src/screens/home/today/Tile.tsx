import type { ComponentChildren } from "preact";
import "./tile.css";

interface Props {
  href: string;
  /** An icon or an image, which is fitted into a small square and not read out. */
  picture: ComponentChildren;
  title: string;
  /** One short line, or nothing while it loads. */
  state?: ComponentChildren;
}

/** A compact link for the home page. It has room for its state before that comes. */
export function Tile({ href, picture, title, state }: Props) {
  return (
    <a class="link-tile" href={href}>
      <span class="link-tile-layout">
        <span class="link-tile-picture" aria-hidden="true">
          {picture}
        </span>
        <b>{title}</b> <small>{state}</small>
      </span>
    </a>
  );
}
