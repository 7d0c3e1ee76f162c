import { useState } from "preact/hooks";
import type { JoiningView, LatecomerView, TableView } from "../../../api/generated/protocol";
import type { Live } from "../../../api/useTable";
import { useToldOnce } from "../../../table/absence/useToldOnce";
import { promised, toAnswer } from "../../../table/players/latecomers";
import { isolated, nameOf, SHORT_NAME_EMS } from "../../../table/players/names";
import { SeatPawn } from "../../../table/players/SeatPawn";
import { shortened } from "../../../table/players/shortening";
import { t } from "../../../text/catalogue";
import { sayList } from "../../../text/formats";
import { ErrorMessage } from "../../../ui/controls/ErrorMessage";
import { Icon } from "../../../ui/controls/Icon";
import { Sheet } from "../../../ui/layout/Sheet";
import { Answer, TableNotice } from "./TableNotice";

const nameOfLatecomer = ({ name }: LatecomerView) => isolated(shortened(name, SHORT_NAME_EMS));

/** For the players: who joins at the next deal and, for those who decide, the first who asks to. */
export function LetIn({ live }: { live: Live }) {
  const { table, ask } = live;
  const [opened, open] = useState<number | null>(null);
  const { joining } = table;
  if (!joining || table.seat === null) return null;
  const asking = toAnswer(table);
  const [first] = asking;
  const hasRoom = joining.new_seat || joining.seats.length > 0;
  const more = asking.length > 1 ? t("late-more-asking", { count: asking.length - 1 }) : undefined;
  return (
    <>
      <Coming table={table} />
      {first && (
        <TableNotice
          key={first.ticket}
          text={t("late-asks", { name: nameOfLatecomer(first) })}
          note={hasRoom && !first.let_in ? more : t("late-no-room", { last: table.last_hand })}
          isUrgent
        >
          {hasRoom && <Answer label={t("late-let-in-button")} onClick={() => open(first.ticket)} />}
          <Answer
            label={t("late-say-no")}
            onClick={() => ask("turn-away", { ticket: first.ticket })}
          />
        </TableNotice>
      )}
      {first?.ticket === opened && hasRoom && (
        <Sheet title={t("late-where", { name: nameOfLatecomer(first) })} onClose={() => open(null)}>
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
  return <TableNotice text={t("late-coming", { names: sayList(coming.map(nameOfLatecomer)) })} />;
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
