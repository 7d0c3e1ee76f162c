// Changes the page's language without loading it again, so that it keeps its place and its sockets.
// Everything is fetched first: a change that fails leaves the page, and the choice, as they were.
import { call, DEFAULT_LANGUAGE, languageNews, PAGE_LANGUAGE } from "../../api/http";
import { download, filesOf, Outdated, unreachable, wantedParts } from "../../api/parts";
import { pathTo } from "../../api/routes";
import { tellOtherTabs } from "../../device/otherTabs";
import { startWorker } from "../../push/start";
import { addWords, LANGUAGE, readCatalogue } from "../../text/catalogue";
import { showTitle } from "../../ui/layout/title";

const APP_SCRIPT = "script[type=module]";
const WORDS_SCRIPT = "script[defer]";
const MANIFEST = "link[rel=manifest]";

let lastChange: Promise<unknown> = Promise.resolve();

/** Keeps the player's choice, which is null to follow the browser, and shows the page in `tag`. */
export function chooseLanguage(choice: string | null, tag: string): Promise<void> {
  async function keep() {
    await call("PATCH /visitor", { language: choice });
    tellOtherTabs();
  }
  return inTurn(() =>
    changeTo(tag, keep).catch(async (error) => {
      if (!(error instanceof Outdated)) throw error;
      await keep();
      location.reload();
    }),
  );
}

/** Takes up a choice that was made in another tab or on another device. */
export function catchUp(): Promise<void> {
  return inTurn(async () => changeTo((await call("GET /visitor")).language ?? DEFAULT_LANGUAGE));
}

function inTurn(change: () => Promise<void>): Promise<void> {
  const changing = lastChange.then(change);
  lastChange = changing.catch(() => {});
  return changing;
}

async function changeTo(tag: string, keep = async () => {}) {
  if (tag === LANGUAGE) return keep();
  const shell = await shellIn(tag);
  const listing = `${shell.body.dataset.parts}`;
  const [, fetched] = await Promise.all([
    runScript(addressIn(shell, WORDS_SCRIPT)),
    wordsOfParts(listing),
  ]);
  await keep();
  const words = await wordsOfParts(listing, fetched);

  readCatalogue();
  addWords([...words.values()].join("\n"));
  document.body.dataset.parts = listing;
  document.documentElement.lang = LANGUAGE;
  document.querySelector(MANIFEST)?.setAttribute("href", addressIn(shell, MANIFEST));
  showTitle();
  languageNews.dispatchEvent(new Event("changed"));
  startWorker(); // It holds the offline page.
}

/** Any screen's page names the files of its language. */
async function shellIn(tag: string): Promise<Document> {
  const html = await download(pathTo("lobby"), { [PAGE_LANGUAGE]: tag });
  const shell = new DOMParser().parseFromString(html, "text/html");
  // After an upgrade, its words are for another script than the one that is running.
  if (addressIn(shell, APP_SCRIPT) !== addressIn(document, APP_SCRIPT)) throw new Outdated();
  return shell;
}

function addressIn(page: Document, selector: string): string {
  const element = page.querySelector(selector);
  return element?.getAttribute("src") ?? element?.getAttribute("href") ?? "";
}

async function runScript(src: string) {
  await download(src); // Unlike a script's own request, this has a time limit and tells its cause.
  const script = document.createElement("script");
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(script, { src, onload, onerror }));
  })
    .catch(unreachable)
    .finally(() => script.remove());
}

/** By their files, for every part that the page has asked for, also while these are on their way. */
async function wordsOfParts(listing: string, words = new Map<string, string>()) {
  for (let known = -1; known < wantedParts.size; ) {
    known = wantedParts.size;
    const files = new Set<string>();
    for (const name of wantedParts)
      for (const file of await filesOf(name, listing)) files.add(file);
    const lacking = [...files].filter((file) => file.endsWith(".ftl") && !words.has(file));
    await Promise.all(lacking.map(async (file) => words.set(file, await download(file))));
  }
  return words;
}
