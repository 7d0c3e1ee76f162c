import { useEffect, useRef } from "preact/hooks";
import { LONGEST_PHASE_LIST } from "../../../api/generated/limits";
import { t } from "../../../text/catalogue";
import { firstFaultyLine, type RuleChoice } from "./useRuleChoice";

/** The field in which a host types a list, and the first fault in it. */
export function OwnList({ choice, typed }: { choice: RuleChoice; typed: string }) {
  const bad = firstFaultyLine(choice.preview);
  const fault = bad && t("chooser-line-fault", bad);
  const field = useRef<HTMLTextAreaElement>(null);
  const faultLine = useRef<HTMLParagraphElement>(null);
  // From higher up in a long list, a scroll to the fault would take the caret out of sight.
  useEffect(() => {
    if (fault && isTypingLastLine(field.current))
      faultLine.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);

  return (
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
          onInput={(event) => choice.change(choice.rules, event.currentTarget.value)}
        />
      </div>
      <p ref={faultLine} class="phase-fault" id="phase-list-fault" role="status">
        {fault}
      </p>
    </>
  );
}

function isTypingLastLine(field: HTMLTextAreaElement | null): boolean {
  if (!field || field !== document.activeElement) return false;
  return !field.value.slice(field.selectionEnd).trimEnd().includes("\n");
}
