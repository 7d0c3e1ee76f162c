import type { TableSummary } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { useFetch } from "../../api/useFetch";
import { t } from "../../text/catalogue";
import { sayList, sayNotes } from "../../text/formats";
import { sayAgo } from "../../text/time";
import { Row, Rows } from "../../ui/controls/Row";

// More letters of names than this do not fit on a line of a phone.
const NAME_LETTERS = 18;
const MOST_ROWS = 3;

/** A page is of use without this list, so a failure is not worth a message. */
function useUnfinished(): TableSummary[] {
  return useFetch("GET /me/tables", {}).answer?.tables ?? [];
}

/** The games to go back to first, and a way to the rest. */
export function Continue() {
  const tables = useUnfinished();
  if (tables.length === 0) return null;
  const isWaiting = ({ status }: TableSummary) => Number(status === "waiting");
  const sorted = tables.toSorted((one, other) => isWaiting(one) - isWaiting(other));
  // The link to the rest takes the place of a row.
  const shown = tables.length > MOST_ROWS ? sorted.slice(0, MOST_ROWS - 1) : sorted;
  return (
    <section class="panel continue" aria-label={t("unfinished-label")}>
      {shown.map((table) => (
        <TableRow key={table.code} table={table} />
      ))}
      {tables.length > shown.length && (
        <a class="link" href={pathTo("profile")}>
          {t("unfinished-more", { count: tables.length - shown.length })}
        </a>
      )}
    </section>
  );
}

export function Unfinished() {
  const tables = useUnfinished();
  if (tables.length === 0) return null;
  return (
    <Rows title={t("unfinished-title")}>
      {tables.map((table) => (
        <TableRow key={table.code} table={table} />
      ))}
    </Rows>
  );
}

function sayCompany(names: string[]): string {
  const fits = names.length > 0 && names.join().length <= NAME_LETTERS;
  return fits
    ? t("unfinished-with", { names: sayList(names) })
    : t("unfinished-with-count", { count: names.length });
}

function sayTitle({ code, hand, paused }: TableSummary): string {
  if (hand === null) return t("unfinished-waiting", { code });
  return paused ? t("unfinished-paused", { hand }) : t("unfinished-playing", { hand });
}

function TableRow({ table }: { table: TableSummary }) {
  const { code, status, names, stake, seat: own, played_at } = table;
  const others = names.flatMap((other, seat) => (other === null || seat === own ? [] : [other]));
  const notes = [
    sayCompany(others),
    stake > 0 && t("unfinished-stake", { stake }),
    sayAgo(played_at),
    status !== "waiting" && code,
  ];
  return <Row title={sayTitle(table)} note={sayNotes(notes)} href={pathTo("table", { code })} />;
}
