import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameResult, LedgerLine } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { t } from "../../text/catalogue";
import { sayTime } from "../../text/time";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Row, Rows } from "../../ui/controls/Row";
import { Winnings } from "../../ui/pieces/Stake";

const SHOWN_AT_FIRST = 5;

export function PastGames() {
  return (
    <PagedList title={t("profile-past-games")} pageAfter={resultsAfter}>
      {(result) => <PastGame key={`${result.code}/${result.game}`} result={result} />}
    </PagedList>
  );
}

function PastGame({ result }: { result: GameResult }) {
  const { code, game, at, chips } = result;
  return (
    <Row
      title={sayFinish(result)}
      note={t("profile-time-and-table", { time: sayTime(at), code })}
      figure={chips !== 0 && <Winnings chips={chips} />}
      href={pathTo("replay", { code, game })}
    />
  );
}

function sayFinish({ place, seats, left_early, no_win }: GameResult): string {
  if (left_early || !place) return t("profile-left-early");
  return no_win
    ? t(`profile-place-${no_win}`, { place, seats })
    : t("profile-place", { place, seats });
}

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

async function resultsAfter(last?: GameResult) {
  const { results, more } = await call("GET /me/results", { before: last?.at });
  return { entries: results, more };
}

async function linesAfter(last?: LedgerLine) {
  const { lines, more } = await call("GET /me/ledger", { before: last?.id });
  return { entries: lines, more };
}

interface Props<Entry> {
  title: string;
  /** The page that follows this entry, or else the first. */
  pageAfter(last?: Entry): Promise<{ entries: Entry[]; more: boolean }>;
  children(entry: Entry): ComponentChildren;
}

/** A list that the server gives a page at a time, newest first. */
function PagedList<Entry>({ title, pageAfter, children: row }: Props<Entry>) {
  const [{ entries, more }, setRead] = useState({ entries: [] as Entry[], more: false });
  const [whole, setWhole] = useState(false);
  const { run, refusal } = useAction();

  async function loadMore() {
    const page = await pageAfter(entries.at(-1));
    setRead({ entries: [...entries, ...page.entries], more: page.more });
  }
  useEffect(() => {
    run(loadMore);
  }, []);

  if (entries.length === 0 && !refusal) return null;
  const shown = whole ? entries : entries.slice(0, SHOWN_AT_FIRST);
  const hidden = shown.length < entries.length;
  return (
    <Rows title={title}>
      {shown.map(row)}
      <ErrorMessage sentence={refusal} />
      {(hidden || more) && (
        <button
          type="button"
          class="link"
          onClick={() => (hidden ? setWhole(true) : run(loadMore))}
        >
          {t("profile-show-more")}
        </button>
      )}
    </Rows>
  );
}
