import { useState } from "preact/hooks";
import type { DealtTable } from "../../api/protocol";
import { count } from "../../text/words";
import { CardRow } from "../../ui/cards/Card";
import { Icon } from "../../ui/controls/Icon";
import { Sheet } from "../../ui/layout/Sheet";
import { Stake } from "../../ui/pieces/Stake";
import { Guide } from "./Guide";
import "./goal.css";

// Longer captions than this, in all, do not fit under the cards on a phone.
const CAPTION_LETTERS = 32;

/** The player's phase drawn as cards. A tap opens the phase card and the rules. */
export function Goal({ table }: { table: DealtTable }) {
  const [open, setOpen] = useState(false);
  const mine = table.seat === null ? undefined : table.view.seats[table.seat];
  const phase =
    mine?.cards || mine?.groups.length ? table.guide.phases[(mine.phase ?? 0) - 1] : undefined;
  const wordy = (phase?.groups.map(({ text }) => text).join("").length ?? 0) > CAPTION_LETTERS;
  const goal = phase ? `Your goal is phase ${mine?.phase}: ${phase.text}. ` : "";
  const { stake } = table.terms;
  const risk = stake ? `The stake is ${count(stake, "chip")}. ` : "";
  return (
    <>
      <button
        type="button"
        class="goal"
        aria-haspopup="dialog"
        data-wordy={wordy}
        onClick={() => setOpen(true)}
      >
        <span class="spoken">{`${goal}${risk}Phases and rules`}</span>
        <span class="goal-picture" aria-hidden="true">
          <span class="goal-number">
            <small>{table.view.playoff ? "Playoff" : phase ? "Phase" : "Hand"}</small>
            {phase ? mine?.phase : table.view.hand}
          </span>
          {phase?.groups.map(({ text, example }, index) => (
            <span key={index} class="goal-group">
              <CardRow cards={example} />
              <small>
                {phase.groups.length <= 2 && /^(set|run) /.test(text) ? `any ${text}` : text}
              </small>
            </span>
          )) ?? <span>Phases and rules</span>}
          {phase && mine?.groups.length ? (
            <span class="goal-made">
              <Icon name="check" />
            </span>
          ) : null}
          {stake ? <Stake chips={stake} /> : <span class="goal-more">?</span>}
        </span>
      </button>
      {open && (
        <Sheet title="Phases and rules" onClose={() => setOpen(false)}>
          <Guide table={table} />
        </Sheet>
      )}
    </>
  );
}
