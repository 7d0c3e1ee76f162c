import { useState } from "preact/hooks";
import type { Live } from "../../../api/useTable";
import { useVisitor } from "../../../api/visitor";
import { hasRoom } from "../../../table/players/latecomers";
import { t } from "../../../text/catalogue";
import { Sheet } from "../../../ui/layout/Sheet";
import { givenName, NameForm } from "../../shared/NameForm";
import { Answer, TableNotice } from "./TableNotice";

/** For a watcher: a way to ask for a seat, how that request stands, or why there is none to have. */
export function AskToPlay({ live: { table, ask } }: { live: Live }) {
  const { me } = useVisitor();
  const [isNaming, setNaming] = useState(false);
  const { joining, own_request: request, last_hand } = table;
  // One who is `unseated` had a seat, or is getting theirs back, and is told so beside the table.
  if (!joining || table.seat !== null || table.unseated) return null;

  if (table.why_closed) return <TableNotice text={t("late-closed")} note={table.why_closed} />;
  if (request === "asking" || request === "let-in") {
    const mayTakeOver = request === "let-in" && last_hand && joining.seats.length > 0;
    return (
      <TableNotice
        text={t(`late-${request}`, { last: last_hand })}
        note={mayTakeOver ? t("late-may-take-over") : undefined}
      >
        <Answer label={t("late-withdraw")} onClick={() => ask("leave")} />
      </TableNotice>
    );
  }
  if (!hasRoom(table)) return <TableNotice text={t("late-no-room", { last: last_hand })} />;

  async function askToPlay() {
    await ask("ask-to-play");
    setNaming(false);
  }
  return (
    <>
      <TableNotice text={t(request === "turned-away" ? "late-turned-away" : "late-welcome")}>
        <Answer
          label={t("late-ask")}
          isMain={request === null}
          onClick={() => (givenName(me) ? askToPlay() : setNaming(true))}
        />
      </TableNotice>
      {isNaming && (
        <Sheet title={t("lobby-ask-name")} onClose={() => setNaming(false)}>
          <NameForm action={t("late-ask")} onNamed={askToPlay} />
        </Sheet>
      )}
    </>
  );
}
