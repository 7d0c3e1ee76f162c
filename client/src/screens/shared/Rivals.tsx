import { createTable } from "../../api/http";
import type { Level } from "../../api/protocol";
import { pathTo } from "../../api/routes";
import { go } from "../../device/address";
import { recall, remember } from "../../device/storage";
import { count } from "../../text/words";
import { Choice } from "../../ui/controls/Choice";
import { skipWaiting } from "./autoStart";

export const LEVELS: Record<Level, string> = { easy: "Easy", normal: "Normal", expert: "Expert" };
const NUMBERS = { 1: "1", 2: "2", 3: "3", 4: "4", 5: "5" };

/** The AI players that a lone human plays against. */
export interface Rivals {
  number: number;
  level: Level;
}

export function chosenRivals(): Rivals {
  const { number = 0, level } = recall<Partial<Rivals>>("rivals", {});
  return {
    number: number in NUMBERS ? number : 2,
    level: level && level in LEVELS ? level : "normal",
  };
}

export function sayRivals({ number, level }: Rivals): string {
  return count(number, `${level} AI player`);
}

export async function playAgainst({ number, level }: Rivals, terms: object = {}) {
  const seats = ["human", ...Array(number).fill(level)];
  const { code } = await createTable({ ...terms, seats, pace: recall("pace", "normal") });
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
        label="Rivals"
        value={`${rivals.number}`}
        options={NUMBERS}
        onChange={(number) => change({ ...rivals, number: Number(number) })}
      />
      <Choice
        label="Level"
        value={rivals.level}
        options={LEVELS}
        onChange={(level) => change({ ...rivals, level: level as Level })}
      />
    </div>
  );
}
