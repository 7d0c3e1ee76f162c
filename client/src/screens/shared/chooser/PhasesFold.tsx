import { useEffect, useRef } from "preact/hooks";
import { LONGEST_PHASE_LIST } from "../../../api/generated/limits";
import { t } from "../../../text/catalogue";
import { Fold } from "../../../ui/controls/settings";
import { PhaseRows } from "./PhaseRows";
import { namedListOf } from "./rules";
import { firstFaultyLine, phasesAsText, type RuleChoice } from "./useRuleChoice";

/** The whole list, a short game, or a list of the host's own. */
export function PhasesFold({ choice }: { choice: RuleChoice }) {
  const { preview, rules, typed, lastTyped, change } = choice;
  const { list, part } = namedListOf(preview, rules.phases) ?? { list: preview.lists[0], part: -1 };
  const game = typed === null ? list.games[part] : undefined;
  const bad = typed === null ? undefined : firstFaultyLine(preview);
  const fault = bad && t("chooser-line-fault", bad);
  const field = useRef<HTMLTextAreaElement>(null);
  const faultLine = useRef<HTMLParagraphElement>(null);
  // From higher up in a long list, a scroll to the fault would take the caret out of sight.
  useEffect(() => {
    if (fault && isTypingLastLine(field.current))
      faultLine.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);

  let summary = t("chooser-own-list", { count: preview.guide.phases.length });
  if (typed === null) summary = t("chooser-first-phases", { count: rules.phases.length });
  if (bad) summary = t("chooser-own-list-faulty", bad);
  if (game) summary = t("chooser-named-list", { list: game.summary, minutes: game.minutes });

  return (
    <Fold title={t("chooser-phases")} summary={summary}>
      <div class="stack">
        <fieldset class="tiles" aria-label={t("chooser-which-phases")}>
          {list.games.map((each) => (
            <button
              key={each.title}
              type="button"
              aria-pressed={each === game}
              onClick={() => change({ ...rules, phases: each.phases }, null)}
            >
              {each.title} <small>{t("chooser-minutes", { minutes: each.minutes })}</small>
            </button>
          ))}
          <button
            type="button"
            aria-pressed={typed !== null}
            onClick={() => change(rules, lastTyped ?? phasesAsText(preview))}
          >
            {t("chooser-write-own")}
          </button>
        </fieldset>
        {typed === null ? (
          <p class="small-print">{preview.method}</p>
        ) : (
          <>
            <p class="small-print" id="phase-list-help">
              {t("chooser-own-phases-help")}
            </p>
            <div class="phase-list" data-text={typed}>
              <textarea
                ref={field}
                class="field"
                aria-label={t("chooser-own-phases")}
                aria-describedby="phase-list-help phase-list-fault"
                aria-invalid={Boolean(bad)}
                autocapitalize="off"
                spellcheck={false}
                rows={3}
                maxLength={LONGEST_PHASE_LIST}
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
