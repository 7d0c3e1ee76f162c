import { useState } from "preact/hooks";
import type { DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { saySentences } from "../../text/formats";
import { CardRow } from "../../ui/cards/Card";
import { Icon } from "../../ui/controls/Icon";
import { Sheet } from "../../ui/layout/Sheet";
import { Stake } from "../../ui/pieces/Stake";
import { Guide } from "./Guide";
import "./goal.css";

// Longer captions than this, in all, do not fit under the cards on a phone.
const CAPTION_LETTERS = 32;
// Kinds of group whose example could be mistaken for the very numbers that are needed.
const ANY_NUMBERS = ["set", "run", "colour-run"];

/** The player's phase drawn as cards. A tap opens the phase card and the rules. */
export function Goal({ table }: { table: DealtTable }) {
  const [open, setOpen] = useState(false);
  const mine = table.seat === null ? undefined : table.view.seats[table.seat];
  const phase =
    mine?.cards || mine?.groups.length ? table.guide.phases[(mine.phase ?? 0) - 1] : undefined;
  const wordy = (phase?.groups.map(({ text }) => text).join("").length ?? 0) > CAPTION_LETTERS;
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
          </span>
          {phase?.groups.map(({ kind, text, example }, index) => (
            <span key={index} class="goal-group">
              <CardRow cards={example} />
              <small>
                {phase.groups.length <= 2 && ANY_NUMBERS.includes(kind)
                  ? t("goal-any", { group: text })
                  : text}
              </small>
            </span>
          )) ?? <span>{t("goal-title")}</span>}
          {phase && mine?.groups.length ? (
            <span class="goal-made">
              <Icon name="check" />
            </span>
          ) : null}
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
