import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LANGUAGE } from "../text/catalogue";
import { Connection, type Listener } from "./connection";
import { timed } from "./frames";
import type { OfferedLay, TableView } from "./generated/protocol";
import { call, type Fields, type Optional, type Refusal, type Route } from "./http";
import type { TimedTable } from "./shapes";
import { useWorded } from "./useWorded";
import { recheckVisitor, useVisitor } from "./visitor";

/** A move on its way to the server, with the ids of the cards that it takes from the hand. */
export interface Attempt {
  move: string;
  spends?: number[];
  lay?: OfferedLay;
}

type TableRoute<Action extends string> = `POST /tables/{code}/${Action}` & Route;
type ActionOf<Each> = Each extends `POST /tables/{code}/${infer Action}` ? Action : never;
/** The actions that are answered with the table. */
type TableAction = Exclude<ActionOf<Route>, "arrange" | "hint" | "messages" | "seat-link">;

export interface Live {
  table: TimedTable;
  online: boolean;
  /** Goes up whenever the table's chat changes. */
  chatChanges?: number;
  pending: Attempt | null;
  /** Why the last thing tried was refused. */
  refusal: string | null;
  refuse(sentence: string | null): void;
  play(attempt: Attempt): void;
  ready(): void;
  /** Posts to the table. Answers null, and sets `refusal`, if that is refused. */
  ask<Action extends TableAction>(
    action: Action,
    ...fields: Optional<Fields<TableRoute<Action>>>
  ): Promise<TableView | null>;
}

let arriving: TableView | null = null;

/** Hands a new table to its screen. One that has yet to start gets a socket after its first `ask`. */
export function arriveWith(table: TableView) {
  arriving = timed(table);
}

function takeArriving(code: string): TableView | null {
  const table = arriving?.code === code ? arriving : null;
  arriving = null;
  return table;
}

/**
 * Follows a table. Null until it has loaded, and a refusal while the server will not show it.
 * `isBusy` tells the others there that this page is at another game.
 */
export function useTable(code: string, { isBusy = false } = {}): Live | Refusal | null {
  const [table, setTable] = useState(() => takeArriving(code));
  // A socket opened before the start would only be sent the whole table twice.
  const [isStarting, setStarting] = useState(table?.status === "waiting");
  const [closed, setClosed] = useState<Refusal | null>(null);
  const [online, setOnline] = useState(true);
  const [chatChanges, setChatChanges] = useState(0);
  const [refusal, refuse] = useWorded();
  const [sent, setSent] = useState<(Attempt & { seq: number }) | null>(null);
  const connection = useRef<Connection>(null);
  // Two taps can come before one render, so the guard against the second is not state.
  const sentSeq = useRef<number>(null);
  // A socket keeps the cookie that it opened with, so each player needs their own.
  const player = useVisitor().me?.id;

  // Not after the paint, or a move made at once would find no connection to wait in.
  useLayoutEffect(() => {
    if (isStarting) return;
    sentSeq.current = null;
    setSent(null);
    setClosed(null);
    const listener: Listener = {
      table: (next) => setTable((shown) => (shown && shown.rev > next.rev ? shown : next)),
      refused(sentence) {
        sentSeq.current = null;
        setSent(null);
        refuse(sentence);
      },
      chatChanged: () => setChatChanges((count) => count + 1),
      online(now) {
        setOnline(now);
        if (now) return;
        recheckVisitor(); // Signing out closes a socket.
        // A browser does not say why a socket failed.
        call("GET /tables/{code}", { code }).catch((error: Refusal) => {
          const isForGood = error.status === 404 || error.status === 409 || error.code === "sealed";
          if (isForGood) opened.close();
          if (isForGood || error.status === 503) setClosed(error);
        });
      },
    };
    const opened = new Connection(code, listener, isBusy);
    connection.current = opened;
    return () => opened.close();
  }, [code, player, isStarting]);

  useLayoutEffect(() => {
    if (closed) call("GET /tables/{code}", { code }).catch(setClosed);
  }, [LANGUAGE]);

  // During a temporary failure (503), a table that has been seen stays on the screen.
  if (closed && !(table && closed.status === 503)) return closed;
  if (!table) return null;
  return {
    table,
    online,
    chatChanges,
    pending: sent?.seq === table.seq ? sent : null,
    refusal,
    refuse,
    play(attempt) {
      if (sentSeq.current === table.seq) return;
      sentSeq.current = table.seq;
      refuse(null);
      setSent({ ...attempt, seq: table.seq });
      connection.current?.play({ seq: table.seq, move: attempt.move });
    },
    ready() {
      refuse(null);
      connection.current?.play({ seq: table.seq, type: "ready" });
    },
    async ask(action: TableAction, fields?: unknown) {
      refuse(null);
      try {
        const next = timed(
          await call(`POST /tables/{code}/${action}`, { ...(fields as object), code }),
        );
        // The server has yet to see this page's socket, but its player is not away.
        if (isStarting && next.seat !== null) next.connected = [next.seat];
        setTable((shown) => (shown && shown.rev >= next.rev ? shown : next));
        return next;
      } catch (error) {
        refuse((error as Refusal).message);
        return null;
      } finally {
        setStarting(false);
      }
    },
  };
}
