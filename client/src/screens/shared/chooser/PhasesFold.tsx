import { useEffect, useRef } from "preact/hooks";
import { count } from "../../../text/words";
import { Fold } from "../../../ui/controls/settings";
import { PhaseRows } from "./PhaseRows";
import { namedListOf } from "./rules";
import { firstFaultyLine, phasesAsText, type RuleChoice } from "./useRuleChoice";

const MOST_LETTERS = 2000;

/** The whole list, a short game, or a list of the host's own. */
export function PhasesFold({ choice }: { choice: RuleChoice }) {
  const { preview, rules, typed, lastTyped, change } = choice;
  const { list, part } = namedListOf(preview, rules.phases) ?? { list: preview.lists[0], part: -1 };
  const game = typed === null ? list.games[part] : undefined;
  const bad = typed === null ? undefined : firstFaultyLine(preview);
  const fault = bad && `Line ${bad.line}: ${bad.fault}.`;
  const field = useRef<HTMLTextAreaElement>(null);
  const faultLine = useRef<HTMLParagraphElement>(null);
  // From higher up in a long list, a scroll to the fault would take the caret out of sight.
  useEffect(() => {
    if (fault && isTypingLastLine(field.current))
      faultLine.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);

  let summary = `Your own list of ${count(preview.guide.phases.length, "phase")}`;
  if (bad) summary = `Line ${bad.line} of your list needs a look`;
  if (game) {
    const name =
      list === preview.lists[0] ? game.title : `${list.title}, ${game.title.toLowerCase()}`;
    summary = `${name} · ${sayMinutes(game.minutes)}`;
  }

  return (
    <Fold title="Phases" summary={summary}>
      <div class="stack">
        <fieldset class="tiles" aria-label="Which phases">
          {list.games.map((each) => (
            <button
              key={each.title}
              type="button"
              aria-pressed={each === game}
              onClick={() => change({ ...rules, phases: each.phases }, null)}
            >
              {each.title} <small>{sayMinutes(each.minutes)}</small>
            </button>
          ))}
          <button
            type="button"
            aria-pressed={typed !== null}
            onClick={() => change(rules, lastTyped ?? phasesAsText(preview))}
          >
            Write my own
          </button>
        </fieldset>
        {typed === null ? (
          <p class="small-print">{preview.method}</p>
        ) : (
          <>
            <p class="small-print" id="phase-list-help">
              One phase on each line, such as “2 sets of 3”, “run of 4 + set of 4”, “7 cards of one
              colour” or “8 even or odd”.
            </p>
            <div class="phase-list" data-text={typed}>
              <textarea
                ref={field}
                class="field"
                aria-label="Your phases"
                aria-describedby="phase-list-help phase-list-fault"
                aria-invalid={Boolean(bad)}
                autocapitalize="off"
                spellcheck={false}
                rows={3}
                maxLength={MOST_LETTERS}
                value={typed}
                onInput={(event) => change(rules, event.currentTarget.value)}
              />
            </div>
            <p ref={faultLine} class="phase-fault" id="phase-list-fault" role="status">
              {fault}
            </p>
          </>
        )}
        <PhaseRows phases={preview.guide.phases} lines={preview.lines} />
      </div>
    </Fold>
  );
}

function isTypingLastLine(field: HTMLTextAreaElement | null): boolean {
  if (!field || field !== document.activeElement) return false;
  return !field.value.slice(field.selectionEnd).trimEnd().includes("\n");
}

function sayMinutes(minutes: number): string {
  return `about ${minutes} min`;
}
