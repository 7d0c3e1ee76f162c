import { useRef } from "preact/hooks";
import type { View } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";
import { Clock } from "../../table/absence/Clock";
import { useFlights } from "../../table/board/useFlights";
import { useUnscored } from "../../table/board/useUnscored";
import { describeMove } from "../../table/log/describe";
import { dealNews } from "../../table/log/turnedUpSkip";
import { nameOf, who } from "../../table/players/names";
import { SeatPawn } from "../../table/players/SeatPawn";
import { Seat } from "../../table/seats/Seat";
import { t } from "../../text/catalogue";
import { saySentences } from "../../text/formats";
import { Card } from "../../ui/cards/Card";
import { cardPhrase } from "../../ui/cards/notation";
import { Stage } from "./Frame";
import { sayHand, sayStopAsked, sayWhoWentOut } from "./words";
import "../../table/board/piles.css";
import "./play.css";

/** One hand, as it is played. */
export function Play(given: { table: DealtTable }) {
  const table = useUnscored(given.table);
  useFlights(table, useRef(null));
  const { view } = table;
  const turn = view.step === "deal" ? null : view.turn;
  const last = view.log.at(-1);
  // Where nobody waits between hands, this is all that is seen of the last one's end.
  const clause = last ? describeMove(table, last) : table.sheet.length > 0 && sayWhoWentOut(table);
  const news = saySentences(clause && t("full-stop", { clause }), !last && dealNews(table));
  function title() {
    if (turn === null) return sayWhoWentOut(table);
    if (table.paused_by !== null) return t("pause-by", who(table, table.paused_by));
    return t("tv-turn", { name: nameOf(table, turn) });
  }
  return (
    <>
      <Stage
        title={title()}
        note={sayStopAsked(table) ?? news}
        before={turn !== null && <SeatPawn table={table} seat={table.paused_by ?? turn} />}
        after={<Clock table={table} />}
      >
        <ol class="tv-seats" aria-label={t("seats-label")} data-count={view.seats.length}>
          {view.seats.map((_, seat) => (
            <Seat key={seat} table={table} seat={seat} place="" />
          ))}
        </ol>
      </Stage>
      <div class="tv-middle">
        <p>{sayHand(table)}</p>
        <Piles view={view} />
      </div>
    </>
  );
}

function Piles({ view: { deck, discards } }: { view: View }) {
  const top = discards.at(-1);
  return (
    <div class="piles">
      <div
        class="pile deck"
        role="img"
        aria-label={t("deck-count", { count: deck })}
        data-spot="deck"
      >
        {deck > 0 && <Card card={null} />}
        <span class="deck-count" data-count={deck} />
      </div>
      <div
        class="pile"
        role="img"
        aria-label={top ? t("pile-shows", { card: cardPhrase(top) }) : t("pile-is-empty")}
        data-spot="pile"
      >
        {!top && <span class="pile-empty">{t("pile-empty")}</span>}
        {/* The card beneath shows while the top one flies in. */}
        {[...discards.entries()].slice(-2).map(([depth, card]) => (
          <Card key={depth} card={card} />
        ))}
      </div>
    </div>
  );
}
