import type { HandScore, SeatScore, Table } from "../../api/protocol";
import { CardRow } from "../../ui/cards/Card";
import { Icon } from "../../ui/controls/Icon";
import { Pawn } from "../../ui/pieces/Pawn";
import { sorted } from "../hand/order";
import { nameOf } from "../players/names";
import "./scores.css";

/** What a hand did to each seat: the cards left, their points, and who climbed. */
export function HandScores({ table, hand }: { table: Table; hand: HandScore }) {
  return (
    <ul class="panel scores" aria-label={`Hand ${hand.hand}`}>
      {hand.seats.map((score, seat) => {
        const held = table.shown?.[seat]?.map((card, id) => ({ id, card })) ?? [];
        const left = sorted(held, "number").map(({ card }) => card);
        return (
          score && (
            <li key={seat}>
              <Pawn seat={seat} name={nameOf(table, seat)} />
              <p class="score-who">
                <bdi>{nameOf(table, seat)}</bdi>
                {table.seats[seat]?.left_early && " (left)"}{" "}
                <small data-climbed={score.climbed}>
                  {score.climbed && <Icon name="up" />}
                  {progress(score, hand.playoff)}
                  {hand.out === seat && ", and went out"}
                </small>
              </p>
              <p class="score-points">
                <b>+{score.points}</b> <small>{score.score} in all</small>
              </p>
              {left.length > 0 && <CardRow cards={left} />}
            </li>
          )
        );
      })}
    </ul>
  );
}

function progress({ phase, laid, climbed }: SeatScore, playoff: boolean): string {
  if (playoff) return "Played off";
  if (climbed) return `Made phase ${phase}`;
  if (laid) return `Laid phase ${phase}, but must play it again`;
  return phase ? `Missed phase ${phase}` : "Chose no phase";
}
