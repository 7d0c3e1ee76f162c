import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../text/catalogue";
import { IconButton } from "../controls/IconButton";
import { Scroller } from "./Scroller";
import "./sheet.css";

interface Props {
  title: string;
  onClose(): void;
  /** For a sheet that shows one of several pages. */
  onBack?(): void;
  children: ComponentChildren;
}

/** A modal dialog: a sheet from the bottom on a phone, a panel on a desktop. */
export function Sheet({ title, onClose, onBack, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // A new page takes away the button that had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) dialog.current?.querySelector("button")?.focus();
  }, [title]);
  const close = () => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a modal dialog closes on Escape by itself
    <dialog
      class="sheet"
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet-title">
        {onBack && <IconButton icon="back" label={t("sheet-back")} onClick={onBack} />}
        <h2>{title}</h2>
        <IconButton icon="close" label={t("sheet-close")} onClick={close} />
      </div>
      <Scroller class="sheet-body" label={title}>
        {children}
      </Scroller>
    </dialog>
  );
}
