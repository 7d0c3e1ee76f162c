import type { ComponentChildren } from "preact";
import type { LessonStep } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";
import { useAction } from "../../api/useAction";
import { Pattern } from "../../table/guide/Pattern";
import { climbersOf } from "../../table/players/climbers";
import { HandScores } from "../../table/scores/HandScores";
import { t } from "../../text/catalogue";
import { bold, rich } from "../../text/rich";
import { Card } from "../../ui/cards/Card";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { ignoreSlowSecondTap } from "../../ui/controls/secondTap";
import { Screen } from "../../ui/layout/Screen";
import { Ladder } from "../../ui/pieces/Ladder";
import { phasesFor, playFor, type Rivals } from "../shared/solo";
import { forgetLesson } from "./useLesson";

const RIVAL: Rivals = { number: 1, level: "easy" };
const COSTS = [
  ["B3", "low"],
  ["G10", "high"],
  ["S", "skip"],
  ["W", "wild"],
] as const;

interface Props {
  table: DealtTable;
  step: LessonStep;
  exit: ComponentChildren;
  /** Missing at the last step, which leads to a game instead. */
  next?: ComponentChildren;
}

/** The steps after the hand: its points, and then the climb. */
export function Ending({ table, step, exit, next }: Props) {
  const { run, refusal } = useAction();
  const hand = table.sheet.at(-1);
  const climbers = climbersOf(table, hand);
  const play = () => run(() => playFor(5, RIVAL).then(forgetLesson));
  return (
    <Screen
      title={step.title}
      subtitle={step.text}
      picture={next ? <Costs /> : <Ladder steps={table.guide.phases.length} climbers={climbers} />}
      menu={exit}
      actions={
        next ?? (
          <div class="stack" onClickCapture={ignoreSlowSecondTap}>
            <p class="soft">{t("lesson-play-note", { steps: phasesFor(5, RIVAL).length })}</p>
            <ErrorMessage sentence={refusal} />
            <button type="button" class="button main large" onClick={play}>
              {t("lesson-play")}
            </button>
          </div>
        )
      }
    >
      {next ? hand && <HandScores table={table} hand={hand} /> : <NextPhase table={table} />}
    </Screen>
  );
}

function Costs() {
  return (
    <ul class="lesson-costs">
      {COSTS.map(([card, kind]) => (
        <li key={card}>
          <Card card={card} />
          <p>{rich(`lesson-cost-${kind}`, { b: bold })}</p>
        </li>
      ))}
    </ul>
  );
}

function NextPhase({ table: { view, guide } }: { table: DealtTable }) {
  const number = view.seats[0]?.phase ?? 1;
  return (
    <div class="panel stack lesson-phase">
      <h2>{t("lesson-next-phase", { number })}</h2>
      {guide.phases[number - 1]?.groups.map((need, index) => (
        <p key={index}>
          <Pattern need={need} /> {t("lesson-need", { need: need.text, pattern: need.pattern })}
        </p>
      ))}
    </div>
  );
}
