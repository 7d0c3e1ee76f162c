// What the page at /new holds, and how it outlasts a reload, Back and a second tab.

import { PUBLIC_CLOCK } from "../../api/generated/limits";
import type { Rules } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { replaceAddress } from "../../device/address";
import { recall, recallDraft, remember, rememberDraft } from "../../device/storage";
import { withoutHeadStart } from "../../table/handicaps/handicaps";
import type { TableTerms } from "../shared/chooser/terms";
import type { RulesDraft } from "../shared/chooser/useRuleChoice";

const KEY = "new-table";
const USUAL_TERMS: TableTerms = { stake: 0, clock: null, public: false, hints: false };

export interface TableDraft {
  /** Null until the rules that the page opened on have been read. */
  chosen: RulesDraft | null;
  terms: TableTerms;
  name: string;
  alone: boolean;
}

/** The address takes priority over the stored draft, and that over the last table made. */
export function initialDraft(query: URLSearchParams) {
  const draft: TableDraft = {
    chosen: null,
    terms: { ...USUAL_TERMS, ...recall<Partial<TableTerms>>("terms", {}) },
    name: "",
    alone: false,
    ...recallDraft<TableDraft>(KEY),
  };
  const { terms } = draft;
  if (["alone", "friends", "public"].some((who) => query.has(who)))
    draft.alone = query.has("alone");
  if (query.has("friends")) draft.terms = { ...terms, public: false };
  if (query.has("public"))
    draft.terms = { ...terms, public: true, clock: terms.clock ?? PUBLIC_CLOCK };

  const link = query.get("rules");
  if (link === null) return { draft, first: recall("rules", {}), isCutShort: false };
  const linked = parseObject(link);
  return { draft: { ...draft, chosen: null }, first: linked ?? {}, isCutShort: !linked };
}

export function saveDraft(draft: TableDraft) {
  rememberDraft(KEY, draft);
  // On a reload the address would override the draft, so its query is cleared.
  if (draft.chosen) replaceAddress(pathTo("new") + (draft.alone ? "?alone" : ""));
}

/** The draft has become a table, whose rules and terms are offered next time. */
export function finishDraft({ terms }: TableDraft, rules: Rules) {
  remember("rules", withoutHeadStart(rules));
  // Whether strangers may come is decided afresh each time.
  remember("terms", { ...terms, public: false });
  rememberDraft(KEY, null);
}

function parseObject(text: string): object | null {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}
