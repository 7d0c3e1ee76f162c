import type { ComponentChildren } from "preact";
import { Brand } from "./Brand";
import { LanguageButton } from "./LanguageButton";
import "./notice.css";

interface Props {
  title: string;
  /** Appears only if the wait is long. */
  delayed?: boolean;
  children?: ComponentChildren;
}

export function Notice({ title, delayed, children }: Props) {
  return (
    <main class="notice" data-delayed={delayed}>
      <Brand />
      <h1>{title}</h1>
      {children}
      {!delayed && <LanguageButton />}
    </main>
  );
}

export function Toast({ children }: { children: ComponentChildren }) {
  return (
    <p class="toast" role="status" data-floats>
      {children}
    </p>
  );
}
