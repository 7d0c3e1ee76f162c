import type { TableView } from "../../../api/generated/protocol";
import { useToldOnce } from "../../../table/absence/useToldOnce";
import { SHORT_NAME_EMS, shortName, who } from "../../../table/players/names";
import { t } from "../../../text/catalogue";
import { TableNotice } from "./TableNotice";

/** Tells everyone once of a latecomer who has sat down in this hand or the last. */
export function Arrivals({ table }: { table: TableView }) {
  const arrivals = table.seats.flatMap(({ joined, took_over }, seat) => {
    const hand = took_over?.hand ?? joined;
    if (hand === null || hand < (table.view?.hand ?? 0) - 1) return [];
    return { seat, took_over, id: [table.code, table.game, seat, hand, took_over?.name].join("/") };
  });
  const own = arrivals.filter(({ seat }) => seat === table.seat);
  const news = useToldOnce("arrivals", [...own, ...arrivals]);
  if (!news) return null;
  const player = who(table, news.seat, SHORT_NAME_EMS);
  if (!news.took_over) {
    const note = player.you ? t("late-joined-level") : undefined;
    return <TableNotice text={t("late-joined", player)} note={note} />;
  }
  const from = shortName(news.took_over.name);
  return (
    <TableNotice
      text={t("late-took-over", { ...player, from })}
      note={player.you ? t("outcome-no-win-took-over") : undefined}
    />
  );
}
