import { t } from "../../../text/catalogue";
import { Fold, Select, SettingRow } from "../../../ui/controls/settings";
import type { Person } from "./padDraft";

interface Props {
  people: Person[];
  phases: number;
  onChange(person: Person, headStart: number): void;
}

export function HeadStarts({ people, phases, onChange }: Props) {
  const count = people.filter(({ headStart }) => headStart).length;
  const options = Array.from({ length: phases }, (_, done): [number, string] => [
    done,
    t("pad-head-start", { count: done }),
  ]);
  return (
    <Fold title={t("pad-head-starts")} summary={t("pad-head-starts-summary", { count })}>
      {people.map((person, at) => (
        <SettingRow key={at} title={person.name}>
          {(named) => (
            <Select
              {...named}
              value={person.headStart ?? 0}
              options={options}
              onChange={(done) => onChange(person, done)}
            />
          )}
        </SettingRow>
      ))}
    </Fold>
  );
}
