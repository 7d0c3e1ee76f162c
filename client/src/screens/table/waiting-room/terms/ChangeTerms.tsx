import { FEWEST_SEATS } from "../../../../api/generated/limits";
import type { Rules, TableView } from "../../../../api/generated/protocol";
import { call } from "../../../../api/http";
import { useFetch } from "../../../../api/useFetch";
import { remember } from "../../../../device/storage";
import { withoutHeadStart } from "../../../../table/handicaps/handicaps";
import type { TableTerms } from "../../../shared/chooser/terms";
import { TermsEditor } from "../../../shared/TermsEditor";

/** The chooser for a waiting room. Guests see nothing until the host saves. */
export function ChangeTerms({ table, onClose }: { table: TableView; onClose(): void }) {
  const { code } = table;
  const { stake, clock, hints } = table.terms;
  const ai = table.seats.filter(({ kind }) => kind !== "human").length;
  const seated = table.seats.filter(({ name }) => name !== null).length;
  const { answer } = useFetch("GET /tables/{code}/club", { code });

  async function save(rules: Rules, terms: TableTerms) {
    await call("POST /tables/{code}/terms", { code, ...terms, rules });
    remember("rules", withoutHeadStart(rules));
  }

  return (
    <TermsEditor
      subject={code}
      rules={table.terms.rules}
      terms={{ stake, clock, hints, public: table.terms.public }}
      players={{ humans: Math.max(seated, FEWEST_SEATS) - ai, ai }}
      inClub={answer?.in_club ?? false}
      onSave={save}
      onClose={onClose}
    />
  );
}
