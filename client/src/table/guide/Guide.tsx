import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { sayList, saySentences } from "../../text/formats";
import { bold, rich } from "../../text/rich";
import { lengthPhrase } from "../../text/time";
import { CardRow } from "../../ui/cards/Card";
import { Icon } from "../../ui/controls/Icon";
import { isSlow } from "../absence/slow";
import { sayHeadStarts, sayOwnHints } from "../handicaps/handicaps";
import { listed } from "../players/names";
import { SeatPawn } from "../players/SeatPawn";
import "./guide.css";

/** The phase card, with who is on each phase, and this table's rules. */
export function Guide({ table }: { table: TableView }) {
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
          const names = sayList(listed(table, here).map(({ name }) => name));
          return (
            <li key={index} aria-current={here.some((seat) => seat === table.seat)}>
              <b>{index + 1}</b>
              <span class="phase-text">
                {text}{" "}
                {done.includes(index + 1) && (
                  <span role="img" aria-label={t("guide-done")}>
                    <Icon name="check" />
                  </span>
                )}
              </span>
              {here.length > 0 && (
                <span
                  class="phase-pawns"
                  role="img"
                  aria-label={t("guide-on-this-phase", { names })}
                >
                  {here.map((seat) => (
                    <SeatPawn key={seat} table={table} seat={seat} />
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
      <h3 class="caption">{t("guide-rules")}</h3>
      <ul class="rule-list">
        {table.guide.rules.map(({ option, text, changed }) => {
          const rule = option === "head_start" ? saySentences(...sayHeadStarts(table)) : text;
          return (
            <li key={option}>{changed ? rich("guide-house-rule", { rule, b: bold }) : rule}</li>
          );
        })}
        {table.clock && (
          <li>
            {t("guide-clock", { length: lengthPhrase(table.clock), slow: isSlow(table.terms) })}
          </li>
        )}
        {table.terms.stake > 0 && <li>{t("stake-explained", { chips: table.terms.stake })}</li>}
        <li>
          {table.hints
            ? t("guide-hints-on")
            : saySentences(...sayOwnHints(table)) || t("guide-hints-off")}
        </li>
        <li>{t("guide-ai-is-fair")}</li>
      </ul>
    </>
  );
}

function Basics({ rules }: { rules: Record<string, unknown> }) {
  return (
    <>
      <ol class="turn-steps">
        <li>{rich("guide-step-draw", { b: bold })}</li>
        <li>{rich("guide-step-lay", { b: bold })}</li>
        <li>{rich("guide-step-add", { hit: String(rules.hit), b: bold })}</li>
        <li>{rich("guide-step-discard", { b: bold })}</li>
      </ol>
      <p class="soft">
        {rich("guide-basics", {
          advance: String(rules.advance),
          finish: String(rules.finish),
          b: bold,
        })}
      </p>
    </>
  );
}
