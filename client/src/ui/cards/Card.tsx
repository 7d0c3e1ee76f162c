import type { CardCode, Face } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { saySeries } from "../../text/formats";
import { cardName, colourOf, numberOf, SKIP, suitOf, WILD } from "./notation";
import "./card.css";

interface Props {
  /** Null draws the back. */
  card: CardCode | null;
  /** What a laid wild stands for. */
  face?: Face;
  /** A laid wild that the player could swap. */
  ringed?: boolean;
}

/** The picture of a card. Whatever holds it gives it a size and a name. */
export function Card({ card, face = "", ringed }: Props) {
  const standsFor = card === WILD ? face : "";
  const text = card && printedOn(card, standsFor);
  return (
    <span
      class="card"
      data-suit={card ? suitOf(card) : "back"}
      data-face={text ?? undefined}
      data-as={colourOf(standsFor) || undefined}
      data-ringed={ringed || undefined}
      aria-hidden="true"
    >
      <b>{text}</b>
    </span>
  );
}

function printedOn(card: CardCode, standsFor: Face) {
  if (card === SKIP) return t("card-face-skip");
  return numberOf(card) ?? numberOf(standsFor) ?? t("card-face-wild");
}

export function CardRow({ cards, faces }: { cards: CardCode[]; faces?: Face[] }) {
  return (
    <span class="card-row" role="img" aria-label={saySeries(cards.map(cardName))}>
      {cards.map((card, index) => (
        <Card key={index} card={card} face={faces?.[index]} />
      ))}
    </span>
  );
}
