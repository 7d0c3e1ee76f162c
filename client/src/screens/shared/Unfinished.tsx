import type { TableSummary } from "../../api/protocol";
import { pathTo } from "../../api/routes";
import { useFetch } from "../../api/useFetch";
import { sayAgo } from "../../text/time";
import { count, listed } from "../../text/words";
import { Row, Rows } from "../../ui/controls/Row";

// More letters of names than this do not fit on a line of a phone.
const NAME_LETTERS = 18;

/** A page is of use without this list, so a failure is not worth a message. */
function useUnfinished(): TableSummary[] {
  return useFetch<{ tables: TableSummary[] }>("/me/tables").answer?.tables ?? [];
}

/** The game to go back to first, and a way to the rest. */
export function Continue() {
  const tables = useUnfinished();
  const first = tables.find(({ status }) => status === "playing") ?? tables[0];
  if (!first) return null;
  return (
    <section class="panel continue" aria-label="Your tables">
      <TableRow table={first} />
      {tables.length > 1 && (
        <a class="link" href={pathTo("profile")}>
          +{tables.length - 1} more
        </a>
      )}
    </section>
  );
}

export function Unfinished() {
  const tables = useUnfinished();
  if (tables.length === 0) return null;
  return (
    <Rows title="Games in progress">
      {tables.map((table) => (
        <TableRow key={table.code} table={table} />
      ))}
    </Rows>
  );
}

function TableRow({ table }: { table: TableSummary }) {
  const { code, status, names, hand, stake, seat: own, played_at } = table;
  const others = names.flatMap((other, seat) => (other === null || seat === own ? [] : [other]));
  const fits = others.join().length <= NAME_LETTERS;
  const company = fits ? listed(others) : count(others.length, "other");
  const notes = [
    company ? `With ${company}` : "Nobody else yet",
    stake > 0 && `stake ${stake}`,
    sayAgo(played_at),
    status !== "waiting" && code,
  ];
  return (
    <Row
      title={status === "waiting" ? `Back to table ${code}` : `Continue hand ${hand}`}
      note={notes.filter(Boolean).join(" · ")}
      href={pathTo("table", { code })}
    />
  );
}
