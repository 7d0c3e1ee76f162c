import { Fold, Select, SettingRow, Switch } from "../../../ui/controls/settings";
import { explainStake, sayClock, sayStake, type TableTerms } from "./terms";

export const PUBLIC_CLOCK = 45;
const CLOCKS = [15, 30, PUBLIC_CLOCK, 60, 120, 300];
const HIGHEST_STAKE = 100;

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
    terms.public ? "Public" : "Private",
    terms.hints && "Hints",
  ];
  const summary = [sayStake(terms.stake), ...(alone ? [] : shared)].filter(Boolean).join(" · ");
  return (
    <Fold title={alone ? "Chips" : "Stake, clock and more"} summary={summary}>
      <SettingRow
        title="Stake"
        note={
          terms.stake ? explainStake(terms.stake) : "Chips are only for fun: never bought or sold."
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
      {!alone && (
        <>
          <SettingRow title="Clock" note="An AI player takes a turn that runs out of time.">
            {(names) => (
              <Select
                {...names}
                value={terms.clock}
                options={clocks.map((clock) => [clock, sayClock(clock).replace(" a turn", "")])}
                onChange={(clock) => set({ clock })}
              />
            )}
          </SettingRow>
          <Switch
            title="Public table"
            note="Listed for anyone to join."
            on={terms.public}
            onChange={(on) => set({ public: on, clock: terms.clock ?? (on ? PUBLIC_CLOCK : null) })}
          />
          <Switch
            title="Hints"
            note="Anyone may ask what an AI player would do."
            on={terms.hints}
            onChange={(hints) => set({ hints })}
          />
        </>
      )}
    </Fold>
  );
}
