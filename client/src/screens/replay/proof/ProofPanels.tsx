import { useLayoutEffect, useState } from "preact/hooks";
import { loadPart } from "../../../api/parts";
import type { PastGame } from "../../../api/shapes";
import { useAction } from "../../../api/useAction";
import { useFetch } from "../../../api/useFetch";
import { Findings, FoldedRows, Numbers, type Row } from "../../../checker/Findings";
import type { Report } from "../../../checker/report";
import { dealNote } from "../../../table/fair/dealNotes";
import { startingHolders } from "../../../table/players/holders";
import { LANGUAGE, t } from "../../../text/catalogue";
import { rich } from "../../../text/rich";
import { ErrorMessage } from "../../../ui/controls/ErrorMessage";
import { Icon } from "../../../ui/controls/Icon";
import { compareWithNote } from "./compareWithNote";

export function ProofPanels({ game }: { game: PastGame }) {
  const [report, setReport] = useState<Report | null>(null);
  const { run, refusal } = useAction();
  const source = useFetch("GET /source", {}).answer?.url;
  const record = `/api/tables/${game.code}/record?game=${game.game}`;
  const isMatched = Boolean(game.daily);
  const seen = dealNote(game.code, game.game);
  const noteFindings = compareWithNote(seen, game);
  const noted: Row[] = [
    [t("proof-noted-commitment"), seen?.commitment ?? null],
    [t("proof-noted-nonce"), seen?.nonce ?? null],
  ];

  async function check() {
    // This makes room for the verdict, and useScrollToHash holds it there if the luck arrives above it.
    location.replace("#proof");
    await checkAgain();
  }
  async function checkAgain() {
    setReport(null);
    const { checkDownload } = await loadPart("download", () => import("../../../checker/download"));
    setReport(await checkDownload(record, { shown: { ...game, isMatched }, noteFindings }));
  }
  useLayoutEffect(() => {
    if (report) run(checkAgain);
  }, [LANGUAGE]);

  return (
    <>
      <div class="panel stack">
        <p>{t("proof-intro")}</p>
        <button type="button" class={report ? "button" : "button main"} onClick={() => run(check)}>
          {t("check-button")}
        </button>
        <ErrorMessage sentence={refusal} />
        <div aria-live="polite">{report && <Findings findings={report.findings} />}</div>
        {!report && <Findings findings={noteFindings} />}
        <FoldedRows title={t("check-deals")} rows={report?.deals ?? []} />
        <Numbers {...game} seats={startingHolders(game).seats} more={noted} />
      </div>
      <div class="panel stack">
        <h3>{t("proof-proves-title")}</h3>
        <p>{t(isMatched ? "proof-matched-proves" : "proof-proves")}</p>
        <h3>{t("proof-limits-title")}</h3>
        <p>{t(isMatched ? "proof-matched-limits" : "proof-limits")}</p>
        <h3>{t("proof-offline-title")}</h3>
        <p>
          {rich("proof-offline", { link: (words) => <a href="/check">{words}</a> })}{" "}
          {source && <a href={source}>{t("proof-source")}</a>}
        </p>
        <a class="button" href={record} download>
          <Icon name="download" /> {t("proof-download")}
        </a>
        <a class="button" href="/check" download="ten-steps-checker.html">
          <Icon name="download" /> {t("check-download")}
        </a>
      </div>
    </>
  );
}
