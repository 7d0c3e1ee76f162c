import type { CardCode, Face } from "../../api/protocol";
import { cardName, colourOf, numberOf, SKIP, suitOf, WILD } from "./notation";
import "./card.css";

interface Props {
  /** Null draws the back. */
  card: CardCode | null;
  /** What a laid wild stands for. */
  face?: Face;
}

/** The picture of a card. Whatever holds it gives it a size and a name. */
export function Card({ card, face = "" }: Props) {
  const standsFor = card === WILD ? face : "";
  const text = card === SKIP ? "Skip" : card && (numberOf(card) ?? numberOf(standsFor) ?? "W");
  return (
    <span
      class="card"
      data-suit={card ? suitOf(card) : "back"}
      data-face={text ?? undefined}
      data-as={colourOf(standsFor) || undefined}
      aria-hidden="true"
    >
      <b>{text}</b>
    </span>
  );
}

export function CardRow({ cards, faces }: { cards: CardCode[]; faces?: Face[] }) {
  return (
    <span class="card-row" role="img" aria-label={cards.map(cardName).join(", ")}>
      {cards.map((card, index) => (
        <Card key={index} card={card} face={faces?.[index]} />
      ))}
    </span>
  );
}
