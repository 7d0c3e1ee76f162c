import { FEWEST_STAKED_HANDS, HIGHEST_STAKE, PUBLIC_CLOCK } from "../../../api/generated/limits";
import { t } from "../../../text/catalogue";
import { sayNotes } from "../../../text/formats";
import { Fold, Select, SettingRow, Switch } from "../../../ui/controls/settings";
import { sayClock, sayClockLength, type TableTerms } from "./terms";

const CLOCKS = [15, 30, PUBLIC_CLOCK, 60, 120, 300];

interface Props {
  terms: TableTerms;
  /** A lone human has only a stake to set. */
  alone?: boolean;
  onChange(terms: TableTerms): void;
}

/** The terms that are not rules of the game. */
export function TableFold({ terms, alone, onChange }: Props) {
  const set = (change: Partial<TableTerms>) => onChange({ ...terms, ...change });
  const clocks = [...new Set([null, ...CLOCKS, terms.clock])].sort((a, b) => (a ?? 0) - (b ?? 0));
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
          <SettingRow title={t("terms-clock-title")} note={t("terms-clock-note")}>
            {(names) => (
              <Select
                {...names}
                value={terms.clock}
                options={clocks.map((clock) => [clock, sayClockLength(clock)])}
                onChange={(clock) => set({ clock })}
              />
            )}
          </SettingRow>
          <Switch
            title={t("terms-public-title")}
            note={t("terms-public-note")}
            on={terms.public}
            onChange={(on) => set({ public: on, clock: terms.clock ?? (on ? PUBLIC_CLOCK : null) })}
          />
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
