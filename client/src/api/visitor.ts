// Who this browser is. Its tabs share one cookie, so that can change under a page at any time.

import { useLayoutEffect, useState } from "preact/hooks";
import { hearOtherTabs, tellOtherTabs } from "../device/otherTabs";
import { LANGUAGE, t } from "../text/catalogue";
import type { PlayerView, TableView, TermsRequest } from "./generated/protocol";
import {
  type Arguments,
  call,
  DEFAULT_LANGUAGE,
  languageNews,
  type Route,
  unknownCaller,
} from "./http";

/** Stored for a player who has not given a name, whatever their language. */
export const DEFAULT_NAME = "Guest";

/** A stored name as the reader is shown it. */
export function shownName(name: string): string {
  return name === DEFAULT_NAME ? t("default-name") : name;
}

let me: PlayerView | null = null;
let signedOut = false;
let changes = 0;
const listeners = new Set<() => void>();

/** Starts from the player that the page was served to, and follows other tabs from there. */
export function followVisitor(first: PlayerView | null) {
  me = first;
  unknownCaller.addEventListener("refused", recheckVisitor);
  hearOtherTabs(recheckVisitor);
  addEventListener("pageshow", ({ persisted }) => persisted && recheckVisitor());
  document.addEventListener("visibilitychange", () => document.hidden || recheckVisitor());
}

/** `signedOut` is true if this page had a player, and has lost it. */
export function useVisitor() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = () => redraw({});
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  return { me, signedOut };
}

/** Asks the server who this browser is. */
export async function checkVisitor(): Promise<PlayerView | null> {
  const before = changes;
  const { player, language = DEFAULT_LANGUAGE } = await call("GET /visitor");
  if (language !== LANGUAGE) languageNews.dispatchEvent(new Event("chosen-elsewhere"));
  // If the player changed while this was asked, the answer is out of date.
  if (changes === before) show(player);
  return me;
}

/** The same, for when nothing waits on the answer. */
export function recheckVisitor() {
  checkVisitor().catch(() => {});
}

/**
 * Makes sure that the browser has a player: a new one only if it has none. An existing player is
 * renamed only if it is the one that this page showed, or has no name yet.
 */
export async function ensurePlayer(name: string) {
  const shown = me;
  const present = await checkVisitor();
  if (!present) return changeTo(await call("POST /players", { name }));
  if (name === DEFAULT_NAME || name === present.name) return;
  if (present.id === shown?.id ? name !== shown.name : present.name === DEFAULT_NAME) {
    changeTo(await call("PATCH /me", { name }));
  }
}

/** Makes a table in one request. The server also makes a player, if the browser has none by then. */
export async function openTableAsAnyone(terms: TermsRequest): Promise<TableView> {
  const { player, table } = await call("POST /play", { name: DEFAULT_NAME, terms });
  if (player.id !== me?.id) changeTo(player);
  return table;
}

/** Calls the API about the account that the page shows, and never about one that replaced it. */
export async function callAccount<Called extends Route>(
  route: Called,
  ...given: Arguments<Called>
) {
  const shown = me;
  if ((await checkVisitor())?.id !== shown?.id) {
    throw new Error(t("player-changed-elsewhere"));
  }
  const answer = await call(route, ...given);
  tellOtherTabs();
  return answer;
}

function changeTo({ id, name }: PlayerView) {
  show({ id, name });
  tellOtherTabs();
}

function show(player: PlayerView | null) {
  if (player?.id === me?.id && player?.name === me?.name) return;
  me = player;
  signedOut = player === null;
  changes++;
  for (const listener of listeners) listener();
}
