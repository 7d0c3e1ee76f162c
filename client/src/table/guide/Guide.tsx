import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../../api/protocol";
import { count, listed } from "../../text/words";
import { CardRow } from "../../ui/cards/Card";
import { Icon } from "../../ui/controls/Icon";
import { Pawn } from "../../ui/pieces/Pawn";
import { nameOf } from "../players/names";
import "./guide.css";

/** The phase card, with who is on each phase, and this table's rules. */
export function Guide({ table }: { table: Table }) {
  const seats = table.view?.seats ?? [];
  const done = table.seat === null ? [] : (seats[table.seat]?.done ?? []);
  const newcomer = (table.view?.hand ?? 1) === 1;
  const card = useRef<HTMLOListElement>(null);
  // A late phase lies below the fold of a phone. A newcomer starts from the basics instead.
  useEffect(() => {
    if (newcomer) return;
    card.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
  }, [newcomer]);
  return (
    <>
      {newcomer && <Basics rules={table.terms.rules} />}
      <ol class="phase-card" ref={card}>
        {table.guide.phases.map(({ text, groups }, index) => {
          const here = [...seats.keys()].filter((seat) => seats[seat]?.phase === index + 1);
          const names = listed(here.map((seat) => nameOf(table, seat)));
          return (
            <li key={index} aria-current={here.some((seat) => seat === table.seat)}>
              <b>{index + 1}</b>
              <span class="phase-text">
                {text}{" "}
                {done.includes(index + 1) && (
                  <span role="img" aria-label="done">
                    <Icon name="check" />
                  </span>
                )}
              </span>
              {here.length > 0 && (
                <span class="phase-pawns" role="img" aria-label={`On this phase: ${names}`}>
                  {here.map((seat) => (
                    <Pawn key={seat} seat={seat} name={nameOf(table, seat)} />
                  ))}
                </span>
              )}
              <span class="phase-cards">
                {groups.map(({ example }, group) => (
                  <CardRow key={group} cards={example} />
                ))}
              </span>
            </li>
          );
        })}
      </ol>
      {!newcomer && <Basics rules={table.terms.rules} />}
      <h3 class="caption">This table’s rules</h3>
      <ul class="rule-list">
        {table.guide.rules.map(({ option, text, changed }) => (
          <li key={option}>
            {changed && <b>House rule: </b>}
            {text}
          </li>
        ))}
        {table.clock && <li>After {table.clock} seconds, an AI player makes your turn.</li>}
        {table.terms.stake > 0 && (
          <li>Each player pays {count(table.terms.stake, "chip")} to each who places higher.</li>
        )}
        <li>{table.hints ? "Hints are on." : "Hints are off."}</li>
        <li>AI players cannot see hidden cards.</li>
      </ul>
    </>
  );
}

function Basics({ rules }: { rules: Record<string, unknown> }) {
  return (
    <>
      <ol class="turn-steps">
        <li>
          <b>Draw</b> one card
        </li>
        <li>
          <b>Lay</b> your phase, if you can
        </li>
        <li>
          <b>Add</b> cards to groups,{" "}
          {rules.hit === "next-turn" ? "if you laid on an earlier turn" : "once you have laid"}
        </li>
        <li>
          <b>Discard</b> one card
        </li>
      </ol>
      <p class="soft">
        Laying your phase climbs a step
        {rules.finish === "go-out" && ", but for the top step a finisher must also go out"}. The
        hand ends when someone has no cards, and the cards left over cost points. A <b>set</b> is
        cards of one number, and a <b>run</b> is numbers in a row. A <b>wild</b> stands for any
        number card. The cards pictured are only examples.
      </p>
    </>
  );
}
