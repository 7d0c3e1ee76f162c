import { useState } from "preact/hooks";
import { FEWEST_SEATS } from "../../../api/generated/limits";
import type { TableView } from "../../../api/generated/protocol";
import { call } from "../../../api/http";
import { recallDraft, remember, rememberDraft } from "../../../device/storage";
import { headStartIn, withoutHeadStart } from "../../../table/handicaps/handicaps";
import { t } from "../../../text/catalogue";
import { ErrorMessage } from "../../../ui/controls/ErrorMessage";
import { Scroller } from "../../../ui/layout/Scroller";
import { RuleChooser } from "../../shared/chooser/RuleChooser";
import { TableFold } from "../../shared/chooser/TableFold";
import type { TableTerms } from "../../shared/chooser/terms";
import { useDraftAction } from "../../shared/chooser/useDraftAction";
import { type RulesDraft, useRuleChoice } from "../../shared/chooser/useRuleChoice";

const KEY = "changed-terms";

interface TermsDraft {
  /** The table and terms that were being changed. A draft is of no use for others. */
  basis: string;
  chosen: RulesDraft | null;
  terms: TableTerms;
}

/** The chooser for a waiting room. Guests see nothing until the host saves. */
export function ChangeTerms({ table, onClose }: { table: TableView; onClose(): void }) {
  const { rules: first, stake, clock, hints } = table.terms;
  const present = { stake, clock, hints, public: table.terms.public };
  const basis = JSON.stringify([table.code, withoutHeadStart(first), present]);
  const [unsaved] = useState(() => recallDraft<TermsDraft>(KEY, (kept) => kept.basis === basis));
  const [draft, setDraft] = useState(unsaved ?? { basis, chosen: null, terms: present });
  const { chosen, terms } = draft;
  const ai = table.seats.filter(({ kind }) => kind !== "human").length;
  const seated = table.seats.filter(({ name }) => name !== null).length;
  const { choice, refusal: loadError } = useRuleChoice(
    {
      first,
      seated: headStartIn(first),
      draft: chosen,
      onChange: (next) => edit({ chosen: next }),
    },
    { humans: Math.max(seated, FEWEST_SEATS) - ai, ai },
  );
  const { run, refusal } = useDraftAction(draft);

  function edit(change: Partial<TermsDraft>) {
    const next = { ...draft, basis, ...change };
    setDraft(next);
    rememberDraft(KEY, next);
  }

  function closeForGood() {
    rememberDraft(KEY, null);
    onClose();
  }

  async function save() {
    if (!choice) return;
    const rules = await choice.finalRules();
    await call("POST /tables/{code}/terms", { code: table.code, ...terms, rules });
    remember("rules", withoutHeadStart(rules));
    closeForGood();
  }

  return (
    <>
      <Scroller class="changed-terms stack" label={t("terms-choices")}>
        {unsaved && (
          <p class="chooser-note">
            {t("terms-unsaved")}
            <button type="button" class="link" onClick={closeForGood}>
              {t("terms-forget")}
            </button>
          </p>
        )}
        {choice && (
          <RuleChooser choice={choice}>
            <TableFold terms={terms} onChange={(next) => edit({ terms: next })} />
          </RuleChooser>
        )}
      </Scroller>
      <div class="stack">
        <ErrorMessage sentence={refusal ?? loadError ?? choice?.whyNot(terms.stake) ?? null} />
        <button
          type="button"
          class="button main large"
          disabled={!choice}
          onClick={() => run(save)}
        >
          {t("terms-save")}
        </button>
      </div>
    </>
  );
}
