import type { LogEntry } from "../../api/generated/protocol";
import type { CardCode } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { Card } from "../../ui/cards/Card";
import { cardName, readMove } from "../../ui/cards/notation";
import "./last-turn.css";

/** What a seat took from the discards and what it threw, in its latest turn of this hand. */
export function LastTurn({ log, seat }: { log: LogEntry[]; seat: number }) {
  const own = log.filter((entry) => entry.seat === seat);
  const drawn = own.findLastIndex(({ move }) => move.startsWith("draw"));
  const took = own[drawn]?.card;
  const last = readMove(own.at(-1)?.move ?? "");
  return (
    <p class="last-turn">
      {took && <Moved how="took" card={took} />}
      {last.verb === "discard" && <Moved how="threw" card={last.card} />}
    </p>
  );
}

function Moved({ how, card }: { how: "took" | "threw"; card: CardCode }) {
  const label = t(`seat-${how}-card`, { card: cardName(card) });
  return (
    <span data-moved={how} role="img" aria-label={label} title={label}>
      <span class="moved-word">{t(`seat-${how}`)}</span>
      <Card card={card} />
    </span>
  );
}
