import type { ComponentChildren } from "preact";
import type { Live } from "../../../api/useTable";
import { SHORT_NAME_EMS, who } from "../../../table/players/names";
import { isCovered } from "../../../table/players/presence";
import { saySetGame } from "../../../table/set-games/name";
import { t } from "../../../text/catalogue";
import { Arrivals } from "./Arrivals";
import { AskToPlay } from "./AskToPlay";
import { HandCount } from "./HandCount";
import { LetIn } from "./LetIn";
import { StopProposal } from "./StopProposal";
import { Answer, TableNotice } from "./TableNotice";
import "./notices.css";

/** What concerns the whole table, in a strip above it. It takes no focus and covers nothing. */
export function Notices({ live, children }: { live: Live; children?: ComponentChildren }) {
  const isPlaying = live.table.status === "playing";
  const name = isPlaying && saySetGame(live.table);
  return (
    <aside class="notices scroller" aria-label={t("notices-label")}>
      {name && <p class="hand-count">{name}</p>}
      {isPlaying && <HandCount table={live.table} />}
      <Paused live={live} />
      <StopProposal live={live} />
      <LetIn live={live} />
      <AskToPlay live={live} />
      <Arrivals table={live.table} />
      {children}
    </aside>
  );
}

function Paused({ live: { table, ask } }: { live: Live }) {
  if (table.paused_by === null) return null;
  return (
    <TableNotice text={t("pause-by", who(table, table.paused_by, SHORT_NAME_EMS))} isUrgent>
      {table.seat !== null && (
        <Answer
          label={t("pause-resume")}
          isMain={!isCovered(table)}
          onClick={() => ask("resume")}
        />
      )}
    </TableNotice>
  );
}
