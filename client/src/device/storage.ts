// Private windows may forbid or fill the storage. The game then only forgets preferences.

const STORES = ["sessionStorage", "localStorage"] as const;
type Store = (typeof STORES)[number];

export function recall<Value>(key: string, otherwise: Value): Value {
  return read<Value>("localStorage", key) ?? otherwise;
}

/** Null forgets the key. */
export function remember(key: string, value: unknown) {
  write("localStorage", key, value);
}

// A draft is what a form holds before it is sent. Each tab keeps its own, so that two tabs cannot
// spoil each other's, and a tab that has none takes up the latest.

/** `fits` passes over a draft that was made for something else. */
export function recallDraft<Draft>(key: string, fits = (_: Draft) => true): Draft | null {
  const drafts = STORES.map((store) => read<Draft>(store, key));
  return drafts.find((draft) => draft !== null && fits(draft)) ?? null;
}

/** Null forgets the draft. */
export function rememberDraft(key: string, draft: object | null) {
  for (const store of STORES) write(store, key, draft);
}

/** What only this tab keeps. It outlasts a reload. */
export function recallInTab<Value>(key: string): Value | null {
  return read<Value>("sessionStorage", key);
}

/** Null forgets the key. */
export function rememberInTab(key: string, value: unknown) {
  write("sessionStorage", key, value);
}

/** The text of a lone field. Only this tab keeps it, or a mistyped code would be back every day. */
export function recallTyped(field: string): string | null {
  return recallInTab<string>(`typed-${field}`);
}

/** Null forgets the text. */
export function rememberTyped(field: string, text: string | null) {
  rememberInTab(`typed-${field}`, text);
}

function read<Value>(store: Store, key: string): Value | null {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function write(store: Store, key: string, value: unknown) {
  try {
    if (value === null) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
  } catch {}
}
