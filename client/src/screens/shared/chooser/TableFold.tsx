import { FEWEST_STAKED_HANDS, HIGHEST_STAKE, PUBLIC_CLOCK } from "../../../api/generated/limits";
import { isSlow } from "../../../table/absence/slow";
import { t } from "../../../text/catalogue";
import { sayNotes } from "../../../text/formats";
import { lengthPhrase } from "../../../text/time";
import { Fold, Select, SettingRow, Switch } from "../../../ui/controls/settings";
import { sayClock, type TableTerms } from "./terms";

const HOUR = 3600;
const DAY = 24 * HOUR;
const LIVE_CLOCKS = [null, 15, 30, PUBLIC_CLOCK, 60, 120, 300];
const SLOW_CLOCKS = [HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY];

interface Props {
  terms: TableTerms;
  /** A lone human has only a stake to set. */
  alone?: boolean;
  /** A club's table is always private. */
  inClub?: boolean;
  onChange(terms: TableTerms): void;
}

/** The terms that are not rules of the game. All but playing over days are folded away. */
export function TableFold(props: Props) {
  return (
    <>
      {!props.alone && <OverDays {...props} />}
      <FoldedTerms {...props} />
    </>
  );
}

function OverDays({ terms, onChange }: Props) {
  return (
    <div class="over-days">
      <Switch
        title={t("slow-title")}
        note={t("slow-note")}
        on={isSlow(terms)}
        onChange={(on) => onChange({ ...terms, public: false, clock: on ? DAY : null })}
      />
      {isSlow(terms) && (
        <ClockRow
          title={t("slow-clock-title")}
          note={t("slow-clock-note")}
          offered={SLOW_CLOCKS}
          clock={terms.clock}
          onChange={(clock) => onChange({ ...terms, clock })}
        />
      )}
    </div>
  );
}

function FoldedTerms({ terms, alone, inClub, onChange }: Props) {
  const set = (change: Partial<TableTerms>) => onChange({ ...terms, ...change });
  const slow = isSlow(terms);
  const shared = [
    sayClock(terms.clock),
    terms.public ? t("terms-public") : t("terms-private"),
    terms.hints && t("terms-hints"),
  ];
  const summary = sayNotes([t("terms-stake", { stake: terms.stake }), ...(alone ? [] : shared)]);
  return (
    <Fold title={alone ? t("terms-title-alone") : t("terms-title")} summary={summary}>
      <SettingRow
        title={t("terms-stake-title")}
        note={
          terms.stake ? t("terms-stake-explained", { stake: terms.stake }) : t("terms-stake-note")
        }
      >
        {(names) => (
          <input
            {...names}
            class="field"
            inputMode="numeric"
            placeholder={`0–${HIGHEST_STAKE}`}
            value={terms.stake || ""}
            onInput={({ currentTarget: field }) => {
              const stake = Math.min(Number.parseInt(field.value, 10) || 0, HIGHEST_STAKE);
              set({ stake: Math.max(stake, 0) });
            }}
          />
        )}
      </SettingRow>
      {terms.stake > 0 && (
        <p class="chooser-note">
          {alone
            ? t("terms-stake-limits-alone")
            : t("terms-stake-limits", { hand: FEWEST_STAKED_HANDS })}
        </p>
      )}
      {!alone && (
        <>
          {!slow && (
            <ClockRow
              title={t("terms-clock-title")}
              note={t("terms-clock-note")}
              offered={LIVE_CLOCKS}
              clock={terms.clock}
              onChange={(clock) => set({ clock })}
            />
          )}
          {!inClub && (
            <Switch
              title={t("terms-public-title")}
              note={slow ? t("slow-needs-private") : t("terms-public-note")}
              on={terms.public}
              disabled={slow}
              onChange={(on) =>
                set({ public: on, clock: terms.clock ?? (on ? PUBLIC_CLOCK : null) })
              }
            />
          )}
          <Switch
            title={t("terms-hints")}
            note={t("terms-hints-note")}
            on={terms.hints}
            onChange={(hints) => set({ hints })}
          />
        </>
      )}
    </Fold>
  );
}

interface ClockProps {
  title: string;
  note: string;
  offered: TableTerms["clock"][];
  clock: TableTerms["clock"];
  onChange(clock: TableTerms["clock"]): void;
}

function ClockRow({ title, note, offered, clock, onChange }: ClockProps) {
  const clocks = [...new Set([...offered, clock])].sort((a, b) => (a ?? 0) - (b ?? 0));
  return (
    <SettingRow title={title} note={note}>
      {(names) => (
        <Select
          {...names}
          value={clock}
          options={clocks.map((each) => [
            each,
            each ? `${lengthPhrase(each)}` : t("terms-no-clock"),
          ])}
          onChange={onChange}
        />
      )}
    </SettingRow>
  );
}
