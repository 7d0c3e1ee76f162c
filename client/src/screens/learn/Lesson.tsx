import { useState } from "preact/hooks";
import type { Lesson as Script } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { useFetch } from "../../api/useFetch";
import { Board } from "../../table/board/Board";
import { Announcer } from "../../table/log/Announcer";
import { t } from "../../text/catalogue";
import { Icon } from "../../ui/controls/Icon";
import { IconButton } from "../../ui/controls/IconButton";
import { Notice } from "../../ui/layout/Notice";
import { CoachPanel } from "../shared/CoachPanel";
import { Ending } from "./Ending";
import { forgetLesson, useLesson } from "./useLesson";
import "./lesson.css";

export function Lesson() {
  const { answer, refusal, retry } = useFetch("GET /lesson", {});
  if (answer) return <Steps script={answer} />;
  if (!refusal) return <Notice title={t("lesson-loading")} delayed />;
  return (
    <Notice title={refusal}>
      <button type="button" class="button main" onClick={retry}>
        {t("screen-try-again")}
      </button>
    </Notice>
  );
}

function Steps({ script }: { script: Script }) {
  const { live, table, step, index, isRivals, goTo } = useLesson(script);
  // The board follows a hand forwards only, so going back needs a new one.
  const [attempt, setAttempt] = useState(0);
  function restart() {
    setAttempt(attempt + 1);
    goTo(0);
  }

  const isLast = index === script.steps.length - 1;
  const exit = (
    <div class="lesson-exits">
      {index > 0 && (
        <IconButton icon="again" label={t("lesson-restart")} tooltip onClick={restart} />
      )}
      <a
        class="icon-button"
        href={pathTo("home")}
        onClick={isLast ? forgetLesson : undefined}
        aria-label={t("lesson-leave")}
        title={t("lesson-leave")}
      >
        <Icon name="close" />
      </a>
    </div>
  );
  // A wrong move changes only the heading, since the text says what to do.
  const panel = (
    <CoachPanel
      label={t("lesson-label")}
      progress={{ label: t("lesson-progress"), done: index / (script.steps.length - 1) }}
      title={live.refusal ?? step.title}
      tone={live.refusal === null ? undefined : "refused"}
    >
      <p>{step.text}</p>
    </CoachPanel>
  );
  const next = (
    <button type="button" class="button main large" onClick={() => goTo(index + 1)}>
      {t("lesson-next")}
    </button>
  );
  const coach = {
    move: isRivals ? null : step.move,
    cards: step.cards,
    panel,
    exit,
    action: step.move === null ? next : undefined,
  };
  return (
    <div class="lesson" key={attempt}>
      {table.view.step === "deal" ? (
        <Ending
          key={index}
          table={table}
          step={step}
          exit={exit}
          next={isLast ? undefined : next}
        />
      ) : (
        <Board live={live} table={table} coach={coach} />
      )}
      <Announcer table={table} />
    </div>
  );
}
