import type { LedgerLine } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { t } from "../../text/catalogue";
import { sayTime } from "../../text/time";
import { Row } from "../../ui/controls/Row";
import { Winnings } from "../../ui/pieces/Stake";
import { PagedList } from "../shared/PagedList";

export function Ledger() {
  return (
    <PagedList title={t("profile-ledger")} pageAfter={linesAfter}>
      {({ id, at, amount, reason, code }) => (
        <Row
          key={id}
          title={
            reason === "leave" && amount < 0
              ? t("profile-left-early")
              : t(`profile-ledger-${reason}`)
          }
          note={code ? t("profile-time-and-table", { time: sayTime(at), code }) : sayTime(at)}
          figure={<Winnings chips={amount} />}
        />
      )}
    </PagedList>
  );
}

async function linesAfter(last?: LedgerLine) {
  const { lines, more } = await call("GET /me/ledger", { before: last?.id });
  return { entries: lines, more };
}
