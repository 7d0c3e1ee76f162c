import type { ComponentChildren } from "preact";
import type { OfferedLay } from "../../api/generated/protocol";
import type { CardCode } from "../../api/shapes";

/** What a lesson or a review adds to the board. */
export interface Coach {
  /** The move to point at, and the cards of the hand. */
  move: string | null;
  cards: CardCode[];
  /** These take the places of the prompt and of the menu's button. */
  panel: ComponentChildren;
  exit: ComponentChildren;
  /** This takes the place of the buttons that play, while there is only something to read. */
  action?: ComponentChildren;
  /** Splits chosen cards into the phase. Without it, only the lay on offer can be made. */
  arrange?(cards: CardCode[]): Promise<OfferedLay | null>;
}
