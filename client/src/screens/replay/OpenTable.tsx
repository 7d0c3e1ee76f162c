import type { CardCode } from "../../api/shapes";
import { SidePanel } from "../../table/board/SidePanel";
import { useFlights } from "../../table/board/useFlights";
import { sorted } from "../../table/hand/order";
import { type Who, who } from "../../table/players/names";
import { isCrowded } from "../../table/seats/fit";
import { Seat } from "../../table/seats/Seat";
import { SeatArea } from "../../table/seats/SeatArea";
import { t } from "../../text/catalogue";
import { joined, saySeries } from "../../text/formats";
import { Card } from "../../ui/cards/Card";
import { cardPhrase, readMove, WILD } from "../../ui/cards/notation";
import type { Moment } from "./moment";
import "./open-table.css";

const NOTHING_LIFTED = { current: null };

/** The seats, each with its cards face up. */
export function OpenTable({ moment: { table, held, step, log } }: { moment: Moment }) {
  // With no seat of one's own, every card flies as a rival's does.
  useFlights({ ...table, seat: null }, NOTHING_LIFTED);
  const gained = readMove(step.played?.move ?? "").verb === "swap" ? WILD : step.drawn;
  return (
    <>
      <SeatArea
        class="open-seats scroller"
        count={held.length}
        aria-label={t("replay-seats")}
        data-crowded={isCrowded(table)}
        style={{ "--seats": held.length, "--pairs": Math.ceil(held.length / 2) }}
      >
        {held.map((cards, seat) => (
          <Seat key={seat} table={table} seat={seat} place="open">
            <OpenHand
              owner={who(table, seat)}
              cards={cards}
              drawn={step.played?.seat === seat ? gained : null}
            />
          </Seat>
        ))}
      </SeatArea>
      <SidePanel table={table} log={log} />
    </>
  );
}

interface HandProps {
  owner: Who;
  cards: CardCode[];
  drawn: CardCode | null;
}

function OpenHand({ owner, cards, drawn }: HandProps) {
  const held = cards.map((card, id) => ({ card, id }));
  const inOrder = sorted(held, "number").map(({ card }) => card);
  const label =
    cards.length > 0
      ? t("replay-held", { ...owner, cards: joined(inOrder.map(cardPhrase), saySeries) })
      : t("replay-held-nothing", owner);
  return (
    <div class="open-hand" role="img" aria-label={label}>
      {inOrder.map((card, index) => (
        <span key={index} data-drawn={drawn !== null && index === inOrder.lastIndexOf(drawn)}>
          <Card card={card} />
        </span>
      ))}
    </div>
  );
}
