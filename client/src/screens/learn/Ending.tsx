import type { ComponentChildren } from "preact";
import type { LessonStep } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";
import { useAction } from "../../api/useAction";
import { Pattern } from "../../table/guide/Pattern";
import { nameOf } from "../../table/players/names";
import { pieceOf } from "../../table/players/SeatPawn";
import { HandScores } from "../../table/scores/HandScores";
import { t } from "../../text/catalogue";
import { bold, rich } from "../../text/rich";
import { Card } from "../../ui/cards/Card";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Screen } from "../../ui/layout/Screen";
import { Ladder } from "../../ui/pieces/Ladder";
import { playFor } from "../shared/solo";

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
  const climbers = table.view.seats.map(({ done }, seat) => ({
    ...pieceOf(table, seat),
    name: nameOf(table, seat),
    done: done.length,
    climbed: true,
  }));
  const play = () => run(() => playFor(5, { number: 1, level: "easy" }));
  return (
    <Screen
      title={step.title}
      subtitle={step.text}
      picture={next ? <Costs /> : <Ladder steps={table.guide.phases.length} climbers={climbers} />}
      menu={exit}
      actions={
        next ?? (
          <>
            <ErrorMessage sentence={refusal} />
            <button type="button" class="button main large" onClick={play}>
              {t("lesson-play")}
            </button>
          </>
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
