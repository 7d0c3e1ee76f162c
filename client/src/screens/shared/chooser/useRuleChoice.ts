import { useEffect, useState } from "preact/hooks";
import type { Rules } from "../../../api/generated/protocol";
import type { Refusal } from "../../../api/http";
import { t } from "../../../text/catalogue";
import { askPreview, defaultsOf, type ExpectedPlayers, type Preview } from "./preview";
import { namedListOf } from "./rules";

const TYPING_PAUSE_MS = 250;
const RETRY_MS = 3000;

/** What the host has chosen so far, in a form that can be stored. */
export interface RulesDraft {
  rules: Rules;
  /** The host's own phase list, which stands in for `rules.phases`. Null for a named list. */
  typed: string | null;
  /** The own list as it last was, so that a tap on a named list does not throw it away. */
  lastTyped: string | null;
}

/** Rules being chosen. */
export interface RuleChoice extends RulesDraft {
  draft: RulesDraft;
  preview: Preview;
  /** The rules with the typed phases in them. Null while those are faulty or not yet read. */
  playable: Rules | null;
  change(rules: Rules, typed?: string | null): void;
  /** The rules to play. Throws a sentence if the typed list has a fault. */
  finalRules(): Promise<Rules>;
}

interface Source {
  /** Shown while there is no draft: a preset's name, a few options, or anything that a link held. */
  first: unknown;
  draft: RulesDraft | null;
  onChange(draft: RulesDraft | null): void;
}

export function useRuleChoice({ first, draft, onChange }: Source, players: ExpectedPlayers) {
  const [answer, setAnswer] = useState<{ preview: Preview; to: RulesDraft | null } | null>(null);
  const [unplayable, setUnplayable] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);

  useEffect(() => {
    let wanted = true;
    async function ask() {
      try {
        const rules = draft?.rules ?? (unplayable ? {} : first);
        const preview = await askPreview(rules, draft?.typed ?? null, players);
        if (!wanted) return;
        setAnswer({ preview, to: draft });
        setRefusal(null);
      } catch (error) {
        const { status, message } = error as Refusal;
        if (!wanted) return;
        const isTemporary = ![400, 413, 422].includes(status);
        if (isTemporary) timer = setTimeout(ask, RETRY_MS);
        if (isTemporary || answer || unplayable) return setRefusal(message);
        setUnplayable(t("chooser-unplayable", { reason: message }));
        if (draft) onChange(null);
      }
    }
    let timer = setTimeout(ask, answer && draft?.typed ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [unplayable, draft, players.humans, players.ai]);

  if (!answer) return { choice: null, refusal };
  const { preview, to: asked } = answer;
  const shown = draft ?? draftOf(preview);
  const { typed, lastTyped } = shown;
  // A draft lacks the options that were at their default, or did not yet exist, when it was stored.
  const rules = { ...defaultsOf(preview), ...shown.rules };
  const isRead = (asked ?? draftOf(preview)).typed === typed && !firstFaultyLine(preview);
  const choice: RuleChoice = {
    ...shown,
    rules,
    draft: shown,
    preview,
    playable: typed === null ? rules : isRead ? { ...rules, phases: preview.rules.phases } : null,
    change: (next, nextTyped = typed) =>
      onChange({ rules: next, typed: nextTyped, lastTyped: nextTyped ?? lastTyped }),
    async finalRules() {
      if (typed === null) return rules;
      const fresh = await askPreview(rules, typed, players);
      const bad = firstFaultyLine(fresh);
      if (bad) throw new Error(t("chooser-cannot-play-line", bad));
      return fresh.rules;
    },
  };
  return { choice, refusal: refusal ?? (draft ? null : unplayable) };
}

function draftOf(preview: Preview): RulesDraft {
  const typed = namedListOf(preview, preview.rules.phases) ? null : phasesAsText(preview);
  return { rules: preview.rules, typed, lastTyped: typed };
}

/** The first typed line that could not be read. */
export function firstFaultyLine({ lines }: Preview) {
  const bad = lines.find(({ fault }) => fault);
  return bad?.fault ? { line: bad.line, fault: bad.fault } : undefined;
}

/** Why rules that are not playable cannot be linked to. */
export function whyNotLinkable({ preview }: RuleChoice): string {
  const bad = firstFaultyLine(preview);
  return bad ? t("chooser-cannot-link-line", bad) : t("chooser-cannot-link-yet");
}

/** The previewed phases as a list to edit. */
export function phasesAsText({ guide }: Preview): string {
  return guide.phases.map(({ text }) => text).join("\n");
}
