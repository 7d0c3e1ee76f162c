import { LANGUAGE, t } from "../text/catalogue";
import type { Routes } from "./generated/protocol";

const TIMEOUT_MS = 15_000;

/** Such as "POST /tables/{code}/hint". */
export type Route = keyof Routes;
export type Answer<Called extends Route> = Routes[Called]["answers"];

/** The parameters that a path names: `code` for "/t/{code}". */
export type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

/** The fields of a route's body or query. */
export type Fields<Called extends Route> =
  Routes[Called]["takes"] extends Record<string, never> ? unknown : Routes[Called]["takes"];

/** A route's fields and its path's parameters in one object. */
export type Given<Called extends Route> = Fields<Called> & Record<NamesIn<Called>, string | number>;
export type Arguments<Called extends Route> = Optional<Given<Called>>;

/** One argument, which may be left out if it needs no field. */
export type Optional<Given> = Record<never, never> extends Given ? [given?: Given] : [given: Given];

/** Fires whenever the server does not know who is calling. */
export const unknownCaller = new EventTarget();

/** Fires "changed" once the page is in another language, and "chosen-elsewhere" if it should be. */
export const languageNews = new EventTarget();

/** The language that the server means where it names none. */
export const DEFAULT_LANGUAGE = "en";

/** Each call names the page's language, so that the server's words and the client's agree. */
export const PAGE_LANGUAGE = "Tensteps-Language";

/** While `on`, reads and new sockets are a stranger's, whoever is signed in on this browser. */
export const asWatcher = { on: false };

export function withQuery(url: string, query = new URLSearchParams()): string {
  if (asWatcher.on) query.set("as", "watcher");
  return `${query}` ? `${url}?${query}` : url;
}

export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    /** The API's name for it, such as "not-member". */
    readonly code?: string,
  ) {
    super(message);
  }
}

/** Calls the API, and throws a Refusal with a sentence for the player if that fails. */
export async function call<Called extends Route>(
  route: Called,
  ...given: Arguments<Called>
): Promise<Answer<Called>> {
  const { url, ...request } = requestFor(route, given[0] ?? {});
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { ...request, signal }).catch(() => {
    throw new Refusal(t("server-unreachable"), 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  if (answer?.error === "no-player") unknownCaller.dispatchEvent(new Event("refused"));
  throw new Refusal(answer?.message ?? t("server-failed"), response.status, answer?.error);
}

function requestFor(route: Route, given: object): RequestInit & { url: string } {
  const [method, path] = route.split(" ");
  const fields = new Map(Object.entries(given).filter(([, value]) => value !== undefined));
  const url = `/api${path}`.replace(/\{(\w+)\}/g, (_, name) => {
    const value = fields.get(name);
    fields.delete(name);
    return encodeURIComponent(value);
  });
  const headers = { [PAGE_LANGUAGE]: LANGUAGE };
  if (method === "GET" || method === "DELETE") {
    return { method, headers, url: withQuery(url, new URLSearchParams([...fields])) };
  }
  const body = JSON.stringify(Object.fromEntries(fields));
  return { method, url, body, headers: { ...headers, "Content-Type": "application/json" } };
}
