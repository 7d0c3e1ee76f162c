import type { ComponentChildren } from "preact";
import { pathTo } from "../../../api/routes";
import { sharedLink } from "../../../api/sharedLink";
import { t } from "../../../text/catalogue";
import { CopyField } from "../../../ui/controls/CopyField";
import { Fold } from "../../../ui/controls/settings";
import { withRules } from "../../../ui/layout/SiteLinks";
import { HouseRules } from "./HouseRules";
import { PhasesFold } from "./PhasesFold";
import { Presets } from "./Presets";
import { asPresetAndChanges, nearestPreset } from "./rules";
import { type RuleChoice, whyNotLinkable } from "./useRuleChoice";
import "./chooser.css";

/** A preset, and everything else folded away. `children` are more folds. */
export function RuleChooser({
  choice,
  children,
}: {
  choice: RuleChoice;
  children: ComponentChildren;
}) {
  const { preview, rules, typed, playable } = choice;
  // An own list belongs to no preset, whatever it says, so the tiles keep still during typing.
  const played = typed === null ? rules : { ...rules, phases: [] };
  const chosen = nearestPreset(preview, played);
  return (
    <div class="chooser">
      <Presets choice={choice} played={played} chosen={chosen} />
      <HeadStarts choice={choice} />
      <PhasesFold choice={choice} />
      <HouseRules choice={choice} preset={chosen} />
      {children}
      <Fold title={t("chooser-share")} summary={t("chooser-share-summary")}>
        {playable ? (
          <Links rules={asPresetAndChanges(preview, playable)} />
        ) : (
          <p class="chooser-note">{whyNotLinkable(choice)}</p>
        )}
      </Fold>
    </div>
  );
}

function HeadStarts({ choice }: { choice: RuleChoice }) {
  const count = choice.headStart.filter(Boolean).length;
  if (!count) return null;
  return (
    <p class="chooser-note head-starts">
      {t("chooser-head-starts", { count })}
      <button type="button" class="link" onClick={choice.removeHeadStart}>
        {t("chooser-remove-head-starts", { count })}
      </button>
    </p>
  );
}

function Links({ rules }: { rules: object }) {
  return (
    <>
      <CopyField label={t("chooser-link")} url={sharedLink(withRules(pathTo("new"), rules))} />
      <div class="link-row">
        <a class="link" href={withRules("/rules", rules)} target="_blank" rel="noopener">
          {t("chooser-read-rules")}
        </a>
        <a class="link" href={withRules("/card", rules)} target="_blank" rel="noopener">
          {t("chooser-print-card")}
        </a>
      </div>
    </>
  );
}
