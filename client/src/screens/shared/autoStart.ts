// A lone human has nobody to wait for, so their table starts by itself, also after a reload.
import { recallInTab, rememberInTab } from "../../device/storage";

const KEY = "starts-by-itself";

export function skipWaiting(code: string) {
  rememberInTab(KEY, code);
}

export function startsByItself(code: string): boolean {
  return recallInTab(KEY) === code;
}

export function stopSkipping() {
  rememberInTab(KEY, null);
}
