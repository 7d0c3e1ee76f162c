import { languageNews, type Refusal } from "./http";

export const RETRY_MS = 3000;

// No answer in time, or too many asking. A proxy gives 502 or 504 while the server restarts.
const PASSING = [0, 429, 502, 503, 504];

/** True of a refusal that asking again would not change. */
export function isFinal({ status }: Refusal): boolean {
  return !PASSING.includes(status);
}

interface Listener<Answer> {
  answered(answer: Answer): void;
  refused?(refusal: Refusal): void;
  /** Without this, it asks again after any refusal. */
  isFinal?(refusal: Refusal): boolean;
}

/**
 * Asks until there is an answer, and afresh when the language changes. Returns what stops it, after
 * which the listener hears nothing.
 */
export function keepAsking<Answer>(ask: () => Promise<Answer>, listener: Listener<Answer>) {
  let stop = askUntilAnswered(ask, listener);
  function restart() {
    stop();
    stop = askUntilAnswered(ask, listener);
  }
  languageNews.addEventListener("changed", restart);
  return () => {
    languageNews.removeEventListener("changed", restart);
    stop();
  };
}

function askUntilAnswered<Answer>(ask: () => Promise<Answer>, listener: Listener<Answer>) {
  let wanted = true;
  function askOnce() {
    if (wanted) ask().then((answer) => wanted && listener.answered(answer), refused);
  }
  function refused(refusal: Refusal) {
    if (!wanted) return;
    if (!listener.isFinal?.(refusal)) setTimeout(askOnce, RETRY_MS);
    listener.refused?.(refusal);
  }
  askOnce();
  return () => {
    wanted = false;
  };
}
