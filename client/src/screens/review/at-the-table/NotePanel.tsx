import type { Attempt as Verdict } from "../../../api/generated/protocol";
import { describeAdvice } from "../../../table/turn/advice";
import { t } from "../../../text/catalogue";
import { CardRow } from "../../../ui/cards/Card";
import { cardsOf, readMove } from "../../../ui/cards/notation";
import { CoachPanel } from "../../shared/CoachPanel";
import { praised, type Reviewed } from "../notes/notes";
import type { Decision } from "../notes/useDecision";
import "./at-the-table.css";

interface Props {
  decision: Decision;
  player: Reviewed;
  /** The moves and the reason are in sight. */
  isShown: boolean;
  tried: string | undefined;
  verdict: Verdict | null;
  refusal: string | null;
}

export function NotePanel({ decision, player, isShown, tried, verdict, refusal }: Props) {
  const { note, table } = decision;
  const frame = {
    label: t("review-title"),
    progress: { label: t("review-progress"), done: note.number / player.notes.length },
  };
  const { kind, hand } = note;
  const isFind = kind === "finds";
  const played = (
    <Move label={t("review-played")} move={note.move} isPraised={isFind} decision={decision} />
  );
  if (verdict && tried) {
    const { grade, reason } = verdict;
    const isGood = grade !== "worse";
    const title = t("review-grade", { grade });
    return (
      <CoachPanel {...frame} title={title} tone={isGood ? "good" : undefined}>
        <dl class="review-moves">
          <Move label={t("review-tried")} move={tried} isPraised={isGood} decision={decision} />
        </dl>
        <p>{tried === praised(note) ? note.reason : reason}</p>
      </CoachPanel>
    );
  }
  if (refusal) {
    return (
      <CoachPanel {...frame} title={t("review-refused")} tone="refused">
        <p>{refusal}</p>
      </CoachPanel>
    );
  }
  if (!isShown) {
    return (
      <CoachPanel {...frame} title={t("review-your-move")}>
        {!isFind && <dl class="review-moves">{played}</dl>}
        <p>{t("review-what-now", { step: table.view.step })}</p>
      </CoachPanel>
    );
  }
  const title = player.you
    ? t("review-heading", { kind, hand })
    : t("review-heading-of", { kind, hand, name: player.name });
  return (
    <CoachPanel {...frame} title={title} tone={isFind ? "good" : undefined}>
      <dl class="review-moves">
        {played}
        <Move
          label={t("review-other", { kind })}
          move={note.better}
          isPraised={!isFind}
          decision={decision}
        />
      </dl>
      <p>{note.reason}</p>
    </CoachPanel>
  );
}

interface MoveProps {
  label: string;
  move: string;
  isPraised: boolean;
  decision: Decision;
}

/** Two lays differ only in their cards, so those are drawn. */
function Move({ label, move, isPraised, decision: { note, table } }: MoveProps) {
  const areLays = [move, note.move, note.better].every((each) => readMove(each).verb === "lay");
  return (
    <>
      <dt data-praised={isPraised}>{label}</dt>
      <dd data-praised={isPraised}>
        {areLays
          ? move.split("/").map((group, at) => <CardRow key={at} cards={cardsOf(group)} />)
          : describeAdvice(table, move, true)}
      </dd>
    </>
  );
}
