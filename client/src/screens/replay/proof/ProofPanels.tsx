// Built as proof.js, which only the replay page loads.
import { render } from "preact";
import { useState } from "preact/hooks";
import type { PastGame } from "../../../api/pastGames";
import { useAction } from "../../../api/useAction";
import { useFetch } from "../../../api/useFetch";
import { Findings, FoldedRows, Numbers, type Row } from "../../../checker/Findings";
import type { Report } from "../../../checker/report";
import { dealNote } from "../../../table/fair/dealNotes";
import { ErrorMessage } from "../../../ui/controls/ErrorMessage";
import { Icon } from "../../../ui/controls/Icon";
import { compareWithNote } from "./compareWithNote";
import { loadModule } from "./loadModule";

type Checker = typeof import("../../../checker/download");

/** Null takes the panels away again. */
export function showPanels(game: PastGame | null, container: Element) {
  render(game && <ProofPanels game={game} />, container);
}

function ProofPanels({ game }: { game: PastGame }) {
  const [report, setReport] = useState<Report | null>(null);
  const { run, refusal } = useAction();
  const source = useFetch<{ url: string | null }>("/source").answer?.url;
  const record = `/api/tables/${game.code}/record?game=${game.game}`;
  const seen = dealNote(game.code, game.game);
  const noteFindings = compareWithNote(seen, game);
  const noted: Row[] = [
    ["The fingerprint that this browser noted", seen?.commitment ?? null],
    ["The random number that it sent", seen?.nonce ?? null],
  ];

  async function check() {
    // This makes room for the verdict, and useScrollToHash holds it there if the luck arrives above it.
    location.replace("#proof");
    setReport(null);
    const { checkDownload } = await loadModule<Checker>("checker");
    setReport(await checkDownload(record, { shown: game, noteFindings }));
  }

  return (
    <>
      <div class="panel stack">
        <p>Your browser can shuffle and deal the whole game again, and compare every card.</p>
        <button type="button" class={report ? "button" : "button main"} onClick={() => run(check)}>
          Check the deals
        </button>
        <ErrorMessage sentence={refusal} />
        <div aria-live="polite">{report && <Findings findings={report.findings} />}</div>
        {!report && <Findings findings={noteFindings} />}
        <FoldedRows title="The cards that were dealt" rows={report?.deals ?? []} />
        <Numbers {...game} more={noted} />
      </div>
      <div class="panel stack">
        <h3>What that proves</h3>
        <p>
          If it passes, with the fingerprint that you saw and your own random number, then the
          server could not pick the deals, and no card was moved during the game.
        </p>
        <h3>What it does not</h3>
        <p>
          The server knew the cards during play, and no check can show whom it told. It could pick
          the deals by working with another player. And this page comes from the server too.
        </p>
        <h3>Check without this site</h3>
        <p>
          <a href="/check">The checker</a> is one small file. It reads any record, with no
          connection. {source && <a href={source}>Read this site’s source code.</a>}
        </p>
        <a class="button" href={record} download>
          <Icon name="download" /> Download the record
        </a>
        <a class="button" href="/check" download="ten-steps-checker.html">
          <Icon name="download" /> Download the checker
        </a>
      </div>
    </>
  );
}
