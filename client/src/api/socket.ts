import { LANGUAGE } from "../text/catalogue";
import type { ClientFrame, ServerFrame } from "./generated/protocol";
import { languageNews, withQuery } from "./http";

const PING_AFTER_MS = 10_000;
const ANSWER_WITHIN_MS = 6_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5_000;

interface Listener {
  opened?(): void;
  frame(frame: ServerFrame): void;
  lost(): void;
}

/** A socket of the API that is kept alive: it notices silence, and reconnects. */
export class KeptSocket {
  private socket: WebSocket | null = null;
  private failures = 0;
  private timer = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closing;
    addEventListener("offline", () => this.lost(), { signal });
    addEventListener("online", () => this.open(), { signal });
    // A phone that was locked may hold a socket that is dead without having closed.
    // And the server sends notices only to those who are not looking.
    document.addEventListener("visibilitychange", () => this.ping(), { signal });
    languageNews.addEventListener("changed", () => this.ping(), { signal });
    this.open();
  }

  /** Nothing is sent while the socket is not open. */
  send(message: ClientFrame) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.after(ANSWER_WITHIN_MS, () => this.lost());
  }

  close() {
    this.closing.abort();
    this.hangUp();
  }

  private open() {
    this.hangUp();
    const url = `${location.origin.replace(/^http/, "ws")}/api${this.path}`;
    this.socket = new WebSocket(withQuery(url));
    this.socket.onopen = () => {
      this.ping(); // The page may be hidden, or not in the language that was last chosen.
      this.listener.opened?.();
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lost();
    this.after(ANSWER_WITHIN_MS, () => this.lost());
  }

  private receive(frame: ServerFrame) {
    this.after(PING_AFTER_MS, () => this.ping());
    // An error says nothing of whether the socket works.
    if (frame.type !== "error") this.failures = 0;
    this.listener.frame(frame);
  }

  private ping() {
    if (this.socket) this.send({ type: "ping", hidden: document.hidden, language: LANGUAGE });
    else this.open();
  }

  private lost() {
    this.hangUp();
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    // Spread out, so that a restarted server is not met by every browser at once.
    this.after(wait * (0.5 + Math.random() / 2), () => this.open());
    this.listener.lost();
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
