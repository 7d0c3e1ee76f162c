import { LEVELS, MOST_SEATS } from "../../api/generated/limits";
import type { TermsRequest } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import type { Level, SeatKind } from "../../api/shapes";
import { go } from "../../device/address";
import { recall, remember } from "../../device/storage";
import { t } from "../../text/catalogue";
import { sayNumber } from "../../text/formats";
import { Choice } from "../../ui/controls/Choice";
import { skipWaiting } from "./autoStart";

const NUMBERS = Array.from({ length: MOST_SEATS - 1 }, (_, index) => index + 1);

/** The AI players that a lone human plays against. */
export interface Rivals {
  number: number;
  level: Level;
}

export function chosenRivals(): Rivals {
  const { number = 0, level } = recall<Partial<Rivals>>("rivals", {});
  return {
    number: NUMBERS.includes(number) ? number : 2,
    level: level && LEVELS.includes(level) ? level : "normal",
  };
}

/** Each level with its label. */
export function levelOptions(): [Level, string][] {
  return LEVELS.map((level) => [level, t(`rivals-level-${level}`)]);
}

export async function playAgainst({ number, level }: Rivals, terms: TermsRequest = {}) {
  const seats: SeatKind[] = ["human", ...Array(number).fill(level)];
  const { code } = await call("POST /tables", {
    ...terms,
    seats,
    pace: recall<TermsRequest["pace"]>("pace", "normal"),
  });
  skipWaiting(code);
  go(pathTo("table", { code }));
}

export function RivalsChoice({ rivals, onChange }: { rivals: Rivals; onChange(to: Rivals): void }) {
  function change(to: Rivals) {
    remember("rivals", to);
    onChange(to);
  }
  return (
    <div class="stack rivals">
      <Choice
        label={t("rivals-number")}
        value={`${rivals.number}`}
        options={Object.fromEntries(NUMBERS.map((number) => [number, sayNumber(number)]))}
        onChange={(number) => change({ ...rivals, number: Number(number) })}
      />
      <Choice
        label={t("rivals-level")}
        value={rivals.level}
        options={Object.fromEntries(levelOptions())}
        onChange={(level) => change({ ...rivals, level: level as Level })}
      />
    </div>
  );
}
