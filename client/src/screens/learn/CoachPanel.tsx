import type { LessonStep } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";

interface Props {
  step: LessonStep;
  /** From 0 to 1. */
  done: number;
  refusal: string | null;
}

/** The one idea of a step. A wrong move changes only its heading, since its text says what to do. */
export function CoachPanel({ step, done, refusal }: Props) {
  return (
    <section class="coach" aria-label={t("lesson-label")}>
      <progress value={done} aria-label={t("lesson-progress")} />
      <div role="status">
        <h2 data-refused={refusal !== null}>{refusal ?? step.title}</h2>
        <p>{step.text}</p>
      </div>
    </section>
  );
}
