// A lone human has nobody to wait for, so their table starts by itself, also after a reload.
import { recallInTab, rememberInTab } from "../../device/storage";

const KEY = "starts-by-itself";
// Also in memory, since a browser may forbid the storage.
let starting = recallInTab<string>(KEY);

/** Null makes every waiting room an ordinary one again. */
export function skipWaiting(code: string | null) {
  starting = code;
  rememberInTab(KEY, code);
}

export function startsByItself(code: string): boolean {
  return starting === code;
}
