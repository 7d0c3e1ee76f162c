import { pathTo } from "../../api/routes";
import type { FinishedTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { Icon } from "../../ui/controls/Icon";
import { Dial } from "./Dial";
import type { Reviewing } from "./useReview";
import "../../ui/controls/rows.css";
import "./review-summary.css";

/** The way into a game's review, with the player's own accuracy once that has come. */
export function ReviewSummary({ game, reviewing }: { game: FinishedTable; reviewing: Reviewing }) {
  const { review, refusal } = reviewing;
  if (game.seat === null) return <ReviewLink game={game} />;
  if (!review && !refusal) return <Line game={game} note={t("review-summary-waiting")} />;
  const own = review?.seats.find(({ you }) => you);
  if (!own?.decided) return <ReviewLink game={game} />;
  const note = t("review-summary-mistakes", { count: own.mistakes.length });
  return <Line game={game} accuracy={own.accuracy} note={note} />;
}

export function ReviewLink({ game }: { game: FinishedTable }) {
  return <Line game={game} note={t("review-summary-all")} />;
}

function Line({ game, accuracy, note }: { game: FinishedTable; accuracy?: number; note: string }) {
  return (
    <a class="panel row review-summary" href={pathTo("review", game)}>
      {accuracy === undefined ? <Icon name="bulb" /> : <Dial accuracy={accuracy} />}
      <span class="row-text">
        <b>{accuracy === undefined ? t("review-title") : t("review-summary", { accuracy })}</b>{" "}
        <small>{note}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}
