import { useEffect, useRef, useState } from "preact/hooks";
import type { TableView } from "../../api/generated/protocol";
import { LANGUAGE, t } from "../../text/catalogue";
import { cardPhrase } from "../../ui/cards/notation";
import { describeMove } from "./describe";
import { dealNews } from "./turnedUpSkip";

/** Reads each new move aloud to a screen reader, and the card that its user drew. */
export function Announcer({ table }: { table: TableView }) {
  const { view } = table;
  const deal = `${table.game}.${view?.hand}`;
  const fromNowOn = () => ({
    deal,
    language: LANGUAGE,
    opening: "",
    lines: view?.log.map(() => "") ?? [],
  });
  const said = useRef(fromNowOn());
  if (said.current.deal !== deal) said.current = { ...fromNowOn(), lines: [] };
  if (said.current.language !== LANGUAGE) said.current = fromNowOn();
  // A screen reader reads only what is added once the log is on the page.
  const [mounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  if (mounted) said.current.opening ||= dealNews(table) ?? "";
  const { opening, lines } = said.current;

  for (const entry of view?.log.slice(lines.length) ?? []) {
    const justDrew =
      entry === view?.log.at(-1) && entry.seat === table.seat && entry.move === "draw deck";
    const card = justDrew && view?.cards.at(-1);
    const clause = card
      ? t("log-you-drew", { card: cardPhrase(card) })
      : describeMove(table, entry);
    lines.push(t("full-stop", { clause }));
  }
  return (
    <div class="spoken" role="log" aria-label={t("log-announcements")}>
      {opening && <p key={deal}>{opening}</p>}
      {lines.map((line, index) => line && <p key={index}>{line}</p>)}
    </div>
  );
}
