import type { EndedGame, TableSummary } from "../../../api/generated/protocol";
import { pathTo } from "../../../api/routes";
import { shortName } from "../../../table/players/names";
import { isSetGame, saySetGame } from "../../../table/set-games/name";
import { t } from "../../../text/catalogue";
import { sayList, sayNotes } from "../../../text/formats";
import { sayAgo } from "../../../text/time";
import { Row } from "../../../ui/controls/Row";
import { needsPlayer } from "./useUnfinished";
import "./game-rows.css";

// More letters of names than this do not fit on a line of a phone.
const NAME_LETTERS = 18;

/** People are named before AI players, and one of them even where there is no room for all. */
function sayCompany({ names, people, seat: own }: TableSummary | EndedGame): string {
  const namesAt = (seats: number[]) =>
    seats.flatMap((seat) => (seat !== own && names[seat] ? shortName(names[seat]) : []));
  const all = namesAt([...new Set([...people, ...names.keys()])]);
  const [name] = namesAt(people);
  if (all.length === 1 || (all.length > 0 && all.join().length <= NAME_LETTERS))
    return t("unfinished-with", { names: sayList(all) });
  return name
    ? t("unfinished-with-more", { name, count: all.length - 1 })
    : t("unfinished-with-count", { count: all.length });
}

function sayTitle(table: TableSummary): string {
  const { code, hand, names, nudged_by: nudger, awaited } = table;
  const nameAt = (seat?: number) => shortName(names[seat ?? -1] ?? "");
  const setGame = saySetGame(table);
  if (setGame) return t("unfinished-set-game", { name: setGame });
  if (table.room_step) return t(`unfinished-step-${table.room_step}`);
  if (hand === null) return t("unfinished-waiting", { code });
  if (table.paused) return t("unfinished-paused", { hand });
  if (table.your_turn)
    return nudger === null
      ? t("unfinished-your-turn", { slow: table.slow, hand })
      : t("unfinished-nudged", { name: nameAt(nudger) });
  if (table.covered) return t("unfinished-covered");
  return table.slow && awaited.length > 0
    ? t("unfinished-their-turn", { name: nameAt(awaited[0]) })
    : t("unfinished-playing", { hand });
}

export function TableRow({ table }: { table: TableSummary }) {
  const { code, status, stake, since, played_at } = table;
  const notes = [
    sayCompany(table),
    stake > 0 && t("unfinished-stake", { stake }),
    sayAgo(since ?? played_at),
    !isSetGame(table) && (status !== "waiting" || table.room_step) && code,
  ];
  const title = (
    <span class={needsPlayer(table) ? "needs-player" : undefined}>{sayTitle(table)}</span>
  );
  return <Row title={title} note={sayNotes(notes)} href={pathTo("table", { code })} />;
}

export function EndedRow({ game }: { game: EndedGame }) {
  const { code, place, has_won: won, at } = game;
  return (
    <Row
      title={t("unfinished-ended", { won, place })}
      note={sayNotes([sayCompany(game), sayAgo(at), code])}
      href={pathTo("table", { code })}
    />
  );
}
