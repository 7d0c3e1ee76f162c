import { useState } from "preact/hooks";
import type { DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { saySentences } from "../../text/formats";
import { Icon } from "../../ui/controls/Icon";
import { Sheet } from "../../ui/layout/Sheet";
import { Stake } from "../../ui/pieces/Stake";
import { Guide } from "./Guide";
import { Pattern } from "./Pattern";
import "./goal.css";

// With more groups than this, the patterns go without their words.
const WORDED_GROUPS = 2;

/** The player's phase as a pattern of cards. A tap opens the phase card and the rules. */
export function Goal({ table }: { table: DealtTable }) {
  const [open, setOpen] = useState(false);
  const mine = table.seat === null ? undefined : table.view.seats[table.seat];
  const phase =
    mine?.cards || mine?.groups.length ? table.guide.phases[(mine.phase ?? 0) - 1] : undefined;
  const needs = phase?.groups ?? [];
  const wordy = needs.length > WORDED_GROUPS;
  const isClimbing = phase && !table.view.playoff;
  const isMade = Boolean(phase && mine?.groups.length);
  const { stake } = table.terms;
  const spoken = saySentences(
    phase && t("goal-spoken", { number: mine?.phase ?? 0, phase: phase.text }),
    stake > 0 && t("goal-spoken-stake", { chips: stake }),
    t("goal-title"),
  );
  return (
    <>
      <button
        type="button"
        class="goal"
        aria-haspopup="dialog"
        data-wordy={wordy}
        onClick={() => setOpen(true)}
      >
        <span class="spoken">{spoken}</span>
        <span class="goal-picture" aria-hidden="true">
          <span class="goal-number">
            <small>
              {t("goal-number", { of: table.view.playoff ? "playoff" : phase ? "phase" : "hand" })}
            </small>
            {phase ? mine?.phase : table.view.hand}
            {isClimbing && <small>{t("goal-of", { phases: table.guide.phases.length })}</small>}
          </span>
          <span class="goal-groups">
            {needs.map((need, index) => (
              <span key={index} class="goal-group">
                <Pattern need={need} />
                <small>{need.pattern}</small>
                {isMade && <Icon name="check" />}
              </span>
            ))}
            {!phase && t("goal-title")}
          </span>
          {stake ? <Stake chips={stake} /> : <span class="goal-more">?</span>}
        </span>
      </button>
      {open && (
        <Sheet title={t("goal-title")} onClose={() => setOpen(false)}>
          <Guide table={table} />
        </Sheet>
      )}
    </>
  );
}
