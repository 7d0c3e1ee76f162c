import { useRef, useState } from "preact/hooks";
import type { OptionGuide, TableView } from "../../../../api/generated/protocol";
import type { Live } from "../../../../api/useTable";
import { isSlow } from "../../../../table/absence/slow";
import { Guide } from "../../../../table/guide/Guide";
import {
  sayHeadStarts,
  sayOwnHints,
  withoutHeadStart,
} from "../../../../table/handicaps/handicaps";
import { t } from "../../../../text/catalogue";
import { saySentences } from "../../../../text/formats";
import { Rows } from "../../../../ui/controls/Row";
import { lazy } from "../../../../ui/layout/lazy";
import { Sheet } from "../../../../ui/layout/Sheet";
import { withRules } from "../../../../ui/layout/SiteLinks";
import { sayClock } from "../../../shared/chooser/terms";
import "./terms.css";

const ChangeTerms = lazy("ChangeTerms", () => import("./ChangeTerms"), "section");

/** The rules and the stake, which the host can change. Those in `changed` are marked as new. */
export function Terms({ live: { table }, changed }: { live: Live; changed: string[] }) {
  const { terms, guide } = table;
  const [open, setOpen] = useState<"guide" | "change" | null>(null);
  const close = () => setOpen(null);
  const isHost = table.seat !== null && table.seat === table.host;
  // A rule that has just gone back to its default is listed too.
  const rules = withHandicaps(table);
  const fresh = rules.filter(({ option }) => changed.includes(option));
  // The list of phases is long, and would push the other rules out of sight.
  const others = rules
    .filter((rule) => rule.changed && !fresh.includes(rule))
    .toSorted((a, b) => Number(a.option === "phases") - Number(b.option === "phases"));
  const changes = [...fresh, ...others];
  const mark = (about: string) => changed.includes(about) && <mark>{t("terms-new")}</mark>;
  return (
    <>
      <Rows title={t("terms-heading")}>
        <ul class="tags">
          <li>{t("terms-phases", { count: guide.phases.length })}</li>
          {changes.length === 0 && <li>{t("terms-standard-rules")}</li>}
          <li data-weighty={terms.stake > 0}>{t("terms-stake", { stake: terms.stake })}</li>
          <li data-weighty={isSlow(terms)}>
            {mark("clock")} {sayClock(terms.clock)}
          </li>
          {terms.hints && <li>{t("terms-hints-allowed")}</li>}
          {terms.public && <li>{t("terms-public")}</li>}
        </ul>
        {(terms.stake > 0 || changed.includes("stake")) && (
          <p class="terms-stake">
            {mark("stake")} {t("terms-stake-explained", { stake: terms.stake })}
          </p>
        )}
        {changes.length > 0 && (
          <ul class="terms-changes" aria-label={t("terms-differences")}>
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
            {t("terms-guide")}
          </button>
          {isHost && (
            <button
              type="button"
              class="link"
              aria-haspopup="dialog"
              onClick={() => setOpen("change")}
            >
              {t("terms-change")}
            </button>
          )}
        </div>
      </Rows>
      {open === "guide" && (
        <Sheet title={t("terms-guide")} onClose={close}>
          <Guide table={table} />
          <a
            class="link"
            href={withRules("/card", withoutHeadStart(terms.rules))}
            target="_blank"
            rel="noopener"
          >
            {t("chooser-print-card")}
          </a>
        </Sheet>
      )}
      {open === "change" && isHost && (
        <Sheet title={t("terms-change")} onClose={close}>
          <ChangeTerms table={table} onClose={close} />
        </Sheet>
      )}
    </>
  );
}

/** The guide's rules, with the handicaps by name. */
function withHandicaps(table: TableView): OptionGuide[] {
  const line = (option: string, sentences: string[], otherwise: string) => ({
    option,
    text: saySentences(...sentences) || otherwise,
    changed: sentences.length > 0,
  });
  return [
    ...table.guide.rules.filter(({ option }) => option !== "head_start"),
    line("head_start", sayHeadStarts(table), t("handicap-no-head-start")),
    line("hints_for", sayOwnHints(table), t(table.hints ? "guide-hints-on" : "guide-hints-off")),
  ];
}

/** What has changed since this page last saw its player agree. */
export function useUnagreedChanges({ terms, seat, seats }: TableView): string[] {
  const agreed = useRef(terms);
  if (seat === null || seats[seat]?.ready) agreed.current = terms;
  return changesSince(agreed.current, terms);
}

/** The options that differ, and "stake", "hints_for" and a slow "clock" if they do. */
export function changesSince(old: TableView["terms"], terms: TableView["terms"]): string[] {
  const [before, after] = [toAgree(old), toAgree(terms)];
  // An option at its default may be missing from either side.
  return Object.keys({ ...before, ...after }).filter(
    (name) => `${before[name]}` !== `${after[name]}`,
  );
}

function toAgree({ rules, stake, hints_for, clock }: TableView["terms"]): Record<string, unknown> {
  return { ...rules, stake, hints_for, clock: isSlow({ clock }) && clock };
}
