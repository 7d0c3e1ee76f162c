// The replay page loads this only when it is asked to check the deals.
import { t } from "../text/catalogue";
import { checkRecord, type ReplayContext, type Report } from "./report";

const TIMEOUT_MS = 60_000;

export async function checkDownload(url: string, replay: ReplayContext): Promise<Report> {
  const unreachable = () => {
    throw new Error(t("proof-record-failed"));
  };
  const answer = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(unreachable);
  if (!answer.ok) {
    const refusal = await answer.json().catch(() => null);
    throw new Error(refusal?.message ?? t("server-failed"));
  }
  return checkRecord(new Uint8Array(await answer.arrayBuffer().catch(unreachable)), replay);
}
