import type { CardCode } from "../../api/shapes";
import { Card } from "../../ui/cards/Card";
import { cardsOf, readMove } from "../../ui/cards/notation";
import "./move-cards.css";

const FAN = 3;

/** A move's card: the one thrown or taken, a back for the deck, or a fan for a lay. */
export function MoveCards({ move, top }: { move: string; top: CardCode | null }) {
  const read = readMove(move);
  const cards =
    read.verb === "draw" ? [read.from === "deck" ? null : top] : cardsOf(move).slice(0, FAN);
  return (
    <span class="move-cards">
      {cards.map((card, index) => (
        <Card key={index} card={card} />
      ))}
    </span>
  );
}
