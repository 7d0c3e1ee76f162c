import { t } from "../text/catalogue";
import type { Table } from "./protocol";

const TIMEOUT_MS = 15_000;

/** Hears whenever the server does not know who is calling. */
export const unknownCaller = new EventTarget();

export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Calls the API, and throws a Refusal with a sentence for the player if that fails. */
export async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const response = await fetch(`/api${path}`, {
    method,
    headers: body ? { "Content-Type": "application/json" } : {},
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Refusal(t("server-unreachable"), 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  if (answer?.error === "no-player") unknownCaller.dispatchEvent(new Event("refused"));
  throw new Refusal(answer?.message ?? t("server-failed"), response.status);
}

export function callTable<Answer = Table>(code: string, action: string, body: object = {}) {
  return call<Answer>("POST", `/tables/${code}/${action}`, body);
}

export function createTable(terms: object) {
  return call<Table>("POST", "/tables", terms);
}
