import type { CardCode, GroupLook } from "../../api/protocol";
import { Card } from "../../ui/cards/Card";
import { cardName } from "../../ui/cards/notation";
import { GroupCards } from "./GroupCards";
import "./group.css";

/** How groups answer to a card in play. Each is known by its place in the notation: "2.1". */
export interface Targets {
  lit(group: string): boolean;
  hinted: string | null;
  hovered: string | null;
  /** Missing while no card is in play. */
  onTap?(group: string): void;
}

interface Props {
  id: string;
  owner: string;
  cards: CardCode[];
  look: GroupLook | undefined;
  targets?: Targets;
}

export function Group({ id, owner, cards, look, targets }: Props) {
  const takes = look?.takes ? `takes ${look.takes}` : "";
  const lit = targets?.lit(id) ?? false;
  const keyed = lit && (targets?.hinted ?? id) === id;
  return (
    <button
      type="button"
      class="group"
      style={shareFor(cards.length)}
      aria-description={`${cards.map(cardName).join(", ")}; ${takes}`}
      aria-disabled={!targets?.onTap}
      aria-keyshortcuts={keyed ? "A" : undefined}
      tabIndex={lit ? 0 : -1}
      data-spot={id}
      data-drop={id}
      data-lit={lit}
      data-hinted={targets?.hinted === id}
      data-hovered={targets?.hovered === id}
      onClick={() => targets?.onTap?.(id)}
    >
      <span class="spoken">{`${lit ? "Add to " : ""}${owner} `}</span>
      <GroupCards
        label={
          <>
            <b>{look?.label}</b> <span aria-hidden="true">{takes}</span>
          </>
        }
      >
        {cards.map((card, index) => (
          <Card key={index} card={card} face={look?.faces[index]} />
        ))}
      </GroupCards>
    </button>
  );
}

/** The empty places of a group that is still to be laid. */
export function WantedGroup({ text, size }: { text: string; size: number }) {
  return (
    <span class="group wanted" style={shareFor(size)}>
      <GroupCards label={text}>
        {Array.from({ length: size }, (_, place) => (
          <i key={place} />
        ))}
      </GroupCards>
    </span>
  );
}

/** Width by the card, so that a seat's cards come out alike, until a long group takes two rows. */
function shareFor(cards: number) {
  return { flexGrow: Math.min(cards, 8) + 0.3 };
}
