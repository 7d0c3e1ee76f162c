import { useRef, useState } from "preact/hooks";
import { FEWEST_SEATS } from "../../../api/generated/limits";
import type { TableView } from "../../../api/generated/protocol";
import { pathTo } from "../../../api/routes";
import type { Level } from "../../../api/shapes";
import { useAction } from "../../../api/useAction";
import type { Live } from "../../../api/useTable";
import { patienceAt, patiencePhrase } from "../../../table/absence/patience";
import { SignInLink } from "../../../table/absence/SignInLink";
import { isSlow } from "../../../table/absence/slow";
import { useSecondsWaited } from "../../../table/absence/useSecondsWaited";
import { useWhyUnseated } from "../../../table/absence/useWhyUnseated";
import { nameOf } from "../../../table/players/names";
import { people } from "../../../table/players/presence";
import { t } from "../../../text/catalogue";
import { saySentences } from "../../../text/formats";
import { NameForm } from "../../shared/NameForm";
import { chosenRivals } from "../../shared/solo";
import { PlayMeanwhile } from "../kept-seat/PlayMeanwhile";
import { useStart } from "./useStart";

/** What this visitor can do next: join, agree, wait for the host, or start. */
export function RoomActions({ live, host }: { live: Live; host: number }) {
  const { table, ask } = live;
  const { version } = table.terms;
  const hadSeat = useRef(false);
  hadSeat.current ||= table.seat !== null;

  if (table.seat === null) return <Join live={live} hadSeat={hadSeat.current} />;
  if (table.seat === host) return <Start live={live} />;
  if (table.seats[table.seat]?.ready) return <AwaitHost live={live} host={host} />;
  return (
    <>
      <p role="status">{table.game > 1 ? t("room-agree-rematch") : t("room-agree-changed")}</p>
      <button type="button" class="button main large" onClick={() => ask("agree", { version })}>
        {t("room-agree")}
      </button>
    </>
  );
}

function Join({ live, hadSeat }: { live: Live; hadSeat: boolean }) {
  const { table, ask } = live;
  const why = useWhyUnseated(table) ?? (hadSeat && t("room-seat-lost"));
  const mayJoin = table.unseated !== "removed" && table.seats.some(({ name }) => name === null);
  const join = () => ask("join", { version: table.terms.version });
  return (
    <>
      {why && <p role="alert">{why}</p>}
      {mayJoin ? (
        <NameForm action={t("room-join")} onNamed={join} />
      ) : (
        <>
          {!why && <p role="status">{t("room-watch")}</p>}
          <a class="button" href={pathTo("lobby")}>
            {t("room-find-another")}
          </a>
        </>
      )}
      <SignInLink code={table.code} />
    </>
  );
}

function AwaitHost({ live: { table, ask }, host }: { live: Live; host: number }) {
  const name = nameOf(table, host);
  const isAway = !table.connected.includes(host);
  const mayTakeOver = isAway || table.terms.public;
  const overdue = useSecondsWaited(table) >= patienceAt(table);
  return (
    <>
      <p class="room-status" role="status">
        {isSlow(table.terms) && !overdue
          ? t("room-awaiting-slow-host", { name })
          : saySentences(
              sayHost(table, host),
              mayTakeOver &&
                !overdue &&
                t("room-take-over-later", { length: patiencePhrase(table) }),
            )}
      </p>
      {mayTakeOver && overdue && (
        <button type="button" class="button main large" onClick={() => ask("cover")}>
          {t("room-take-over")}
        </button>
      )}
    </>
  );
}

function sayHost(table: TableView, host: number): string {
  const name = nameOf(table, host);
  if (!table.connected.includes(host)) return t("room-host-away", { name });
  return t(table.busy.includes(host) ? "room-host-busy" : "room-awaiting-host", { name });
}

function Start({ live }: { live: Live }) {
  const { table } = live;
  const { run } = useAction();
  const [starting, setStarting] = useState(false);
  const start = useStart(live);
  const begin = (fill?: Level) =>
    run(async () => {
      setStarting(true);
      if (!(await start(fill))) setStarting(false);
    });

  const taken = table.seats.filter(({ name }) => name !== null).length;
  const isTooFew = taken < FEWEST_SEATS;
  const unsure = table.seats.flatMap(({ name, ready }, seat) =>
    name === null || ready || seat === table.seat ? [] : [nameOf(table, seat)],
  );
  const hasWillingGuest = table.seats.some(
    ({ kind, ready }, seat) => kind === "human" && ready && seat !== table.seat,
  );
  const offerAi = table.terms.public && taken < table.seats.length && unsure.length === 0;
  const label = isTooFew ? t("room-awaiting-players") : t("room-start", { count: taken });
  return (
    <>
      {unsure[0] && (
        <p role="status">
          {t("room-awaiting-agreement", { count: unsure.length, name: unsure[0] })}
        </p>
      )}
      {table.terms.public && hasWillingGuest && (
        <p class="small-print">
          {t("room-host-may-be-replaced", { length: patiencePhrase(table) })}
        </p>
      )}
      {offerAi && people(table).length === 1 && (
        <PlayMeanwhile code={table.code} isMain={isTooFew} />
      )}
      {offerAi && (
        <button
          type="button"
          class="button"
          disabled={starting}
          onClick={() => begin(chosenRivals().level)}
        >
          {t("room-start-with-ai")}
        </button>
      )}
      {(!isTooFew || !offerAi) && (
        <button
          type="button"
          class="button main large"
          disabled={starting || isTooFew || unsure.length > 0}
          onClick={() => begin()}
        >
          {starting ? t("room-shuffling") : label}
        </button>
      )}
    </>
  );
}
