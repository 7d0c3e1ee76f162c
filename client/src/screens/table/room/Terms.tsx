import { useRef, useState } from "preact/hooks";
import type { Table } from "../../../api/protocol";
import type { Live } from "../../../api/useTable";
import { Guide } from "../../../table/guide/Guide";
import { count } from "../../../text/words";
import { Rows } from "../../../ui/controls/Row";
import { Sheet } from "../../../ui/layout/Sheet";
import { withRules } from "../../../ui/layout/SiteLinks";
import { explainStake, sayClock, sayStake } from "../../shared/chooser/terms";
import { ChangeTerms } from "./ChangeTerms";
import "./terms.css";

/** What will be played, and for what. The host can change it. */
export function Terms({ live: { table }, changed }: { live: Live; changed: string[] }) {
  const { terms, guide } = table;
  const [open, setOpen] = useState<"guide" | "change" | null>(null);
  const close = () => setOpen(null);
  const isHost = table.seat !== null && table.seat === table.host;
  // A rule that has just gone back to the usual is news too.
  const fresh = guide.rules.filter(({ option }) => changed.includes(option));
  const changes = [
    ...fresh,
    ...guide.rules.filter((rule) => rule.changed && !fresh.includes(rule)),
  ];
  const mark = (about: string) => changed.includes(about) && <mark>New</mark>;
  return (
    <>
      <Rows title="The terms">
        <ul class="tags">
          <li>{count(guide.phases.length, "phase")}</li>
          {changes.length === 0 && <li>Standard rules</li>}
          <li data-weighty={terms.stake > 0}>{sayStake(terms.stake)}</li>
          <li>{sayClock(terms.clock)}</li>
          {terms.hints && <li>Hints allowed</li>}
          {terms.public && <li>Public</li>}
        </ul>
        {(terms.stake > 0 || changed.includes("stake")) && (
          <p class="terms-stake">
            {mark("stake")} {explainStake(terms.stake)}
          </p>
        )}
        {changes.length > 0 && (
          <ul class="terms-changes" aria-label="How the rules differ">
            {changes.map(({ option, text, changed: isHouseRule }) => (
              <li key={option}>
                {mark(option)} {text}
                {option === "phases" && isHouseRule && (
                  <ol class="terms-phases">
                    {guide.phases.map((phase, index) => (
                      <li key={index}>
                        <b>{index + 1}</b> {phase.text}
                      </li>
                    ))}
                  </ol>
                )}
              </li>
            ))}
          </ul>
        )}
        <div class="link-row">
          <button
            type="button"
            class="link"
            aria-haspopup="dialog"
            onClick={() => setOpen("guide")}
          >
            Phases and rules
          </button>
          {isHost && (
            <button
              type="button"
              class="link"
              aria-haspopup="dialog"
              onClick={() => setOpen("change")}
            >
              Change the terms
            </button>
          )}
        </div>
      </Rows>
      {open === "guide" && (
        <Sheet title="Phases and rules" onClose={close}>
          <Guide table={table} />
          <a class="link" href={withRules("/card", terms.rules)} target="_blank" rel="noopener">
            Print the phase card
          </a>
        </Sheet>
      )}
      {open === "change" && isHost && <ChangeTerms table={table} onClose={close} />}
    </>
  );
}

/** What has changed since this page last saw its player agree. */
export function useUnagreedChanges({ terms, seat, seats }: Table): string[] {
  const agreed = useRef(terms);
  if (seat === null || seats[seat]?.ready) agreed.current = terms;
  return changesSince(agreed.current, terms);
}

/** The options, and "stake", that differ. */
export function changesSince(old: Table["terms"], terms: Table["terms"]): string[] {
  const before: Record<string, unknown> = { ...old.rules, stake: old.stake };
  return Object.entries({ ...terms.rules, stake: terms.stake })
    .filter(([name, value]) => `${value}` !== `${before[name]}`)
    .map(([name]) => name);
}
