import { useState } from "preact/hooks";
import type { JoiningView, TableView } from "../../../api/generated/protocol";
import type { Live } from "../../../api/useTable";
import { useToldOnce } from "../../../table/absence/useToldOnce";
import { hasRoom, promised, toAnswer } from "../../../table/players/latecomers";
import { nameOf, SHORT_NAME_EMS, shortName } from "../../../table/players/names";
import { SeatPawn } from "../../../table/players/SeatPawn";
import { t } from "../../../text/catalogue";
import { sayList } from "../../../text/formats";
import { ErrorMessage } from "../../../ui/controls/ErrorMessage";
import { Icon } from "../../../ui/controls/Icon";
import { Sheet } from "../../../ui/layout/Sheet";
import { Answer, TableNotice } from "./TableNotice";

/** For the players: who joins at the next deal and, for those who decide, the first who asks to. */
export function LetIn({ live }: { live: Live }) {
  const { table, ask } = live;
  const [opened, open] = useState<number | null>(null);
  const { joining } = table;
  if (!joining || table.seat === null) return null;
  const asking = toAnswer(table);
  const [first] = asking;
  const canSeat = hasRoom(table);
  const more = asking.length > 1 ? t("late-more-asking", { count: asking.length - 1 }) : undefined;
  return (
    <>
      <Coming table={table} />
      {first && (
        <TableNotice
          key={first.ticket}
          text={t("late-asks", { name: shortName(first.name) })}
          note={canSeat && !first.let_in ? more : t("late-no-room", { last: table.last_hand })}
          isUrgent
        >
          {canSeat && <Answer label={t("late-let-in-button")} onClick={() => open(first.ticket)} />}
          <Answer
            label={t("late-say-no")}
            onClick={() => ask("turn-away", { ticket: first.ticket })}
          />
        </TableNotice>
      )}
      {first?.ticket === opened && canSeat && (
        <Sheet title={t("late-where", { name: shortName(first.name) })} onClose={() => open(null)}>
          <SeatChoices live={live} joining={joining} ticket={first.ticket} />
          <ErrorMessage sentence={live.refusal} />
        </Sheet>
      )}
    </>
  );
}

/** During a hand it is told only for a moment, since the seats need the room. */
function Coming({ table }: { table: TableView }) {
  const coming = promised(table);
  const id = [table.code, ...coming.map(({ ticket }) => ticket)].join("/");
  const isNews = useToldOnce("coming", coming.length > 0 ? [{ id }] : []);
  if (coming.length === 0 || !(isNews || table.view?.step === "deal")) return null;
  const names = sayList(coming.map(({ name }) => shortName(name)));
  return <TableNotice text={t("late-coming", { names, count: coming.length })} />;
}

interface ChoicesProps {
  live: Live;
  joining: JoiningView;
  ticket: number;
}

function SeatChoices({ live: { table, ask }, joining, ticket }: ChoicesProps) {
  return (
    <div class="seat-choices">
      {joining.new_seat && (
        <button type="button" class="button" onClick={() => ask("let-in", { ticket })}>
          <Icon name="plus" />
          <span>
            {t("late-new-seat")} <small>{t("late-new-seat-note")}</small>
          </span>
        </button>
      )}
      {joining.seats.map((seat) => {
        const { phase = null, done = [], score = 0 } = table.view?.seats[seat] ?? {};
        const standing = { phase: phase ?? 0, count: done.length, points: String(score) };
        return (
          <button
            key={seat}
            type="button"
            class="button"
            onClick={() => ask("let-in", { ticket, seat })}
          >
            <SeatPawn table={table} seat={seat} />
            <span>
              {t("late-take-over", { name: nameOf(table, seat, SHORT_NAME_EMS) })}{" "}
              <small>{t("late-take-over-note", standing)}</small>
            </span>
          </button>
        );
      })}
      {joining.seats.length > 0 && <p class="soft">{t("outcome-no-win-took-over")}</p>}
    </div>
  );
}
