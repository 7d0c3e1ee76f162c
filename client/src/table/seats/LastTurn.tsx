import type { TableView } from "../../api/generated/protocol";
import type { CardCode } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { joined, sayList } from "../../text/formats";
import { Card } from "../../ui/cards/Card";
import { cardPhrase, cardsOf, movesLike, readMove, WILD } from "../../ui/cards/notation";
import { movesOf } from "../log/takeovers";
import "./last-turn.css";

/** What a seat took from the discards or a group, and what it threw, in its latest turn. */
export function LastTurn({ table, seat }: { table: TableView; seat: number }) {
  const own = movesOf(table, seat);
  // A latecomer may have taken the seat after its draw.
  const drew = own.findLastIndex(({ move }) => move.startsWith("draw"));
  const turn = own.slice(Math.max(0, drew));
  const moves = turn.map(({ move }) => move);
  const took = turn[0]?.card;
  const given = movesLike(moves, "swap").flatMap(cardsOf).map(cardPhrase);
  const last = readMove(moves.at(-1) ?? "");
  return (
    <p class="last-turn">
      {took && (
        <Moved how="took" card={took} label={t("seat-took-card", { card: cardPhrase(took) })} />
      )}
      {given.length > 0 && (
        <Moved
          how="swapped"
          card={WILD}
          label={t("seat-swapped-cards", { cards: joined(given, sayList), count: given.length })}
        />
      )}
      {last.verb === "discard" && (
        <Moved
          how="threw"
          card={last.card}
          label={t("seat-threw-card", { card: cardPhrase(last.card) })}
        />
      )}
    </p>
  );
}

interface MovedProps {
  how: "took" | "swapped" | "threw";
  card: CardCode;
  label: string;
}

function Moved({ how, card, label }: MovedProps) {
  return (
    <span data-moved={how} role="img" aria-label={label} title={label}>
      <span class="moved-word">{t(`seat-${how}`)}</span>
      <Card card={card} />
    </span>
  );
}
