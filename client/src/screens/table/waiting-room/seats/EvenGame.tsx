import { useRef } from "preact/hooks";
import type { TableView, TermsRequest } from "../../../../api/generated/protocol";
import type { Live } from "../../../../api/useTable";
import { headStartOf } from "../../../../table/handicaps/handicaps";
import { distinctName } from "../../../../table/players/names";
import { SeatPawn } from "../../../../table/players/SeatPawn";
import { t } from "../../../../text/catalogue";
import { ErrorMessage } from "../../../../ui/controls/ErrorMessage";
import { Select, SettingRow, Switch } from "../../../../ui/controls/settings";
import { headStarts, longestHeadStart } from "./headStarts";
import "./even-game.css";

/** The host gives seats a head start, or hints of their own. Each choice is saved as it is made. */
export function EvenGame({ live }: { live: Live }) {
  const { table } = live;
  const { rules, stake, hints_for } = table.terms;
  const save = useSavingInTurn(live);
  const longest = longestHeadStart(rules, stake);
  const options = Array.from({ length: longest + 1 }, (_, count): [number, string] => [
    count,
    t("even-phases", { count }),
  ]);

  const setHeadStart = (seat: number, count: number) =>
    save(({ terms, seats }) => ({
      rules: {
        ...terms.rules,
        head_start: headStarts(terms.rules, seats).toSpliced(seat, 1, count),
      },
    }));
  const setHints = (seat: number, on: boolean) =>
    save(({ terms }) => ({
      hints_for: on ? [...terms.hints_for, seat] : terms.hints_for.filter((each) => each !== seat),
    }));

  return (
    <>
      <p class="soft">{longest > 0 ? t("even-explained") : sayWhyNoHeadStart(table)}</p>
      {table.hints && <p class="soft">{t("even-hints-for-all")}</p>}
      {table.seats.map(({ name, kind }, seat) => {
        const headStart = headStartOf(rules, seat);
        // A free seat keeps what was given to an AI player who had it.
        if (name === null && !headStart && !hints_for.includes(seat)) return null;
        const mayHaveHints = kind === "human" && !table.hints;
        if (!longest && !mayHaveHints) return null;
        return (
          <fieldset key={seat} class="even-seat">
            <legend>
              <SeatPawn table={table} seat={seat} /> <bdi>{distinctName(table, seat)}</bdi>
            </legend>
            {longest > 0 && (
              <SettingRow title={t("even-head-start")}>
                {(names) => (
                  <Select
                    {...names}
                    value={headStart}
                    options={options}
                    onChange={(count) => setHeadStart(seat, count)}
                  />
                )}
              </SettingRow>
            )}
            {mayHaveHints && (
              <Switch
                title={t("terms-hints")}
                on={hints_for.includes(seat)}
                onChange={(on) => setHints(seat, on)}
              />
            )}
          </fieldset>
        );
      })}
      <ErrorMessage sentence={live.refusal} />
    </>
  );
}

function sayWhyNoHeadStart({ terms: { stake, rules } }: TableView): string {
  if (stake > 0) return t("even-not-with-stake");
  return t(rules.advance === "always" ? "even-not-moving-on" : "even-not-one-phase");
}

/** A change sends a whole list, so it is made from the answer to the change before it. */
function useSavingInTurn({ table, ask }: Live) {
  const saved = useRef(Promise.resolve<TableView | null>(null));
  return (change: (latest: TableView) => TermsRequest) => {
    saved.current = saved.current.then((answer) =>
      ask("terms", change(answer && answer.rev > table.rev ? answer : table)),
    );
  };
}
