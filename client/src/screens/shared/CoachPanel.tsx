import type { ComponentChildren } from "preact";
import { LanguageButton } from "../../ui/layout/LanguageButton";
import "./coach-panel.css";

interface Props {
  label: string;
  /** `done` is from 0 to 1. */
  progress: { label: string; done: number };
  title: string;
  tone?: "good" | "refused";
  children: ComponentChildren;
}

/** What a lesson or a review says, in the place of the board's prompt. */
export function CoachPanel({ label, progress, title, tone, children }: Props) {
  return (
    <section class="coach" aria-label={label}>
      <LanguageButton />
      <progress value={progress.done} aria-label={progress.label} />
      <div role="status">
        <h2 data-tone={tone} tabIndex={-1}>
          {title}
        </h2>
        {children}
      </div>
    </section>
  );
}
