import type { GroupLook } from "../../api/generated/protocol";
import type { CardCode } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { joined, saySeries } from "../../text/formats";
import { Card } from "../../ui/cards/Card";
import { cardPhrase, wildFor } from "../../ui/cards/notation";
import type { Who } from "../players/names";
import { shareFor } from "./fit";
import { GroupCards } from "./GroupCards";
import "./group.css";

/** How groups respond to the selected or dragged card. Each is known by its place in the notation: "2.1". */
export interface Targets {
  fits(group: string): boolean;
  /** The cards that could take a wild from it. While a card is in play, only that one counts. */
  swappable(group: string): CardCode[];
  /** How many cards "Add all that fit" would put on it. */
  adding(group: string): number;
  hinted: string | null;
  hovered: string | null;
  /** Missing while no card is in play. */
  onTap?(group: string): void;
}

interface Props {
  id: string;
  owner: Who;
  cards: CardCode[];
  look: GroupLook | undefined;
  targets?: Targets;
}

export function Group({ id, owner, cards, look, targets }: Props) {
  const takes = look?.takes ? t("group-takes", { cards: look.takes }) : "";
  const fits = targets?.fits(id) ?? false;
  const wilds = targets?.swappable(id).map((card) => wildFor(card, cards, look?.faces)) ?? [];
  const swaps = wilds.length > 0 && Boolean(targets?.onTap);
  const lit = fits || swaps;
  const adding = targets?.adding(id) ?? 0;
  const keys = (targets?.hinted ?? id) === id ? [fits && "A", swaps && "W"].filter(Boolean) : [];
  const name = swaps ? "group-swap-in" : fits ? "group-add-to" : "group-name";
  return (
    <button
      type="button"
      class="group"
      style={shareFor(cards.length)}
      aria-description={t("group-description", {
        cards: joined(cards.map(cardPhrase), saySeries),
        takes,
      })}
      aria-disabled={!targets?.onTap}
      aria-keyshortcuts={keys.join(" ") || undefined}
      tabIndex={lit ? 0 : -1}
      data-spot={id}
      data-drop={id}
      data-lit={lit}
      data-swaps={swaps && !fits}
      data-hinted={targets?.hinted === id}
      data-adding={adding > 0}
      data-hovered={targets?.hovered === id}
      onClick={() => targets?.onTap?.(id)}
    >
      <span class="spoken">{t(name, { ...owner, fits, label: look?.label ?? "" })}</span>
      <GroupCards
        label={
          <>
            <b aria-hidden="true">{swaps && !fits ? t("group-swap") : look?.label}</b>{" "}
            <span aria-hidden="true">{swaps && !fits ? "" : takes}</span>
          </>
        }
      >
        {cards.map((card, index) => (
          <Card key={index} card={card} face={look?.faces[index]} ringed={wilds.includes(index)} />
        ))}
      </GroupCards>
      {adding > 0 && <span class="group-adding" data-count={adding} aria-hidden="true" />}
    </button>
  );
}
