// Loads the parts of the app that a first game does not need. build-app.mjs makes them.
import { addWords, LANGUAGE, t } from "../text/catalogue";
import { Refusal } from "./http";

const HASHED = "/static/hashed/";
const TIMEOUT_MS = 30_000;

/** The server answers, but this page cannot have the part: only a reload can. */
export class Outdated extends Refusal {
  constructor() {
    super(t("page-outdated"), 404);
  }
}

const listings: Record<string, Record<string, string[]>> = {};
/** The parts whose words a change of language must fetch again. */
export const wantedParts = new Set<string>();
const links = new Map<string, Promise<unknown>>();

/**
 * Imports a module once its styles and words are in place: `loadPart("Lobby", () =>
 * import("./Lobby"))`. The name is the module's, without its folder. A failure can be tried again.
 */
export async function loadPart<Module>(name: string, load: () => Promise<Module>): Promise<Module> {
  wantedParts.add(name);
  const language = LANGUAGE;
  const urls = await filesOf(name);
  // A browser never tries an import again once it has failed, so first get it all into the cache.
  const contents = await Promise.all(urls.map((url) => download(url)));
  if (language !== LANGUAGE) return loadPart(name, load);
  addWords(contents.filter((_, at) => urls[at]?.endsWith(".ftl")).join("\n"));
  await Promise.all(urls.filter((url) => url.endsWith(".css")).map(linkStyles));
  return load().catch((error) => {
    console.error(error);
    throw new Outdated();
  });
}

/** The page names the file that lists them. That is long, so it too waits until it is wanted. */
export async function filesOf(name: string, listing = `${document.body.dataset.parts}`) {
  listings[listing] ??= JSON.parse(await download(HASHED + listing));
  const files = listings[listing]?.[name];
  if (!files) throw new Error(`The build has no part ${name}.`);
  return files.map((file) => HASHED + file);
}

export async function download(url: string, headers?: HeadersInit): Promise<string> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { signal, headers }).catch(unreachable);
  if (response.status === 404) throw new Outdated(); // The site has been upgraded.
  if (!response.ok) throw new Refusal(t("server-failed"), response.status);
  return response.text().catch(unreachable);
}

/** Parts share stylesheets, and a second link to one would change the cascade. */
function linkStyles(href: string): Promise<unknown> {
  const linked = links.get(href);
  if (linked) return linked;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const loading = new Promise((onload, onerror) => {
    document.head.append(Object.assign(link, { onload, onerror }));
  }).catch(() => {
    link.remove();
    links.delete(href);
    unreachable();
  });
  links.set(href, loading);
  return loading;
}

export function unreachable(): never {
  throw new Refusal(t("server-unreachable"), 0);
}
