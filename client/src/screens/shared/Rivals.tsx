import { LEVELS } from "../../api/generated/limits";
import type { Level } from "../../api/shapes";
import { remember } from "../../device/storage";
import { t } from "../../text/catalogue";
import { sayNumber } from "../../text/formats";
import { Choice } from "../../ui/controls/Choice";
import { LENGTHS, type Minutes, RIVAL_NUMBERS, type Rivals } from "./solo";
import "./rivals.css";

/** Each level with its label. */
export function levelOptions(): [Level, string][] {
  return LEVELS.map((level) => [level, t(`rivals-level-${level}`)]);
}

interface Props {
  rivals: Rivals;
  /** Null if the phases have been chosen in some other way. */
  minutes: Minutes | null;
  /** Those that the phases are enough for. */
  lengths?: Minutes[];
  onRivals(rivals: Rivals): void;
  onMinutes(minutes: Minutes): void;
}

/** The rivals and length of a game alone. Each is remembered as it is chosen. */
export function RivalsChoice({ rivals, minutes, lengths = LENGTHS, onRivals, onMinutes }: Props) {
  function changeRivals(to: Rivals) {
    remember("rivals", to);
    onRivals(to);
  }
  function changeLength(to: Minutes) {
    remember("minutes", to);
    onMinutes(to);
  }
  return (
    <div class="stack rivals">
      <Choice
        label={t("rivals-number")}
        value={`${rivals.number}`}
        options={Object.fromEntries(RIVAL_NUMBERS.map((number) => [number, sayNumber(number)]))}
        onChange={(number) => changeRivals({ ...rivals, number: Number(number) })}
      />
      <Choice
        label={t("rivals-level")}
        value={rivals.level}
        options={Object.fromEntries(levelOptions())}
        onChange={(level) => changeRivals({ ...rivals, level: level as Level })}
      />
      <Choice
        label={t("rivals-length")}
        value={`${minutes}`}
        options={Object.fromEntries(
          lengths.map((each) => [each, t("rivals-minutes", { minutes: each })]),
        )}
        onChange={(each) => changeLength(Number(each) as Minutes)}
      />
    </div>
  );
}
