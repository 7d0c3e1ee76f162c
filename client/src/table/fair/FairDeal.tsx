import type { TableView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { sayList } from "../../text/formats";
import { nameOf } from "../players/names";
import "./commitment.css";

/** What the server has committed itself to, and what that does and does not prove. */
export function FairDeal({ table }: { table: TableView }) {
  return table.daily ? <MatchedDeal table={table} /> : <StandardDeal table={table} />;
}

function StandardDeal({ table }: { table: TableView }) {
  const contributors = table.seats.flatMap(({ nonce }, seat) =>
    nonce ? [seat === table.seat ? t("fair-you") : nameOf(table, seat)] : [],
  );
  const addedBy = table.status === "waiting" ? "fair-added-so-far-by" : "fair-added-by";
  return (
    <>
      <p>{t("fair-commitment")}</p>
      <code class="commitment">{table.commitment}</code>
      <p>{t("fair-nonces")}</p>
      {contributors.length > 0 && (
        <p class="fair-contributors">{t(addedBy, { names: sayList(contributors) })}</p>
      )}
      <Secret table={table} />
      <p class="soft">{t("fair-limits")}</p>
    </>
  );
}

function MatchedDeal({ table }: { table: TableView }) {
  return (
    <>
      <p>{t("fair-matched-commitment")}</p>
      <code class="commitment">{table.commitment}</code>
      <p>{t("fair-matched-draws")}</p>
      <Secret table={table} />
      <p class="soft">{t("fair-matched-limits")}</p>
    </>
  );
}

function Secret({ table: { secret } }: { table: TableView }) {
  if (!secret) return null;
  return (
    <>
      <p>{t("fair-secret")}</p>
      <code class="commitment">{secret}</code>
    </>
  );
}
