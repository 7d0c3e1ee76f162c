import type { HandResult, SeatResult, TableView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { rich } from "../../text/rich";
import { CardRow } from "../../ui/cards/Card";
import { Icon } from "../../ui/controls/Icon";
import { sorted } from "../hand/order";
import { nameOf } from "../players/names";
import { SeatPawn } from "../players/SeatPawn";
import { isMade } from "./made";
import "./scores.css";

/** What a hand did to each seat: the cards left, their points, and who climbed. */
export function HandScores({ table, hand }: { table: TableView; hand: HandResult }) {
  // After it, nobody moves on to another phase or plays one again.
  const isLast = table.view?.step === "over" || Boolean(table.view?.playoff);
  return (
    <ul class="scores" aria-label={t("scores-hand", { hand: hand.hand })}>
      {hand.seats.map((score, seat) => {
        const held = table.shown?.[seat]?.map((card, id) => ({ id, card })) ?? [];
        const left = sorted(held, "number").map(({ card }) => card);
        const name = <bdi>{nameOf(table, seat)}</bdi>;
        return (
          score && (
            <li key={seat} class="panel" data-best={hand.out === seat}>
              <SeatPawn table={table} seat={seat} />
              <p class="score-who">
                {table.seats[seat]?.left_early ? rich("scores-name-left", { name }) : name}{" "}
                <small data-climbed={isMade(score)}>
                  {isMade(score) && <Icon name="up" />}
                  {t(hand.out === seat ? "scores-progress-and-out" : "scores-progress", {
                    result: resultOf(score, hand.playoff, isLast),
                    phase: score.phase ?? 0,
                  })}
                </small>
              </p>
              <p class="score-points">
                <b>+{score.points}</b>{" "}
                <small>{t("scores-total", { points: String(score.score) })}</small>
              </p>
              {left.length > 0 && <CardRow cards={left} />}
            </li>
          )
        );
      })}
    </ul>
  );
}

function resultOf({ phase, laid, climbed }: SeatResult, playoff: boolean, isLast: boolean) {
  if (playoff) return "playoff";
  if (laid) return climbed ? "climbed" : isLast ? "uncounted" : "laid";
  if (climbed && !isLast) return "moved-on";
  return phase ? "missed" : "none";
}
