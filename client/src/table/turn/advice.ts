import type { DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { cardPhrase, readMove } from "../../ui/cards/notation";
import { nameOf, who } from "../players/names";

/**
 * A hint's move, as a sentence that tells the player to make it. A review compares moves, so there
 * a group is told from its owner's others, and a discard, which may break the phase, promises no lay.
 */
export function describeAdvice(table: DealtTable, text: string, inReview = false): string {
  const { offers, view } = table;
  const move = readMove(text);
  const groupAt = ({ seat, group }: { seat: number; group: number }) => ({
    ...who(table, seat),
    named: inReview,
    label: table.groups[seat]?.[group]?.label.replace(/ /g, "\u00a0") ?? "",
  });
  switch (move.verb) {
    case "choose":
      return t("advice-choose", { phase: move.phase });
    case "draw": {
      const top = move.from === "discard" && view.discards.at(-1);
      return top ? t("advice-take", { card: cardPhrase(top) }) : t("advice-draw");
    }
    case "hit": {
      const end = move.end ?? "either";
      return t("advice-add", { ...groupAt(move), card: cardPhrase(move.card), end });
    }
    case "swap":
      return t("advice-swap", { ...groupAt(move), card: cardPhrase(move.card) });
    case "discard": {
      const later = Boolean(offers?.lay && !offers.calls_off && !inReview);
      return move.target === null || offers?.calls_off
        ? t("advice-throw", { later, card: cardPhrase(move.card) })
        : t("advice-skip", { later, name: nameOf(table, move.target) });
    }
    case "lay":
      return t("advice-lay");
    default:
      return "";
  }
}
