import type { TableView } from "../../api/generated/protocol";
import { shownName } from "../../api/visitor";
import { t } from "../../text/catalogue";
import { Winnings } from "../../ui/pieces/Stake";
import { distinctName } from "../players/names";
import { SeatPawn } from "../players/SeatPawn";
import "./score-sheet.css";

/** How everyone has done over all the games of this table. */
export function Standings({ table }: { table: TableView }) {
  const standings = table.standings.map((standing, row) => {
    const seat = table.seats.findIndex((occupant) => occupant.standing === row);
    return {
      ...standing,
      seat,
      name: seat < 0 ? shownName(standing.name) : distinctName(table, seat),
    };
  });
  const staked = standings.some(({ chips }) => chips !== 0);
  return (
    <div class="panel">
      <table class="score-sheet standings">
        <caption class="caption">{t("standings-title")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("standings-player")}</th>
            <th scope="col">{t("standings-wins")}</th>
            <th scope="col">{t("standings-games")}</th>
            {staked && <th scope="col">{t("standings-chips")}</th>}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ seat, name, wins, games, chips }, index) => (
            <tr key={index}>
              <th scope="row">
                <span class="standings-player">
                  {seat >= 0 && <SeatPawn table={table} seat={seat} />}
                  <bdi>{name}</bdi>
                </span>
              </th>
              <td>{wins}</td>
              <td>{games}</td>
              {staked && (
                <td>
                  <Winnings chips={chips} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
