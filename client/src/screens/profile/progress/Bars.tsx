import { t } from "../../../text/catalogue";
import { sayNumber } from "../../../text/formats";
import "./progress.css";

export interface Bar {
  label: string;
  part: number;
  whole: number;
}

/** Each bar has its figures beside it, so the drawing is only for the eye. */
export function Bars({ bars }: { bars: Bar[] }) {
  return (
    <ul class="bars">
      {bars.map(({ label, part, whole }) => (
        <li key={label} style={{ "--share": part / whole }}>
          <span>{label}</span> <small class="soft">{t("progress-share", { part, whole })}</small>{" "}
          <b>{sayPercent(part / whole)}</b>
        </li>
      ))}
    </ul>
  );
}

/** Only none is 0%, and only all is 100%. */
function sayPercent(share: number): string {
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.01), 0.99) : share;
  return sayNumber(shown, { style: "percent" });
}
