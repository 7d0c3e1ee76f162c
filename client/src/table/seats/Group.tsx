import type { GroupLook } from "../../api/generated/protocol";
import type { CardCode } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { saySeries } from "../../text/formats";
import { Card } from "../../ui/cards/Card";
import { cardName } from "../../ui/cards/notation";
import type { Who } from "../players/names";
import { shareFor } from "./fit";
import { GroupCards } from "./GroupCards";
import "./group.css";

/** How groups respond to the selected or dragged card. Each is known by its place in the notation: "2.1". */
export interface Targets {
  lit(group: string): boolean;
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
  const lit = targets?.lit(id) ?? false;
  const adding = targets?.adding(id) ?? 0;
  const keyed = lit && (targets?.hinted ?? id) === id;
  return (
    <button
      type="button"
      class="group"
      style={shareFor(cards.length)}
      aria-description={t("group-description", { cards: saySeries(cards.map(cardName)), takes })}
      aria-disabled={!targets?.onTap}
      aria-keyshortcuts={keyed ? "A" : undefined}
      tabIndex={lit ? 0 : -1}
      data-spot={id}
      data-drop={id}
      data-lit={lit}
      data-hinted={targets?.hinted === id}
      data-adding={adding > 0}
      data-hovered={targets?.hovered === id}
      onClick={() => targets?.onTap?.(id)}
    >
      <span class="spoken">
        {t(lit ? "group-add-to" : "group-name", { ...owner, label: look?.label ?? "" })}
      </span>
      <GroupCards
        label={
          <>
            <b aria-hidden="true">{look?.label}</b> <span aria-hidden="true">{takes}</span>
          </>
        }
      >
        {cards.map((card, index) => (
          <Card key={index} card={card} face={look?.faces[index]} />
        ))}
      </GroupCards>
      {adding > 0 && <span class="group-adding" data-count={adding} aria-hidden="true" />}
    </button>
  );
}
