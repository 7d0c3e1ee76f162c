import type { ComponentChildren } from "preact";
import type { CardCode, DealtTable } from "../../../api/shapes";
import { t } from "../../../text/catalogue";
import { rich } from "../../../text/rich";
import { Card } from "../../../ui/cards/Card";
import {
  cardPhrase,
  colourOf,
  movesLike,
  numberOf,
  readMove,
  WILD,
} from "../../../ui/cards/notation";
import { nameOf } from "../../players/names";
import { SeatPawn } from "../../players/SeatPawn";
import { nameEms } from "../../seats/fit";
import type { Question, Turn } from "../useTurn";
import { LayPreview } from "./LayPreview";
import { QuestionPanel } from "./QuestionPanel";

interface Props {
  table: DealtTable;
  turn: Turn;
}

const small = (words: ComponentChildren) => <small>{words}</small>;
const isSwap = (move: string) => readMove(move).verb === "swap";

/** Whatever the player must answer before the move can be sent. */
export function Questions({ table, turn }: Props) {
  const { question, cancel } = turn;
  if (movesLike(turn.moves, "choose").length > 0) return <PhaseChoice table={table} turn={turn} />;
  switch (question?.about) {
    case "lay":
      return <LayPreview lay={question.lay} turn={turn} />;
    case "throw": {
      const title = t("question-throw", { card: cardPhrase(question.held.card) });
      const confirm = {
        label: t("question-throw-confirm"),
        action: () => turn.throwAnyway(question.held),
      };
      return (
        <QuestionPanel title={title} confirm={confirm} onCancel={cancel}>
          <p class="soft">{t("question-throw-doubt", { why: question.why })}</p>
        </QuestionPanel>
      );
    }
    case "target":
    case "end":
    case "swap":
      return <MoveChoice key={question.about} table={table} turn={turn} question={question} />;
    default:
      return null;
  }
}

/** One button for each way to play a card: a Skip's targets, a run's two ends, or adding and swapping. */
function MoveChoice({
  table,
  turn,
  question,
}: Props & { question: Extract<Question, { moves: string[] }> }) {
  const title = t(`question-${question.about}`);
  // The low end goes on the left, as it lies on the table.
  const moves = question.moves.toSorted((a, b) => +b.endsWith("low") - +a.endsWith("low"));
  return (
    <QuestionPanel title={title} onCancel={turn.cancel}>
      <div class="ask-options">
        {moves.map((move) => (
          <button
            key={move}
            type="button"
            class="button"
            aria-keyshortcuts={question.about === "swap" ? (isSwap(move) ? "W" : "A") : undefined}
            data-hinted={turn.hinted(move)}
            onClick={() => turn.send(move, [question.held.id])}
          >
            {question.about === "swap" ? (
              <SwapCaption card={question.held.card} swaps={isSwap(move)} />
            ) : (
              <MoveCaption table={table} text={move} />
            )}
          </button>
        ))}
      </div>
    </QuestionPanel>
  );
}

/** Pictures the card that the player would be rid of, or the wild that they would gain. */
function SwapCaption({ card, swaps }: { card: CardCode; swaps: boolean }) {
  return (
    <>
      <Card card={swaps ? WILD : card} />
      <span>{rich("question-swap-answer", { swaps, small })}</span>
    </>
  );
}

function MoveCaption({ table, text }: { table: DealtTable; text: string }) {
  const move = readMove(text);
  if (move.verb === "hit") {
    const low = move.end === "low";
    const neighbour = table.groups[move.seat]?.[move.group]?.faces.at(low ? 0 : -1) ?? "";
    const number = (numberOf(neighbour) ?? 0) + (low ? -1 : 1);
    return (
      <>
        <Card card={move.card} face={colourOf(neighbour) + number} />
        <span>
          {rich("question-end-answer", {
            end: low ? "low" : "high",
            number,
            small,
          })}
        </span>
      </>
    );
  }
  if (move.verb !== "discard" || move.target === null) return null;
  const rival = table.view.seats[move.target];
  const name = nameOf(table, move.target, nameEms(table));
  return (
    <>
      <SeatPawn table={table} seat={move.target} />
      <span>
        {name}{" "}
        <small>
          {rich("question-target-facts", {
            phase: rival?.phase ?? 0,
            count: rival?.cards ?? 0,
            unbroken: (words) => <span>{words}</span>,
          })}
        </small>
      </span>
    </>
  );
}

function PhaseChoice({ table, turn }: Props) {
  return (
    <QuestionPanel title={t("question-phase")}>
      <div class="ask-options phases">
        {table.guide.phases.map(({ text }, index) => {
          const move = `choose ${index + 1}`;
          return (
            turn.moves.includes(move) && (
              <button
                key={move}
                type="button"
                class="button"
                data-hinted={turn.hinted(move)}
                onClick={() => turn.send(move)}
              >
                <span>
                  {t("question-phase-answer", { phase: index + 1 })} <small>{text}</small>
                </span>
              </button>
            )
          );
        })}
      </div>
    </QuestionPanel>
  );
}
