// How a check of the deals is shown, on the replay page and in the checker's own file.
import { t } from "../text/catalogue";
import { Icon } from "../ui/controls/Icon";
import "./findings.css";

const ICONS = { passed: "check", failed: "alert", unknown: "minus" } as const;

export type Finding = [outcome: keyof typeof ICONS, headline: string, detail: string];
export type Row = [title: string, value: string | null];

export function Findings({ findings }: { findings: Finding[] }) {
  return (
    <ul class="findings stack">
      {findings.map(([outcome, headline, detail], index) => (
        <li key={index} data-outcome={outcome}>
          <Icon name={ICONS[outcome]} />
          <p>
            <b>{headline}</b> <span class="soft">{detail}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}

export function FoldedRows({ title, rows }: { title: string; rows: Row[] }) {
  const filled = rows.filter(([, value]) => value);
  if (filled.length === 0) return null;
  return (
    <details class="folded-rows">
      <summary>{title}</summary>
      <dl class="stack">
        {filled.map(([name, value], index) => (
          <div key={index}>
            <dt class="soft">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

interface NumbersProps {
  commitment: string;
  secret: string | null;
  seats: { name: string | null; nonce: string | null }[];
  more?: Row[];
}

export function Numbers({ commitment, secret, seats, more = [] }: NumbersProps) {
  const rows: Row[] = [
    [t("check-commitment"), commitment],
    [t("check-secret"), secret],
    ...seats.map(({ name, nonce }): Row => [t("check-nonce", { name: name ?? "" }), nonce]),
    ...more,
  ];
  return <FoldedRows title={t("check-numbers")} rows={rows} />;
}
