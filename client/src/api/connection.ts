import { t } from "../text/catalogue";
import { merged } from "./frames";
import type { ServerFrame, TableView } from "./generated/protocol";
import { KeptSocket } from "./socket";

const MOST_RESENDS = 3;

type Sent = { seq: number; move: string } | { seq: number; type: "ready" };

export interface Listener {
  table(table: TableView): void;
  refused(sentence: string): void;
  online(online: boolean): void;
  chatChanged?(): void;
}

function answers(table: TableView, sent: Sent): boolean {
  return sent.seq !== table.seq || ("type" in sent && !!table.seats[table.seat ?? -1]?.ready);
}

/** A table's socket. It merges the frames, and resends an unanswered move after a reconnect. */
export class Connection {
  private readonly socket: KeptSocket;
  private table: TableView | null = null;
  private unanswered: Sent | null = null;
  private resends = 0;

  constructor(
    code: string,
    private readonly listener: Listener,
    isBusy = false,
  ) {
    this.socket = new KeptSocket(`/tables/${code}/live${isBusy ? "?as=busy" : ""}`, {
      opened: () => this.resend(),
      frame: (frame) => this.receive(frame),
      lost: () => listener.online(false),
    });
  }

  /** Sending twice is safe: the server plays each `seq` once. */
  play(sent: Sent) {
    this.unanswered = sent;
    this.resends = 0;
    this.socket.send(sent);
  }

  close() {
    this.socket.close();
  }

  /** A move that breaks the socket each time must not be sent for ever. */
  private resend() {
    if (!this.unanswered) return;
    if (this.resends++ < MOST_RESENDS) return this.socket.send(this.unanswered);
    this.unanswered = null;
    this.listener.refused(t("server-silent"));
  }

  private receive(frame: ServerFrame) {
    if (frame.type === "table") {
      this.table = merged(this.table, frame);
      if (this.unanswered && answers(this.table, this.unanswered)) this.unanswered = null;
      this.listener.table(this.table);
      this.listener.online(true);
    } else if (frame.type === "presence" && this.table) {
      this.table = { ...this.table, connected: frame.connected, busy: frame.busy ?? [] };
      this.listener.table(this.table);
    } else if (frame.type === "changed") {
      this.listener.chatChanged?.();
    } else if (frame.type === "error" && this.unanswered) {
      this.unanswered = null;
      this.listener.refused(frame.message);
    }
  }
}
