import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import "./rows.css";

interface Props {
  title: ComponentChildren;
  note?: ComponentChildren;
  /** A figure at the end of the row. */
  figure?: ComponentChildren;
  href?: string;
  onClick?(): void;
}

/** A line of a list, which may lead somewhere or open something. */
export function Row({ title, note, figure, href, onClick }: Props) {
  const content = (
    <>
      <span class="row-text">
        <b>{title}</b> {note && <small>{note}</small>}
      </span>{" "}
      {figure}
      {(href || onClick) && <Icon name="next" />}
    </>
  );
  if (href) {
    return (
      <a class="row" href={href}>
        {content}
      </a>
    );
  }
  if (!onClick) return <div class="row">{content}</div>;
  return (
    <button type="button" class="row" aria-haspopup="dialog" onClick={onClick}>
      {content}
    </button>
  );
}

/** A panel of rows under a heading. */
export function Rows({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel rows" aria-label={title}>
      <h2 class="caption">{title}</h2>
      {children}
    </section>
  );
}
