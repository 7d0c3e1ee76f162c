import { useState } from "preact/hooks";
import { MOST_SEATS } from "../../api/generated/limits";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { ensurePlayer, useVisitor } from "../../api/visitor";
import { go } from "../../device/address";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { SiteLinks } from "../../ui/layout/SiteLinks";
import { PhaseRows } from "../shared/chooser/PhaseRows";
import { RuleChooser } from "../shared/chooser/RuleChooser";
import { asPresetAndChanges, namedListOf, same } from "../shared/chooser/rules";
import { TableFold } from "../shared/chooser/TableFold";
import { useDraftAction } from "../shared/chooser/useDraftAction";
import { useRuleChoice, whyNotLinkable } from "../shared/chooser/useRuleChoice";
import { Hero } from "../shared/Hero";
import { givenName, NameField } from "../shared/NameForm";
import { Page } from "../shared/Page";
import { ProfileLink } from "../shared/ProfileLink";
import { RivalsChoice } from "../shared/Rivals";
import {
  chosenRivals,
  LENGTHS,
  type Minutes,
  phasesFor,
  playAgainst,
  type Rivals,
} from "../shared/solo";
import { finishDraft, initialDraft, saveDraft, type TableDraft } from "./tableDraft";

// The seats of a table for friends are settled in its waiting room, so lengths assume this many.
const USUAL_FRIENDS = 4;

/** Making a table, on one screen. The address may bring `rules`, and `alone`, `friends` or `public`. */
export function NewTable() {
  const { me } = useVisitor();
  const [opened] = useState(() => initialDraft(new URLSearchParams(location.search)));
  const [draft, setDraft] = useState(opened.draft);
  const { chosen, terms, alone } = draft;
  const [rivals, setRivals] = useState(chosenRivals);
  const { choice, refusal: loadError } = useRuleChoice(
    { first: opened.first, draft: chosen, onChange: (next) => edit({ chosen: next }) },
    alone ? { humans: 1, ai: rivals.number } : { humans: USUAL_FRIENDS, ai: 0 },
  );
  const { run, refusal } = useDraftAction(draft);

  function edit(change: Partial<TableDraft>) {
    const next = { ...draft, chosen: choice?.draft ?? chosen, ...change };
    setDraft(next);
    saveDraft(next);
  }

  // The length is read off the phases, so that it cannot disagree with the rules beneath it.
  const phases = choice?.typed === null ? choice.rules.phases : [];
  const list = choice && (namedListOf(choice.preview, phases)?.list ?? choice.preview.lists[0]);
  const fitting = (length: Minutes, against: Rivals) =>
    phasesFor(length, against, list?.games[0]?.phases, list?.breaks);
  const isPlayed = (length: Minutes) =>
    !choice?.rules.hands && same(fitting(length, rivals), phases);
  // A quick list runs out of phases, and then a longer break would be the same game.
  const counts = LENGTHS.map((length) => fitting(length, rivals).length);
  const lengths = LENGTHS.filter((_, at) => counts[at] !== counts[at - 1]);
  const minutes = lengths.find(isPlayed) ?? null;
  // Phases that only happen to make a length are left as they are when the rivals change.
  const [isTimed, setTimed] = useState(false);

  function fit(length: Minutes, against: Rivals) {
    setTimed(true);
    choice?.change({ ...choice.rules, phases: fitting(length, against), hands: null }, null);
  }

  function changeRivals(next: Rivals) {
    setRivals(next);
    if (minutes && isTimed) fit(minutes, next);
  }

  async function make() {
    if (!choice) return;
    const rules = await choice.finalRules();
    if (alone) {
      await playAgainst(rivals, { rules, stake: terms.stake });
    } else {
      await ensurePlayer(givenName(me) || draft.name.trim());
      const table = await call("POST /tables", {
        ...terms,
        rules,
        seats: Array(MOST_SEATS).fill("human"),
      });
      go(pathTo("table", table));
    }
    finishDraft(draft, rules);
  }

  const links = choice?.playable ? (
    <SiteLinks rules={asPresetAndChanges(choice.preview, choice.playable)} />
  ) : (
    <SiteLinks whyNot={choice ? whyNotLinkable(choice) : t("new-rules-loading")} />
  );
  return (
    <Page
      title={t("new-title")}
      links={links}
      menu={<ProfileLink me={me} />}
      picture={
        <>
          <div class="new-picture">
            {choice && (
              <PhaseRows phases={choice.preview.guide.phases} lines={choice.preview.lines} />
            )}
          </div>
          <Hero optional />
        </>
      }
      actions={
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            run(make);
          }}
        >
          <ErrorMessage
            sentence={
              refusal ??
              loadError ??
              choice?.whyNot(terms.stake) ??
              (opened.isCutShort && !chosen ? t("new-link-cut-short") : null)
            }
          />
          {!alone && !givenName(me) && (
            <NameField name={draft.name} onInput={(name) => edit({ name })} />
          )}
          <button type="submit" class="button main large" disabled={!choice}>
            {alone ? t("new-start") : t("new-make")}
          </button>
        </form>
      }
    >
      <div class="panel stack new-table">
        <fieldset class="tiles" aria-label={t("new-who-plays")}>
          <button type="button" aria-pressed={!alone} onClick={() => edit({ alone: false })}>
            {t("new-with-people")}
          </button>
          <button type="button" aria-pressed={alone} onClick={() => edit({ alone: true })}>
            {t("new-against-ai")}
          </button>
        </fieldset>
        {alone && (
          <RivalsChoice
            rivals={rivals}
            minutes={minutes}
            lengths={lengths}
            onRivals={changeRivals}
            onMinutes={(length) => fit(length, rivals)}
          />
        )}
      </div>
      {choice && (
        <div class="panel new-rules">
          <RuleChooser choice={choice}>
            <TableFold terms={terms} alone={alone} onChange={(next) => edit({ terms: next })} />
          </RuleChooser>
        </div>
      )}
    </Page>
  );
}
