import { MOST_PHASES } from "../../../api/generated/limits";
import type { ListChoice } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { Fold, Select, SettingRow } from "../../../ui/controls/settings";
import { OwnList } from "./OwnList";
import { PhaseRows } from "./PhaseRows";
import { namedListOf } from "./rules";
import { firstFaultyLine, phasesAsText, type RuleChoice } from "./useRuleChoice";

const COUNTS = Array.from({ length: MOST_PHASES }, (_, index) => index + 1);

/** A named list or a part of one, a list drawn by lot, or a list of the host's own. */
export function PhasesFold({ choice }: { choice: RuleChoice }) {
  const { preview, rules, typed, lastTyped, isSurprise, change, surprise } = choice;
  const named = namedListOf(preview, rules.phases);
  const { list, part } = named ?? { list: preview.lists[0], part: -1 };
  const isNamed = typed === null && !isSurprise;
  const game = isNamed ? list.games[part] : undefined;

  const lists = [...preview.lists].sort((a, b) => a.rank - b.rank);
  const captions = lists.map((each): [ListChoice | null, string] => [each, each.title]);
  if (!isNamed) captions.push([null, isSurprise ? t("chooser-surprise") : t("chooser-own")]);

  function pickList(next: ListChoice | null) {
    const phases = next?.games[game ? part : 0]?.phases;
    if (phases) change({ ...rules, phases }, null);
  }

  return (
    <Fold title={t("chooser-phases")} summary={sayPhases(choice)}>
      <SettingRow title={t("chooser-list")} note={isNamed ? list.text : t("chooser-list-note")}>
        {(names) => (
          <Select {...names} value={isNamed ? list : null} options={captions} onChange={pickList} />
        )}
      </SettingRow>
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
            aria-pressed={isSurprise}
            onClick={() => isSurprise || surprise(rules.phases.length)}
          >
            {t("chooser-surprise-me")}
          </button>
          <button
            type="button"
            aria-pressed={typed !== null}
            onClick={() => change(rules, lastTyped ?? phasesAsText(preview))}
          >
            {t("chooser-write-own")}
          </button>
        </fieldset>
        {isSurprise && (
          <div class="surprise">
            <Select
              label={t("chooser-surprise-count")}
              value={rules.phases.length}
              options={COUNTS.map((count) => [count, t("terms-phases", { count })])}
              onChange={surprise}
            />
            <button type="button" class="link" onClick={() => surprise(rules.phases.length)}>
              {t("chooser-draw-again")}
            </button>
          </div>
        )}
        {typed !== null && <OwnList choice={choice} typed={typed} />}
        <p class="small-print">{preview.method}</p>
        <PhaseRows phases={preview.guide.phases} lines={preview.lines} />
      </div>
    </Fold>
  );
}

/** "Masters, first five · about 20 min" */
function sayPhases({ preview, rules, typed, isSurprise }: RuleChoice): string {
  const timed = (list: string, minutes = preview.minutes) =>
    t("chooser-timed-list", { list, minutes });
  if (typed !== null) {
    const bad = firstFaultyLine(preview);
    if (bad) return t("chooser-own-list-faulty", bad);
    return timed(t("chooser-own-list", { count: preview.guide.phases.length }));
  }
  const count = rules.phases.length;
  const named = isSurprise ? null : namedListOf(preview, rules.phases);
  if (!named) return timed(t("chooser-surprise-list", { count }));
  const { list, part } = named;
  const game = list.games[part];
  if (game) return timed(game.summary, game.minutes);
  return timed(t("chooser-first-phases", { list: list.name, title: list.title, count }));
}
