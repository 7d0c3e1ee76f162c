import { useEffect, useMemo, useState } from "preact/hooks";
import { merged } from "../../api/frames";
import type { Lesson } from "../../api/generated/protocol";
import type { DealtTable, TimedTable } from "../../api/shapes";
import type { Live } from "../../api/useTable";
import { useWorded } from "../../api/useWorded";
import { recall, remember } from "../../device/storage";
import { t } from "../../text/catalogue";

const KEY = "lesson-step";
// Slower than in a game, so that a learner can follow the cards and read about them too.
const RIVAL_MS = 1400;

/** Whoever has seen it all starts from the beginning next time. */
export function forgetLesson() {
  remember(KEY, null);
}

/** Steps through the lesson, and stands in for a table's connection. It keeps its place. */
export function useLesson(lesson: Lesson) {
  const { steps } = lesson;
  const [index, setIndex] = useState(() => {
    const saved = recall(KEY, 0);
    return steps[saved] ? saved : 0;
  });
  const [refusal, refuse] = useWorded();
  const step = steps[index] as Lesson["steps"][number];
  const table = useMemo(
    () =>
      steps
        .slice(0, index + 1)
        .reduce((before: TimedTable, { frame }) => merged(before, frame), lesson.table),
    [lesson, index],
  ) as DealtTable;

  function goTo(next: number) {
    remember(KEY, next);
    refuse(null);
    setIndex(next);
  }

  const isRivals = step.move !== null && table.view.turn !== table.seat;
  useEffect(() => {
    if (!isRivals) return;
    const timer = setTimeout(() => goTo(index + 1), RIVAL_MS);
    return () => clearTimeout(timer);
  }, [index, isRivals]);

  const live: Live = {
    table,
    online: true,
    pending: null,
    refusal,
    refuse,
    play({ move }) {
      if (move === step.move && !isRivals) goTo(index + 1);
      else refuse(t("lesson-not-that"));
    },
    ready() {},
    ask: async () => null,
  };
  return { live, table, step, index, isRivals, goTo };
}
