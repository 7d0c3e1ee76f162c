import { LANGUAGE } from "../text/catalogue";
import { DEFAULT_LANGUAGE } from "./http";

/** A link to pass on. Chat apps preview it in this page's language, and it opens in its reader's. */
export function sharedLink(address: string): string {
  const url = new URL(address, location.href);
  if (LANGUAGE !== DEFAULT_LANGUAGE) url.search += `${url.search && "&"}preview=${LANGUAGE}`;
  return url.href;
}
