import { useEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../../../api/generated/protocol";
import { call, type Refusal } from "../../../api/http";
import { keepAsking } from "../../../api/keepAsking";
import { useWorded } from "../../../api/useWorded";
import { headStartIn, withoutHeadStart } from "../../../table/handicaps/handicaps";
import { t } from "../../../text/catalogue";
import { whyNoHeadStart } from "./headStart";
import { askPreview, defaultsOf, type ExpectedPlayers, type Preview } from "./preview";
import { namedListOf, same } from "./rules";

const TYPING_PAUSE_MS = 250;
const isFinal = ({ status }: Refusal) => [400, 413, 422].includes(status);

/** What the host has chosen so far, in a form that can be stored. */
export interface RulesDraft {
  rules: Rules;
  /** The host's own phase list, which stands in for `rules.phases`. Null for a named list. */
  typed: string | null;
  /** The own list as it last was, so that a tap on a named list does not throw it away. */
  lastTyped: string | null;
  /** The phases that "Surprise me" last drew. */
  drawn?: string[];
  /** The head starts that a link brought. They are no choice of a rule, so are not in `rules`. */
  linkedHeadStart?: number[];
  /** The head starts that the host took away. Any that are given afterwards are kept. */
  removedHeadStart?: number[];
}

/** Rules being chosen. */
export interface RuleChoice extends RulesDraft {
  draft: RulesDraft;
  preview: Preview;
  /** The rules with the typed phases in them. Null while those are faulty or not yet read. */
  playable: Rules | null;
  isSurprise: boolean;
  headStart: number[];
  change(rules: Rules, typed?: string | null): void;
  /** Draws a fresh list of so many phases. */
  surprise(count: number): void;
  removeHeadStart(): void;
  /** Why a table would refuse these rules at this stake, if it would. */
  whyNot(stake: number): string | null;
  /** The rules to play. Throws a sentence if the typed list has a fault, or a head start no room. */
  finalRules(): Promise<Rules>;
}

interface Source {
  /** Shown while there is no draft: a preset's name, a few options, or anything that a link held. */
  first: unknown;
  draft: RulesDraft | null;
  /** The head starts of the table being changed. They move with its players, draft or no draft. */
  seated?: number[];
  onChange(draft: RulesDraft | null): void;
}

export function useRuleChoice(source: Source, players: ExpectedPlayers) {
  const { first, draft, seated, onChange } = source;
  const latest = useRef<{ draft: RulesDraft; onChange: Source["onChange"] } | null>(null);
  const draws = useRef(0);
  const [answer, setAnswer] = useState<{ preview: Preview; to: RulesDraft | null } | null>(null);
  const [unplayable, setUnplayable] = useWorded();
  const [refusal, setRefusal] = useWorded();

  useEffect(() => {
    const rules = draft?.rules ?? (unplayable ? {} : first);
    const ask = () =>
      keepAsking(() => askPreview(rules, draft?.typed ?? null, players), {
        answered(preview) {
          setAnswer({ preview, to: draft });
          setRefusal(null);
        },
        refused(refusal) {
          if (!isFinal(refusal) || answer || unplayable) return setRefusal(refusal.message);
          setUnplayable(t("chooser-unplayable", { reason: refusal.message }));
          if (draft) onChange(null);
        },
        isFinal,
      });
    const timer = setTimeout(
      () => {
        stop = ask();
      },
      answer && draft?.typed ? TYPING_PAUSE_MS : 0,
    );
    let stop = () => clearTimeout(timer);
    return () => stop();
  }, [unplayable, draft, players.humans, players.ai]);

  if (!answer) return { choice: null, refusal };
  const { preview, to: asked } = answer;
  const shown = draft ?? draftOf(preview);
  const { typed, lastTyped } = shown;
  const given = seated ?? shown.linkedHeadStart ?? [];
  const headStart = same(given, shown.removedHeadStart) ? [] : given;
  latest.current = { draft: shown, onChange };
  // A draft lacks the options that were at their default, or did not yet exist, when it was stored.
  const rules = { ...defaultsOf(preview), ...shown.rules };
  const isRead = (asked ?? draftOf(preview)).typed === typed && !firstFaultyLine(preview);
  const playable =
    typed === null ? rules : isRead ? { ...rules, phases: preview.rules.phases } : null;

  /** The list goes into the draft, so that nothing but another draw changes it. */
  async function surprise(count: number) {
    const draw = ++draws.current;
    try {
      const { phases } = (await call("POST /rules/preview", { surprise: count })).rules;
      const now = latest.current;
      // Other rules may have changed meanwhile, and are kept. A later choice of phases wins.
      if (draw !== draws.current || now?.draft.typed !== typed) return;
      if (!same(now.draft.rules.phases, rules.phases)) return;
      const next = { ...now.draft.rules, phases };
      now.onChange({ ...now.draft, rules: next, typed: null, drawn: phases });
    } catch (error) {
      setRefusal((error as Refusal).message);
    }
  }

  async function withTypedPhases(): Promise<Rules> {
    if (typed === null) return rules;
    const fresh = await askPreview(rules, typed, players);
    const bad = firstFaultyLine(fresh);
    if (bad) throw new Error(t("chooser-cannot-play-line", bad));
    return fresh.rules;
  }

  const choice: RuleChoice = {
    ...shown,
    rules,
    draft: shown,
    preview,
    playable,
    isSurprise: typed === null && same(shown.drawn, rules.phases),
    headStart,
    change: (next, nextTyped = typed) =>
      onChange({ ...shown, rules: next, typed: nextTyped, lastTyped: nextTyped ?? lastTyped }),
    surprise,
    removeHeadStart: () => onChange({ ...shown, removedHeadStart: given }),
    whyNot: (stake) =>
      playable && (whyNoHeadStart(headStart, playable, stake) ?? (stake ? preview.no_stake : null)),
    async finalRules() {
      const final = await withTypedPhases();
      const clash = whyNoHeadStart(headStart, final);
      if (clash) throw new Error(clash);
      return headStart.length ? { ...final, head_start: headStart } : final;
    },
  };
  return { choice, refusal: refusal ?? (draft ? null : unplayable) };
}

function draftOf(preview: Preview): RulesDraft {
  const typed = namedListOf(preview, preview.rules.phases) ? null : phasesAsText(preview);
  const linkedHeadStart = headStartIn(preview.rules);
  return { rules: withoutHeadStart(preview.rules), typed, lastTyped: typed, linkedHeadStart };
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
