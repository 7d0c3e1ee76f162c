import { useState } from "preact/hooks";
import type { HandRecap, HandResult, LogEntry, Recap } from "../../../api/generated/protocol";
import type { DealtTable } from "../../../api/shapes";
import { useFetch } from "../../../api/useFetch";
import { describeMove, moverOf } from "../../../table/log/describe";
import { asAt } from "../../../table/log/takeovers";
import { nameOf, SHORT_NAME_EMS, who } from "../../../table/players/names";
import { t } from "../../../text/catalogue";
import { sayNotes, saySentences } from "../../../text/formats";
import { Answer, TableNotice } from "../notices/TableNotice";
import { asInHand, RecapSheet } from "./RecapSheet";

const MOST_SCORES = 4; // With more seats, the notice has room only for the reader's own.
const TELLING = /^(draw discard|lay|swap|discard)/;

/** A line about what the player has missed, and all of it on request. It covers nothing. */
export function SinceLastTurn({ table, isMyTurn }: { table: DealtTable; isMyTurn: boolean }) {
  const { code, rev } = table;
  const recap = useFetch("GET /tables/{code}/recap", { code }, { changes: rev }).answer;
  const [isOpen, setOpen] = useState(false);
  if (!recap) return null;
  const ended = recap.hands.findLast(({ result }) => result);
  const moves = isMyTurn ? sayLatestMoves(table, recap) : "";
  const nudger = isMyTurn ? table.nudged_by : null;
  const lead = saySentences(
    nudger !== null && t("slow-nudged-you", who(table, nudger, SHORT_NAME_EMS)),
    recap.missed > 0 && t("slow-missed", { count: recap.missed }),
    ended && sayEnd(asInHand(table, ended), ended),
  );
  const scores = ended?.result && sayScores(asAt(asInHand(table, ended)), ended.result);
  const [text, note] = [lead, scores || moves].filter(Boolean);
  return (
    <>
      {text && (
        <TableNotice text={text} note={note}>
          <Answer label={t("slow-see-all")} onClick={() => setOpen(true)} />
        </TableNotice>
      )}
      {isOpen && <RecapSheet table={table} recap={recap} onClose={() => setOpen(false)} />}
    </>
  );
}

function sayEnd(table: DealtTable, { hand, result, log }: HandRecap): string {
  const seat = result?.out ?? null;
  if (seat === null) return t("slow-nobody-out", { hand });
  const last = log.at(-1) ?? { seat, move: "" };
  return t("slow-went-out", { ...moverOf(table, last, SHORT_NAME_EMS), hand });
}

function sayScores(table: DealtTable, { seats }: HandResult): string {
  return sayNotes(
    seats.map(
      (score, seat) =>
        (seats.length <= MOST_SCORES || seat === table.seat) &&
        score &&
        t("slow-points", { name: nameOf(table, seat, SHORT_NAME_EMS), points: score.points }),
    ),
  );
}

/** Two things that others have done: phases laid before all else, and then the latest. */
function sayLatestMoves(table: DealtTable, { hands }: Recap): string {
  const hand = hands.at(-1);
  if (!hand) return "";
  const then = asInHand(table, hand);
  const told = hand.log.filter(({ seat, move }) => seat !== table.seat && TELLING.test(move));
  const isLay = ({ move }: LogEntry) => move.startsWith("lay");
  const chosen = [...told.filter((entry) => !isLay(entry)), ...told.filter(isLay)].slice(-2);
  return saySentences(
    ...told
      .filter((entry) => chosen.includes(entry))
      .map((entry) => t("full-stop", { clause: describeMove(then, entry) })),
  );
}
