import { t } from "../text/catalogue";
import { merged } from "./frames";
import type { ClientFrame, ServerFrame, TableView } from "./generated/protocol";

const PING_AFTER_MS = 10_000;
const ANSWER_WITHIN_MS = 6_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5_000;
const MOST_RESENDS = 3;

type Sent = { seq: number; move: string } | { seq: number; type: "ready" };

export interface Listener {
  table(table: TableView): void;
  refused(sentence: string): void;
  online(online: boolean): void;
}

function answers(table: TableView, sent: Sent): boolean {
  return sent.seq !== table.seq || ("type" in sent && !!table.seats[table.seat ?? -1]?.ready);
}

/** A table's socket, kept alive: it notices silence, reconnects, and resends an unanswered move. */
export class Connection {
  private socket: WebSocket | null = null;
  private table: TableView | null = null;
  private unanswered: Sent | null = null;
  private resends = 0;
  private failures = 0;
  private timer = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closing;
    addEventListener("offline", () => this.lost(), { signal });
    addEventListener("online", () => this.open(), { signal });
    // A phone that was locked may hold a socket that is dead without having closed.
    document.addEventListener("visibilitychange", () => document.hidden || this.ping(), { signal });
    this.open();
  }

  private open() {
    this.hangUp();
    const origin = location.origin.replace(/^http/, "ws");
    this.socket = new WebSocket(`${origin}/api/tables/${this.code}/live`);
    this.socket.onopen = () => this.resend();
    this.socket.onmessage = (event) => this.receive(event.data);
    this.socket.onclose = () => this.lost();
    this.after(ANSWER_WITHIN_MS, () => this.lost());
  }

  /** Sending twice is safe: the server plays each `seq` once. */
  play(sent: Sent) {
    this.unanswered = sent;
    this.resends = 0;
    this.send(sent);
  }

  close() {
    this.closing.abort();
    this.hangUp();
  }

  /** A move that breaks the socket each time must not be sent for ever. */
  private resend() {
    if (!this.unanswered) return;
    if (this.resends++ < MOST_RESENDS) return this.send(this.unanswered);
    this.unanswered = null;
    this.listener.refused(t("server-silent"));
  }

  private receive(text: string) {
    this.after(PING_AFTER_MS, () => this.ping());
    const frame: ServerFrame = JSON.parse(text);
    if (frame.type === "table") {
      this.table = merged(this.table, frame);
      this.failures = 0;
      if (this.unanswered && answers(this.table, this.unanswered)) this.unanswered = null;
      this.listener.table(this.table);
      this.listener.online(true);
    } else if (frame.type === "presence" && this.table) {
      this.table = { ...this.table, connected: frame.connected };
      this.listener.table(this.table);
    } else if (frame.type === "error" && this.unanswered) {
      this.unanswered = null;
      this.listener.refused(frame.message);
    }
  }

  private ping() {
    if (this.socket) this.send({ type: "ping" });
    else this.open();
  }

  private send(message: ClientFrame) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.after(ANSWER_WITHIN_MS, () => this.lost());
  }

  private lost() {
    this.hangUp();
    this.listener.online(false);
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    // Spread out, so that a restarted server is not met by every browser at once.
    this.after(wait * (0.5 + Math.random() / 2), () => this.open());
  }

  private hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(ms: number, action: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
