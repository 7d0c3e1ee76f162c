import type { PhaseGuide, TypedLine } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { CardRow } from "../../../ui/cards/Card";

/** Phases drawn as cards. Typed lines, if there are any, are shown instead, faults and all. */
export function PhaseRows({ phases, lines }: { phases: PhaseGuide[]; lines: TypedLine[] }) {
  const rows = lines.length ? lines : phases.map((phase) => ({ phase, line: 0 }));
  return (
    <ol class="phase-rows" aria-label={t("chooser-phase-rows")} style={{ "--rows": rows.length }}>
      {rows.map(({ phase, line }, index) => (
        <li key={index} data-fault={!phase}>
          <b>{index + 1}</b>
          <span>{phase?.text ?? t("chooser-line-unreadable", { line })}</span>
          <span class="phase-cards">
            {phase?.groups.map(({ example }, group) => (
              <CardRow key={group} cards={example} />
            ))}
          </span>
        </li>
      ))}
    </ol>
  );
}
