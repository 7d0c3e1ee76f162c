import { PATIENCE_SECONDS } from "../../api/generated/limits";
import type { TableView } from "../../api/generated/protocol";
import { type Phrase, phrase } from "../../text/catalogue";
import { lengthPhrase } from "../../text/time";
import { isSlow } from "./slow";

/** Seconds for which someone who has no turn to play is waited for. */
export function patienceAt({ terms }: TableView): number {
  return (isSlow(terms) && terms.clock) || PATIENCE_SECONDS;
}

export function patiencePhrase(table: TableView): Phrase {
  const seconds = patienceAt(table);
  return seconds === 2 * 60 ? phrase("time-two-minutes") : lengthPhrase(seconds);
}
