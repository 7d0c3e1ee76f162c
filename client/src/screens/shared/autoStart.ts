const autoStarting = new Set<string>();

/** A lone human has nobody to wait for: the table's next waiting room starts by itself. */
export function skipWaiting(code: string) {
  autoStarting.add(code);
}

/** Whether this waiting room starts by itself. Only the first to ask is told so. */
export function startsByItself(code: string): boolean {
  return autoStarting.delete(code);
}
